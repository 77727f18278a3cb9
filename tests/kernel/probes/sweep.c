/* Tries an estimate in pairs on every binary32 input, for scripts/sweep-pairs.
 *
 * The judge is the estimate in doubles, with its own later stages. OP names the function. Each seed
 * of a reciprocal or a root is moved by SEED units in its last place. The one argument is a step
 * between vectors of inputs, for a quick sample.
 */
#include <stdio.h>
#include <stdlib.h>

#include <lastbit/kernel/number/wide.h>

#ifndef OP
#define OP exp
#define HEADER "lastbit/kernel/generated/ops/exp_f32.h"
#define PAIRS "lastbit/kernel/math/exp/f32_pairs.h"
#define PAIRS_EDGES lbi_exp_f32_pairs_edges
#define DOUBLES_EDGES lbi_exp_f32_doubles_edges
#define SEED 0
#endif

/* A seed's contract is for the exact value, which x86's root misses by two roundings. */
#define lbi_rcp_seed(a) (lbi_rcp_seed(a) + (lbi_u32)(SEED))
#define lbi_rsqrt_seed(a)                                                                          \
    ((SEED) ? lbi_narrow(lbi_wide_rsqrt(lbi_widen(a))) + (lbi_u32)(SEED) : lbi_rsqrt_seed(a))

#include <lastbit/kernel/number/pair.h>

static lbi_wide in_doubles, in_pairs;
static double allowed;

LBI_INLINE lbi_pair noted(lbi_pair y, float error, double bias)
{
    lbi_wide sum = lbi_wide_add(lbi_widen(lbi_as_bits(y.high)), lbi_widen(lbi_as_bits(y.low)));
    in_pairs = lbi_wide_mul(sum, lbi_wide_of(1 + bias * (double)error));
    allowed = (double)error;
    return y;
}

LBI_INLINE lbi_estimate noted_product(lbi_pair y, float factor, float factor_low, float error)
{
    lbi_pair by = {lbi_float_of(factor), lbi_float_of(factor_low)};
    noted(lbi_pair_mul(y, by), error, 1);
    return lbi_round_short_product(y, factor, factor_low, error);
}

/* Its bound differs by lane, so the errors are weighed by this. */
static lbi_wide weight;

LBI_INLINE lbi_estimate noted_quotient(lbi_floats q, lbi_floats rest, lbi_floats seed,
                                       lbi_floats scale, float error)
{
    lbi_pair y = {q, lbi_float_of(0)};
    lbi_wide inverse = lbi_widen(lbi_as_bits(seed));
    noted(y, error, 0);
    in_pairs = lbi_wide_mad(lbi_widen(lbi_as_bits(rest)), inverse, in_pairs);
    weight = lbi_wide_div(in_pairs, lbi_wide_mul(lbi_widen(lbi_as_bits(scale)), inverse));
    return lbi_round_quotient(q, rest, seed, scale, error);
}

#define lbi_round_quotient noted_quotient
#define lbi_round_short_product noted_product
#define lbi_round_normal(y, error) lbi_round_normal(in_doubles = (y), error)
#define lbi_round_positive(y, error) lbi_round_positive(in_doubles = (y), error)
#define lbi_round_pair(y, error) lbi_round_pair(noted(y, error, 0), error)
#define lbi_round_short_pair(y, error) lbi_round_short_pair(noted(y, error, 1), error)

#include HEADER
#include PAIRS

#define PASTE(op, ending) lbi_##op##ending
#define NAMED(op, ending) PASTE(op, ending)
#define OWN(ending) NAMED(OP, ending)

/* The relative distance of a from b, but for a sign and a power of two. */
static lbi_wide distance(lbi_wide a, lbi_wide b)
{
    lbi_wide ratio = lbi_wide_abs(lbi_wide_div(a, b));
    lbi_wide power = lbi_wide_binade(lbi_wide_mul(ratio, lbi_wide_of(1.5)));
    return lbi_wide_abs(lbi_wide_sub(lbi_wide_div(ratio, power), lbi_wide_of(1)));
}

typedef struct {
    unsigned long long wrong, ordinary, unsure, late;
    lbi_u32 first_wrong, worst_input;
    float worst;
    double allowed;
} tally;

static void try_vector(lbi_bits x, tally *found)
{
    in_doubles = in_pairs = lbi_wide_of(0);
    weight = lbi_wide_of(1);
    lbi_estimate ours = OWN(_f32_pairs_estimate)(x);
    lbi_estimate judge = OWN(_f32_doubles_estimate)(x);
    lbi_bits error = lbi_narrow(lbi_wide_mul(distance(in_pairs, in_doubles), lbi_wide_abs(weight)));
    /* As in test_estimates.py: where a function levels off, it may clamp its input. */
    lbi_bits size = judge.value & LBI_F32_ABS;
    lbi_mask ordinary = ((ours.edge | judge.edge) == 0) & (size != LBI_F32_ONE) &
                        (size != 0x40000000U) & (LBI_F32_NOT_POSITIVE_NORMAL(size) == 0);
    lbi_mask unsure = ours.unsure & ordinary;
    lbi_mask worse = ordinary & (ours.unsure == 0) & (error > lbi_f32_bits(found->worst));
    found->allowed = allowed;
    if (lbi_any(ours.unsure | ours.edge))
        ours = PAIRS_EDGES(x, ours);
    if (lbi_any(judge.unsure | judge.edge))
        judge = DOUBLES_EDGES(x, judge);
    lbi_mask doubted = (ours.unsure == 0) & (judge.unsure | (ours.value != judge.value));
    for (int i = 0; i < LBI_LANES; i++) {
        found->ordinary -= (unsigned long long)ordinary[i];
        found->unsure -= (unsigned long long)unsure[i];
        found->late -= (unsigned long long)(ours.unsure[i] & ~unsure[i]);
    }
    if (!lbi_any(worse | doubted))
        return;
    for (int i = 0; i < LBI_LANES; i++) {
        if (worse[i] && error[i] > lbi_f32_bits(found->worst)) {
            found->worst = lbi_f32_value(error[i]);
            found->worst_input = x[i];
        }
        if (doubted[i] && ours.value[i] != OWN(_f32_accurate)(x[i]) && !found->wrong++)
            found->first_wrong = x[i];
    }
}

int main(int count, char **arguments)
{
    lbi_u64 step = count > 1 ? strtoull(arguments[1], NULL, 10) : 1;
    tally found = {0};
    lbi_bits lanes = {0};
    for (int i = 0; i < LBI_LANES; i++)
        lanes[i] = (lbi_u32)i;
    for (lbi_u64 first = 0; first >> 32 == 0; first += (step ? step : 1) * LBI_LANES)
        try_vector(lanes + (lbi_u32)first, &found);
    printf("%llu wrong", found.wrong);
    if (found.wrong)
        printf(", first at 0x%08x", found.first_wrong);
    printf("; error %a at 0x%08x, %.2f of the bound; 1 in %.0f unsure; %llu edges left unsure\n",
           (double)found.worst, found.worst_input, (double)found.worst / found.allowed,
           (double)found.ordinary / (double)found.unsure, found.late);
    return found.wrong || !((double)found.worst <= found.allowed);
}
