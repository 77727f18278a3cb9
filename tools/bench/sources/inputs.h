/* The benchmark's inputs, each a function of the seed and its index. The host and the devices
 * compile this alike. */
#ifndef LBI_BENCH_INPUTS_H
#define LBI_BENCH_INPUTS_H

#include "base/mix.h"

/* By each thread of the compute-bound workload. */
#define LBI_BENCH_CALLS 1024
/* An exponent at which every power of 2 or more is out of range, the same in f64, and what pow
 * raises to it. */
#define LBI_BENCH_SATURATING 1000.0f
#define LBI_BENCH_SATURATING_64 2000.0f
#define LBI_BENCH_BASE 10.0f

typedef struct lbi_bench_plan {
    uint64_t seed;
    float low[3], high[3];
    /* 0, 1 and -inf, as data: C and NVRTC share no way to write an infinity. */
    float edges[3];
    float saturating; /* a huge exponent, as a fourth kind of special input; or zero */
    unsigned arity;
    unsigned special; /* whether a quarter of the inputs are replaced */
} lbi_bench_plan;

/* An operand, and what a compute-bound thread adds to it after each call. */
typedef struct lbi_bench_walk {
    float start, step;
} lbi_bench_walk;

/* The start as a double, with random bits to the end of its significand unless it is special. */
#define LBI_BENCH_FINE(type, walk) ((type)(walk).start + (type)(walk).step / 3)

typedef struct lbi_bench_input {
    lbi_bench_walk at[3];
} lbi_bench_input;

/* A packed pair of 16-bit operands. Each call clears another subset of their `loose` bits. */
typedef struct lbi_bench_pair_walk {
    uint32_t start, loose;
} lbi_bench_pair_walk;

/* Starts anywhere in the range, by the low 23 of `bits`, and goes a 64th of the way to the farther
 * end. So it stays inside whatever the rounding, and the lanes of a warp stay unrelated. */
LBI_SHARED lbi_bench_walk lbi_bench_uniform(uint32_t bits, float low, float high)
{
    const float share = 1.0f / (64 * LBI_BENCH_CALLS);
    float place = ((float)(bits & 0x7fffff) + 0.5f) / 8388608.0f;
    float start = low * (1 - place) + high * place;
    if (start < low)
        start = low;
    if (start > high)
        start = high;
    lbi_bench_walk walk = {start, (place < 0.5f ? high : low) * share - start * share};
    return walk;
}

/* A special operand does not move. */
LBI_SHARED lbi_bench_input lbi_bench_replace(const lbi_bench_plan *plan, lbi_bench_input input,
                                             unsigned bits)
{
    unsigned coin = bits & 1;
    unsigned kind = (bits >> 1) % (plan->saturating > 0 ? 4 : 3);
    float huge = coin ? plan->saturating : -plan->saturating;
    lbi_bench_walk special = {kind < 3 ? plan->edges[kind] : huge, 0};
    lbi_bench_walk base = {LBI_BENCH_BASE, 0};
    if (plan->arity == 2 && kind == 3) {
        input.at[0] = base;
        input.at[1] = special;
    } else if (plan->arity == 3) {
        input.at[(bits >> 16) % 3] = special;
    } else {
        input.at[plan->arity == 2 ? coin : 0] = special;
    }
    return input;
}

LBI_SHARED lbi_bench_input lbi_bench_input_at(const lbi_bench_plan *plan, uint64_t index)
{
    lbi_random random = lbi_random_stream(plan->seed, index);
    lbi_bench_input input;
    for (int k = 0; k < 2; k++)
        input.at[k] = lbi_bench_uniform(lbi_random_bits(&random), plan->low[k], plan->high[k]);
    uint32_t choice = lbi_random_bits(&random);
    input.at[2] = lbi_bench_uniform(lbi_random_bits(&random), plan->low[2], plan->high[2]);
    if (plan->special && choice >> 30 == 0)
        return lbi_bench_replace(plan, input, choice);
    return input;
}

#endif
