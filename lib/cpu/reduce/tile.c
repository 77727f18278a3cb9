#include "tile.h"

/* Terms that are not dense are copied, so many at a time. */
#define COPIED 1024
#define COPIED_WIDTH 128

#define DECLARE(with, arrays, scalars) extern const lbi_sum_loops lbi_##arrays##_sum_loops;
#define ENTRY(with, arrays, scalars) &lbi_##arrays##_sum_loops,
LBI_PATHS(DECLARE, )
const lbi_sum_loops *const lbi_sum_loops_by_path[] = {LBI_PATHS(ENTRY, )};

void lbi_tile_clear(const lbi_tile *tile, int64_t width)
{
    size_t bytes = (size_t)width * sizeof(double);
    memset(tile->hi, 0, bytes);
    memset(tile->lo, 0, bytes);
    memset(tile->lost, 0, bytes);
}

LBI_INLINE void copy(char *to, const char *from, int64_t step, int64_t count, int64_t bytes)
{
    _Pragma("GCC unroll 4") for (int64_t i = 0; i < count; i++)
        memcpy(to + i * bytes, from + i * step * bytes, (size_t)bytes);
}

const void *lbi_dense_line(lbi_line line, int64_t count, void *room)
{
    if (line.step == 1)
        return line.first;
    if (line.type == LB_F64)
        copy(room, line.first, line.step, count, 8);
    else if (line.type == LB_F32)
        copy(room, line.first, line.step, count, 4);
    else
        copy(room, line.first, line.step, count, 2);
    return room;
}

static bool is_dense(const lbi_terms *terms, const int64_t steps[2])
{
    return steps[0] == 1 && (!terms->first[1] || steps[1] == 1);
}

/* How far apart the terms lie. A step of zero reads nothing new, but needs a copy. */
static int64_t distance(const lbi_terms *terms, const int64_t steps[2])
{
    int64_t total = 0;
    for (int i = 0; i < 2 && terms->first[i]; i++)
        total += steps[i] ? llabs(steps[i]) : 2;
    return total;
}

/* A sum that is read alone pays for gathering its lanes, which pairs of doubles make dearer. */
bool lbi_reads_along(const lbi_terms *terms)
{
    if (terms->width < 4)
        return terms->width == 1 || terms->count >= 16;
    return terms->count >= (terms->type == LB_F64 ? 32 : 12) &&
           distance(terms, terms->term_steps) < distance(terms, terms->sum_steps);
}

static const void *term_at(const lbi_terms *terms, int operand, int64_t sum, int64_t term)
{
    return lbi_element(terms->first[operand], terms->type,
                       sum * terms->sum_steps[operand] + term * terms->term_steps[operand]);
}

LBI_COLD void copy_along(const lbi_tile *tile, bool fresh, lbi_pass pass, const lbi_terms *terms)
{
    _Alignas(64) double room[2][COPIED];
    for (int64_t from = 0; from < terms->count; from += COPIED)
        for (int64_t sum = 0; sum < terms->width; sum++) {
            lbi_rows row = {
                .count = 1, .length = lbi_least(COPIED, terms->count - from), .type = terms->type};
            for (int i = 0; i < 2 && terms->first[i]; i++)
                row.first[i] = lbi_dense_line(
                    (lbi_line){term_at(terms, i, sum, from), terms->type, terms->term_steps[i]},
                    row.length, room[i]);
            lbi_tile one = lbi_tile_from(tile, sum);
            lbi_loops()->add_along(&one, fresh && !from, pass, &row);
        }
}

/* Points the rows at one operand's terms from a sum and a term on. */
static void dense_rows(lbi_rows *rows, int operand, const lbi_terms *terms, int64_t sum,
                       int64_t from, void *room)
{
    int64_t step = terms->sum_steps[operand];
    rows->first[operand] = step == 1 ? term_at(terms, operand, sum, from) : room;
    rows->steps[operand] = step == 1 ? terms->term_steps[operand] : rows->length;
    for (int64_t row = 0; step != 1 && row < rows->count; row++)
        lbi_dense_line((lbi_line){term_at(terms, operand, sum, from + row), terms->type, step},
                       rows->length, lbi_element(room, terms->type, row * rows->length));
}

LBI_COLD void copy_down(const lbi_tile *tile, bool fresh, lbi_pass pass, const lbi_terms *terms)
{
    _Alignas(64) double room[2][COPIED];
    int64_t at_once = COPIED / lbi_least(COPIED_WIDTH, terms->width);
    for (int64_t from = 0; from < terms->count; from += at_once)
        for (int64_t sum = 0; sum < terms->width; sum += COPIED_WIDTH) {
            lbi_rows rows = {.count = lbi_least(at_once, terms->count - from),
                             .length = lbi_least(COPIED_WIDTH, terms->width - sum),
                             .type = terms->type};
            for (int i = 0; i < 2 && terms->first[i]; i++)
                dense_rows(&rows, i, terms, sum, from, room[i]);
            lbi_tile part = lbi_tile_from(tile, sum);
            lbi_loops()->add_down(&part, fresh && !from, pass, &rows);
        }
}

void lbi_tile_add(const lbi_tile *tile, bool fresh, lbi_pass pass, const lbi_terms *terms)
{
    bool along = lbi_reads_along(terms);
    const int64_t *steps = along ? terms->sum_steps : terms->term_steps;
    lbi_rows rows = {{terms->first[0], terms->first[1]},
                     {steps[0], steps[1]},
                     along ? terms->width : terms->count,
                     along ? terms->count : terms->width,
                     terms->type};
    if (is_dense(terms, along ? terms->term_steps : terms->sum_steps))
        (along ? lbi_loops()->add_along : lbi_loops()->add_down)(tile, fresh, pass, &rows);
    else
        (along ? copy_along : copy_down)(tile, fresh, pass, terms);
}

/* The quick pass cannot tell the ties that short sums of doubles often have, nor round products of
 * floats to f64. */
lbi_pass lbi_first_pass(lb_type type, bool products, int64_t count, const lbi_results *out)
{
    if (!count || out->divisor - 1 >= UINT64_C(1) << 53)
        return LBI_EXACTLY;
    bool careful = type == LB_F64 ? !products && count <= 64 : products && out->type == LB_F64;
    return careful ? LBI_CAREFUL : LBI_QUICK;
}
