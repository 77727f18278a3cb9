/* A block of a random tensor, compiled once for each path so that its loops become vectors. */
#include "blocks.h"

#include <lastbit/lastbit.h>

#include "../path.h"
#include "../strided.h"

#define BLOCK LBI_RANDOM_BLOCK
/* More than any formula makes. */
#define MOST_LOTS 24

typedef union lot {
    uint32_t narrow[BLOCK / 2];
    uint64_t wide[BLOCK / 2];
    float floats[BLOCK / 2];
    double doubles[BLOCK / 2];
} * lbi_lot;

typedef struct lbi_lots {
    _Alignas(64) union lot made[MOST_LOTS];
    int used, count;
    bool wide;
} lbi_lots;

typedef void any(void);

/* The compiler does this search. By name, a build may have a catalogue that lacks the operation. */
LBI_INLINE any *array_function(const char *name, bool wide)
{
#define IF_NAMED(op, arity)                                                                        \
    if (strcmp(name, #op) == 0)                                                                    \
        return wide ? (any *)lb_##op##_f64_array : (any *)lb_##op##_f32_array;
    LBI_F64_OPS(IF_NAMED)
    return NULL;
}

static lbi_lot step(lbi_lots *lots, any *function, const lbi_lot x[3])
{
    lbi_lot out = &lots->made[lots->used++];
    size_t count = (size_t)lots->count;
    if (x[2])
        ((lbi_ternary *)function)(count, x[0], x[1], x[2], out);
    else if (x[1])
        ((lbi_binary *)function)(count, x[0], x[1], out);
    else
        ((lbi_unary *)function)(count, x[0], out);
    return out;
}

static lbi_lot lbi_lot_of(lbi_lots *lots, uint64_t bits)
{
    lbi_lot out = &lots->made[lots->used++];
    int count = lots->count;
    if (lots->wide)
        for (int i = 0; i < count; i++)
            out->wide[i] = bits;
    else
        for (int i = 0; i < count; i++)
            out->narrow[i] = (uint32_t)bits;
    return out;
}

/* No formula needs a lot again once it is clamped. */
static lbi_lot lbi_lot_clamp(const lbi_lots *lots, lbi_lot x, uint64_t least, uint64_t greatest)
{
    int count = lots->count;
    if (lots->wide)
        for (int i = 0; i < count; i++)
            x->wide[i] = lbi_clamp_64(x->wide[i], least, greatest);
    else
        for (int i = 0; i < count; i++)
            x->narrow[i] = lbi_clamp_32(x->narrow[i], (uint32_t)least, (uint32_t)greatest);
    return x;
}

#define LBI_LOT(op, ...)                                                                           \
    step(lots, array_function(#op, lots->wide), (const lbi_lot[3]){__VA_ARGS__})
#define LBI_WORKING_BITS(f32, f64) (lots->wide ? (f64) : (f32))

#include <lastbit/kernel/reduce/variates.h>

/* `count` words, or up to 3 more, from the word `first` on. */
static void draw(const lbi_random_options *options, int64_t first, int count,
                 uint32_t *restrict words)
{
    const uint64_t *key = options->key_at ? options->key_at : options->key;
    uint64_t seed = key[0], offset = key[1];
    /* A block does not carry into the position's high word, so the lanes stay narrow. */
    uint64_t high = (uint64_t)first / 4 >> 32 << 32;
    uint32_t low = (uint32_t)(first / 4);
    for (int i = 0; i < (count + 3) / 4; i++) {
        lbi_random drawn = lbi_philox(seed, offset, high | (low + (uint32_t)i));
        LBI_UNROLL
        for (int k = 0; k < 4; k++)
            words[4 * i + k] = drawn.words[k];
    }
}

/* The block in the working type, which is f32 here, becomes `out`. */
static void narrow(lb_type type, int count, const void *from, void *out)
{
    if (type == LB_F16)
        lb_f32_to_f16_array((size_t)count, from, out);
    else if (type == LB_BF16)
        lb_f32_to_bf16_array((size_t)count, from, out);
    else
        memcpy(out, from, (size_t)(count * lbi_type_bytes(type)));
}

static void variates(const lbi_random_plan *plan, int64_t first, int count, void *out)
{
    _Alignas(64) union {
        uint32_t words[2 * BLOCK];
        uint64_t wide[BLOCK];
    } block = {{0}};
    lbi_lots lots;
    bool wide = lots.wide = plan->type == LB_F64;
    int pairs = lots.count = (count + 1) / 2;
    lots.used = 2;
    lbi_lot pair[2] = {&lots.made[0], &lots.made[1]};
    draw(&plan->options, first << wide, 2 * pairs << wide, block.words);
    for (int i = 0; wide && i < pairs; i++)
        for (int k = 0; k < 2; k++)
            lots.made[k].doubles[i] =
                (double)(int64_t)(lbi_joined_words(&block.words[4 * i + 2 * k]) >> 1 | 1);
    for (int i = 0; !wide && i < pairs; i++)
        for (int k = 0; k < 2; k++)
            lots.made[k].floats[i] = (float)(int32_t)(block.words[2 * i + k] >> 1 | 1);
    lbi_variates(&lots, (int)plan->kind, &plan->options, pair);
    for (int i = 0; wide && i < pairs; i++)
        for (int k = 0; k < 2; k++)
            block.wide[2 * i + k] = pair[k]->wide[i];
    for (int i = 0; !wide && i < pairs; i++)
        for (int k = 0; k < 2; k++)
            block.words[2 * i + k] = pair[k]->narrow[i];
    narrow(plan->type, count, &block, out);
}

static void integers(const lbi_random_options *options, int64_t first, int count, uint64_t *out)
{
    _Alignas(64) uint32_t words[4 * BLOCK] = {0};
    draw(options, 4 * first, 4 * count, words);
    for (ptrdiff_t i = 0; i < count; i++)
        out[i] = options->shift + lbi_integer_below(&words[4 * i], options->scale);
}

static void events(const lbi_random_plan *plan, int64_t first, int count, uint8_t *restrict mask)
{
    _Alignas(64) uint32_t words[BLOCK] = {0};
    draw(&plan->options, first, count, words);
    uint64_t threshold = plan->options.threshold;
    int keeps = plan->kind == LBI_DROPOUT;
    for (int i = 0; i < count; i++)
        mask[i] = (uint8_t)(lbi_happens(words[i], threshold) ^ keeps);
}

static void scale_kept(const lbi_random_plan *plan, int count, const void *x,
                       const uint8_t *restrict mask, void *out)
{
    _Alignas(64) union {
        uint32_t narrow[BLOCK];
        uint64_t wide[BLOCK];
    } block, scales;
    size_t n = (size_t)count;
    uint64_t scale = plan->options.scale;
    if (plan->type == LB_F64) {
        for (int i = 0; i < BLOCK; i++)
            scales.wide[i] = scale;
        lb_mul_f64_array(n, x, (void *)&scales, (void *)&block);
        for (int i = 0; i < count; i++)
            block.wide[i] &= -(uint64_t)(mask[i] != 0);
    } else {
        if (plan->type == LB_F16)
            lb_f16_to_f32_array(n, x, (void *)&block);
        else if (plan->type == LB_BF16)
            lb_bf16_to_f32_array(n, x, (void *)&block);
        for (int i = 0; i < BLOCK; i++)
            scales.narrow[i] = (uint32_t)scale;
        lb_mul_f32_array(n, plan->type == LB_F32 ? x : &block, (void *)&scales, (void *)&block);
        for (int i = 0; i < count; i++)
            block.narrow[i] &= -(uint32_t)(mask[i] != 0);
    }
    narrow(plan->type, count, &block, out);
}

lbi_random_block_fn LBI_OWN(_random_block);

void LBI_OWN(_random_block)(const lbi_random_plan *plan, int64_t first, int count,
                            void *const dense[LBI_RANDOM_VIEWS])
{
    void *out = dense[LBI_RANDOM_OUT];
    if (plan->kind == LBI_RANDOM_INTEGERS)
        integers(&plan->options, first, count, out);
    else if (plan->kind == LBI_BERNOULLI || plan->kind == LBI_DROPOUT)
        events(plan, first, count, dense[LBI_RANDOM_MASK]);
    else if (plan->kind != LBI_DROPOUT_BACKWARD)
        variates(plan, first, count, out);
    if (plan->data[LBI_RANDOM_X])
        scale_kept(plan, count, dense[LBI_RANDOM_X], dense[LBI_RANDOM_MASK], out);
}
