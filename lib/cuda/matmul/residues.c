/* The estimate on the int8 tensor cores, whose method is in sources/matmul/combine.cu. A product is
 * cut into panels that fit the workspace. Each is packed, multiplied, combined and settled. */
#include "cuda/matmul/product.h"

#define PACK_THREADS(moduli) (LBI_MM_LIMBS(moduli) == 3 ? 256 : 512)
#define MULTIPLY_THREADS 256
#define HOPPER_THREADS 288
#define COMBINE_THREADS 256
#define MANY_PATCHES 4096 /* a quarter of them still fill the GPU twice */
#define MOST_BLOCKS 4096  /* of lines in a panel */

typedef struct pipeline {
    const lbi_mm_job *job;
    int moduli;
    bool hopper;
    lbi_mm_basis basis;
    lbi_cu_kernel pack, multiply, combine, settle;
    lbi_mm_panel largest;
} pipeline;

/* Each modulus gives a line four more bits. These counts hold nearly all factors of ordinary data
 * exactly, or else leave about one result in 10,000 undecided. */
int lbi_mm_moduli(const lbi_mm_job *job)
{
    /* By the operands' type, and then the result's: f32, f16, bf16, f64. */
    static const int counts[4][4] = {
        {12, 10, 10, 14}, {10, 8, 8, 11}, {10, 8, 8, 11}, {13, 10, 10, 20}};
    int count = counts[job->type][job->out_type];
    bool many = job->product.k > (job->out_type == LB_F16 ? 2048 : 16384);
    return count + (many && count < LBI_MM_MOST_MODULI);
}

/* The size of the fewest equal parts of `count` that are at most `most`. */
static int even_part(int64_t count, int64_t most)
{
    return (int)lbi_mm_parts(count, lbi_mm_parts(count, most));
}

/* a is packed once for each panel of b, so a panel of b is the wider. With the most moduli and
 * factors, the workspace still holds one block of a and two of b. */
static lbi_mm_panel largest_panel(const lbi_mm_product *product, int moduli, int64_t room,
                                  int most_depth)
{
    int64_t down = lbi_mm_parts(product->m, LBI_MM_BLOCK);
    int64_t pairs = lbi_mm_parts(product->n, (int64_t)2 * LBI_MM_BLOCK);
    lbi_mm_panel panel = {.depth = even_part(lbi_mm_parts(product->k, LBI_MM_BLOCK), most_depth)};
    int64_t of_lines = (int64_t)moduli * panel.depth * LBI_MM_BLOCK_BYTES +
                       LBI_MM_BLOCK * (int64_t)sizeof(lbi_mm_line);
    int64_t of_sums = (int64_t)moduli * LBI_MM_BLOCK_BYTES + LBI_MM_BLOCK_BYTES / 8;
    int64_t across = (int64_t)2 * even_part(pairs, MOST_BLOCKS / 2);
    int64_t fitting = 0;
    for (;; across = (int64_t)2 * even_part(pairs, across / 2 - 1)) {
        fitting = (room - across * of_lines) / (of_lines + across * of_sums);
        if (fitting >= lbi_mm_least(down, lbi_mm_parts(across, 3)))
            break;
    }
    panel.a.blocks = even_part(down, lbi_mm_least(fitting, MOST_BLOCKS));
    panel.b.blocks = (int)across;
    int64_t each = (panel.a.blocks + across) * of_lines + panel.a.blocks * across * of_sums;
    panel.batch = even_part(product->batch.count, lbi_mm_least(room / each, LBI_MM_MOST_BATCH));
    return panel;
}

/* The blocks that are packed, and the blocks of sums that are stored, which take about as long. */
static int64_t traffic(const lbi_mm_product *product, const lbi_mm_panel *panel)
{
    int64_t down = lbi_mm_parts(product->m, LBI_MM_BLOCK);
    int64_t across = lbi_mm_parts(product->n, LBI_MM_BLOCK);
    int64_t depth = lbi_mm_parts(product->k, LBI_MM_BLOCK);
    int64_t rounds = lbi_mm_parts(depth, panel->depth);
    return down * depth * lbi_mm_parts(across, panel->b.blocks) +
           across * depth * (rounds > 1 ? lbi_mm_parts(down, panel->a.blocks) : 1) +
           down * across * rounds;
}

/* With fewer factors at a time, a panel has room for more lines. */
static lbi_mm_panel best_panel(const lbi_mm_product *product, int moduli, int64_t room)
{
    int depth = LBI_MM_MOST_FACTORS / LBI_MM_BLOCK;
    lbi_mm_panel best = largest_panel(product, moduli, room, depth);
    while ((depth /= 2) >= 8) {
        lbi_mm_panel panel = largest_panel(product, moduli, room, depth);
        if (traffic(product, &panel) < traffic(product, &best))
            best = panel;
    }
    return best;
}

static lb_status allocate(pipeline *line)
{
    lbi_gpu_call *call = line->job->call;
    lbi_mm_panel *panel = &line->largest;
    *panel = best_panel(&line->job->product, line->moduli, (int64_t)lbi_gpu_room(call));
    size_t lines[2] = {(size_t)panel->batch * (size_t)panel->a.blocks * LBI_MM_BLOCK,
                       (size_t)panel->batch * (size_t)panel->b.blocks * LBI_MM_BLOCK};
    size_t of_line = (size_t)line->moduli * (size_t)panel->depth * LBI_MM_BLOCK;
    size_t results = lines[0] * (size_t)panel->b.blocks * LBI_MM_BLOCK;
    size_t of_sums = results * (size_t)line->moduli;
    size_t bytes = (lines[0] + lines[1]) * (of_line + sizeof(lbi_mm_line)) + of_sums + results / 8;
    void *piece = NULL;
    LBI_TRY(lbi_gpu_workspace(call, bytes, &piece));
    panel->a.residues = piece;
    panel->b.residues = panel->a.residues + lines[0] * of_line;
    panel->sums = (void *)(panel->b.residues + lines[1] * of_line);
    panel->undecided = panel->sums + of_sums / 4;
    panel->a.lines = (void *)(panel->undecided + results / 32);
    panel->b.lines = panel->a.lines + lines[0];
    return LB_OK;
}

static lb_status compile(pipeline *line)
{
    const lbi_mm_job *job = line->job;
    lbi_mm_job plain = {.call = job->call};
    lbi_mm_job packing = *job;
    packing.out_type = job->type;
    lbi_mm_job combining = {.call = job->call, .type = job->type, .out_type = job->out_type};
    LBI_TRY(lbi_mm_kernel(&packing, "pack", PACK_THREADS(line->moduli), line->moduli, &line->pack));
    LBI_TRY(line->hopper
                ? lbi_mm_kernel(&plain, "multiply_hopper", HOPPER_THREADS, 0, &line->multiply)
                : lbi_mm_kernel(&plain, "multiply", MULTIPLY_THREADS, 0, &line->multiply));
    LBI_TRY(lbi_mm_kernel(&combining, "combine", COMBINE_THREADS, line->moduli, &line->combine));
    return lbi_mm_patch_kernel(job, &line->settle);
}

static lbi_gpu_grid multiplying(const pipeline *line, const lbi_mm_panel *panel)
{
    int tiles = panel->batch * line->moduli * panel->a.blocks * panel->b.blocks;
    if (!line->hopper)
        return (lbi_gpu_grid){{(unsigned)tiles}, {MULTIPLY_THREADS}, 0};
    return (lbi_gpu_grid){
        {(unsigned)lbi_mm_least(tiles / 2, line->job->call->gpu->multiprocessors)},
        {HOPPER_THREADS},
        LBI_MM_STAGES * 3 * LBI_MM_BLOCK_BYTES + 1024};
}

/* With `packed`, the workspace holds the last factors of this b from the panel above. */
static lb_status run_panel(pipeline *line, lbi_mm_product *part, bool packed)
{
    const lbi_gpu_call *call = line->job->call;
    lbi_mm_panel panel = line->largest;
    int64_t factors = (int64_t)panel.depth * LBI_MM_BLOCK;
    panel.batch = (int)lbi_mm_least(panel.batch, part->batch.count - part->first);
    panel.a.blocks = (int)lbi_mm_parts(part->m, LBI_MM_BLOCK);
    panel.b.blocks = 2 * (int)lbi_mm_parts(part->n, (int64_t)2 * LBI_MM_BLOCK);
    int64_t group = LBI_MM_PACK_BYTES / lbi_type_bytes(line->job->type);
    panel.a.groups = (int)lbi_mm_parts(part->m, group);
    panel.b.groups = packed && part->k <= factors ? 0 : (int)lbi_mm_parts(part->n, group);
    void *arguments[] = {part, &panel, &line->basis};
    lbi_gpu_grid grid = {{(unsigned)(panel.a.groups + panel.b.groups), (unsigned)panel.batch},
                         {(unsigned)lbi_mm_least(factors / 2, PACK_THREADS(line->moduli))},
                         0};
    for (; panel.start < part->k; panel.start += factors) {
        panel.depth = (int)lbi_mm_parts(lbi_mm_least(part->k - panel.start, factors), LBI_MM_BLOCK);
        LBI_TRY(lbi_gpu_launch(call, line->pack, grid, arguments));
        LBI_TRY(lbi_gpu_launch(call, line->multiply, multiplying(line, &panel),
                               (void *[]){&panel, &line->basis, &line->moduli}));
    }
    int64_t strips = lbi_mm_parts(part->m, LBI_MM_PATCH);
    grid.blocks[0] = (unsigned)(strips * lbi_mm_parts(part->n, LBI_MM_BLOCK));
    grid.threads[0] = COMBINE_THREADS;
    LBI_TRY(lbi_gpu_launch(call, line->combine, grid, arguments));
    int64_t patches = strips * lbi_mm_parts(part->n, LBI_MM_PATCH);
    grid.blocks[0] =
        (unsigned)(patches < MANY_PATCHES ? patches
                                          : lbi_mm_parts(patches, LBI_MM_PATCH_THREADS / 32));
    grid.threads[0] = LBI_MM_PATCH_THREADS;
    int enclose = 1;
    return lbi_gpu_launch(call, line->settle, grid, (void *[]){part, &panel.undecided, &enclose});
}

static void move(lbi_mm_matrix *matrix, lb_type type, int64_t row, int64_t column)
{
    if (matrix->data)
        matrix->data +=
            (row * matrix->row_step + column * matrix->column_step) * lbi_type_bytes(type);
}

lb_status lbi_mm_by_residues(const lbi_mm_job *job)
{
    const lbi_gpu *gpu = job->call->gpu;
    const lbi_mm_product *whole = &job->product;
    pipeline line = {.job = job,
                     .moduli = lbi_mm_moduli(job),
                     .hopper = gpu->architecture == 90 && gpu->nvrtc.major >= 12};
    line.basis = *lbi_mm_basis_of(line.moduli);
    LBI_TRY(compile(&line));
    LBI_TRY(allocate(&line));
    int64_t rows = (int64_t)line.largest.a.blocks * LBI_MM_BLOCK;
    int64_t columns = (int64_t)line.largest.b.blocks * LBI_MM_BLOCK;
    for (int64_t first = 0; first < whole->batch.count; first += line.largest.batch)
        for (int64_t left = 0; left < whole->n; left += columns)
            for (int64_t top = 0; top < whole->m; top += rows) {
                lbi_mm_product part = *whole;
                part.first = first;
                part.m = lbi_mm_least(rows, whole->m - top);
                part.n = lbi_mm_least(columns, whole->n - left);
                move(&part.a, job->type, top, 0);
                move(&part.b, job->type, left, 0);
                move(&part.bias, (lb_type)part.bias_type, top, left);
                move(&part.out, job->out_type, top, left);
                LBI_TRY(run_panel(&line, &part, top > 0));
            }
    return LB_OK;
}
