/* Several calls of one exact function, in CUDA.
 *
 * The lanes' estimates run side by side and share one branch. One copy of the later stages then
 * serves each marked lane in turn. Indices are all constants, which keeps the arrays in registers.
 */
#ifndef LBI_STAGES_CUDA_LANES_H
#define LBI_STAGES_CUDA_LANES_H

#include <lastbit/kernel/stages/convert.h>
#include <lastbit/kernel/stages/f16.h>

#define LBI_EACH(i, count) LBI_UNROLL for (int i = 0; i < (count); i++)

/* The operands x, y and z, from a lane's array `a`. */
#define LBI_PLACE_x 0
#define LBI_PLACE_y 1
#define LBI_PLACE_z 2
#define LBI_ITEM(name) a[LBI_PLACE_##name]
#define LBI_ITEM_16(name) LBI_LOW(LBI_ITEM(name))
#define LBI_ITEM_64(name) lbi_f64_value(LBI_ITEM(name))

struct lbi_attempt {
    lbi_estimate estimate;
    int marked; /* it needs the later stages */
};

/* The same for the bits of a double. */
struct lbi_attempt64 {
    struct {
        lbi_u64 value;
        lbi_mask unsure, edge;
    } estimate;
    int marked;
};

template <class Word, int lanes, int arity, class Attempt, class Settle>
LBI_INLINE void lbi_join_lanes(const Word (&in)[lanes][arity], Word (&out)[lanes], Attempt attempt,
                               Settle settle)
{
    decltype(attempt(in[0])) all[lanes];
    int any = 0;
    LBI_EACH(i, lanes)
    {
        all[i] = attempt(in[i]);
        out[i] = all[i].estimate.value;
        any |= all[i].marked;
    }
    if (!LBI_RARELY(any))
        return;
    /* A byte each of marked, unsure and edge lanes. */
    lbi_u32 flags = 0;
    LBI_EACH(i, lanes)
    {
        flags |= all[i].marked ? 1U << i : 0;
        flags |= all[i].estimate.unsure ? 0x100U << i : 0;
        flags |= all[i].estimate.edge ? 0x10000U << i : 0;
    }
    LBI_LOOP do
    {
        lbi_u32 lane = lanes == 1 ? 1 : flags & -flags;
        decltype(all->estimate) one = {};
        one.unsure = (flags >> 8 & lane) != 0;
        one.edge = (flags >> 16 & lane) != 0;
        Word operands[arity];
        LBI_EACH(i, lanes)
        {
            bool here = i == 0 || lane == 1U << i;
            one.value = here ? out[i] : one.value;
            LBI_EACH(k, arity) operands[k] = here ? in[i][k] : operands[k];
        }
        Word value = settle(operands, one);
        LBI_EACH(i, lanes) out[i] = lane == 1U << i ? value : out[i];
        flags ^= lane;
    }
    while (lanes > 1 && (flags & 0xffU))
        ;
}

#define LBI_LANES_F32(op, n)                                                                       \
    lbi_join_lanes(                                                                                \
        in, out,                                                                                   \
        [](const lbi_u32 *a) {                                                                     \
            lbi_estimate got = op##_f32_estimate(LBI_ARGS_##n(LBI_ITEM));                          \
            return lbi_attempt{got, got.unsure | got.edge};                                        \
        },                                                                                         \
        [](const lbi_u32 *a, lbi_estimate got) {                                                   \
            LBI_FINISH(op##_f32, n, LBI_ITEM,                                                      \
                       got.value = op##_f32_accurate(LBI_ARGS_##n(LBI_ITEM)));                     \
            return got.value;                                                                      \
        })

/* Hides an operand from ptxas, which would keep every step of an estimate for its second run. */
LBI_COEFFICIENT lbi_u32 lbi_unknown_zero = 0;

/* The same for a few lanes of f32 in a user's kernel, where registers count for more than size. A
 * marked lane starts again with `exact`, so each lane keeps its result or its operand, not both.
 * Estimates other than pairs mark so `few` that all lanes start again. Their tests then form two
 * chains, which need no instruction to join them. */
template <int few, int lanes, int arity, class Estimate, class Exact>
LBI_INLINE void lbi_join_few(const lbi_u32 (&in)[lanes][arity], lbi_u32 (&out)[lanes],
                             Estimate estimate, Exact exact)
{
    int marked[lanes];
    int any = 0;
    int edges = 0;
    int unsure = 0;
    LBI_EACH(i, lanes)
    {
        lbi_estimate got = estimate(in[i]);
        out[i] = got.value;
        marked[i] = few | got.unsure | got.edge;
        any |= marked[i];
        edges |= got.edge;
        unsure |= got.unsure;
    }
    if (!LBI_RARELY(few ? edges | unsure : any))
        return;
    lbi_u32 flags = 0;
    LBI_EACH(i, lanes)
    {
        out[i] = marked[i] ? in[i][0] : out[i];
        flags |= marked[i] ? 1U << i : 0;
    }
    LBI_EACH(i, lanes)
    {
        lbi_u32 operands[arity];
        LBI_EACH(k, arity) operands[k] = (k ? in[i][k] : out[i]) ^ lbi_unknown_zero;
        if ((few ? flags : lbi_apart(flags)) >> i & 1)
            out[i] = exact(operands);
    }
}

#define LBI_STAGE(function, n) [](const lbi_u32 *a) { return function(LBI_ARGS_##n(LBI_ITEM)); }

#define LBI_LANES_F64(op, n)                                                                       \
    lbi_join_lanes(                                                                                \
        in, out,                                                                                   \
        [](const lbi_u64 *a) {                                                                     \
            lbi_estimate64 got = op##_f64_estimate(LBI_ARGS_##n(LBI_ITEM_64));                     \
            return lbi_attempt64{{lbi_f64_bits(got.value), got.unsure, got.edge},                  \
                                 got.unsure | got.edge};                                           \
        },                                                                                         \
        [](const lbi_u64 *a, decltype(lbi_attempt64::estimate) first) {                            \
            lbi_estimate64 got = {lbi_f64_value(first.value), first.unsure, first.edge};           \
            LBI_FINISH(op##_f64, n, LBI_ITEM_64,                                                   \
                       return op##_f64_accurate(LBI_ARGS_##n(LBI_ITEM)));                          \
            return lbi_f64_bits(got.value);                                                        \
        })

/* The rest is f16.h for more lanes, and needs `format` in scope. */
#define LBI_LANES_WIDENED(op, n)                                                                   \
    lbi_join_lanes(                                                                                \
        in, out,                                                                                   \
        [](const lbi_u32 *a) {                                                                     \
            lbi_estimate got = op##_f32_estimate(LBI_ARGS_##n(LBI_ITEM_16));                       \
            return lbi_attempt{got, lbi_cannot_narrow(got, format, op##_narrows)};                 \
        },                                                                                         \
        [](const lbi_u32 *a, lbi_estimate got) {                                                   \
            return op##_finish(LBI_ARGS_##n(LBI_ITEM_16), got, format);                            \
        });                                                                                        \
    lbi_in_pairs(out, [](lbi_u32 low, lbi_u32 high) { return lbi_to_pair(low, high, format); })

#define LBI_LANES_SINGLE(op, n)                                                                    \
    lbi_join_pairs<format>(                                                                        \
        in, out, [](const lbi_u32 *a) { return op##_single(LBI_ARGS_##n(LBI_ITEM_16), format); },  \
        [](const lbi_u32 *a) { return op##_fallback(LBI_ARGS_##n(LBI_ITEM), format); })

/* In this form the compiler sees when the halves came from one word. */
LBI_INLINE lbi_u32 lbi_pair_of(lbi_u32 low, lbi_u32 high)
{
    return (low & 0xffffU) | high << 16;
}

/* Operands and results wait as packed pairs, which halves the registers and the choices. */
template <lbi_format format, int lanes, int arity, class Estimate, class Fallback>
LBI_INLINE void lbi_join_pairs(const lbi_u32 (&in)[lanes][arity], lbi_u32 (&out)[lanes],
                               Estimate estimate, Fallback fallback)
{
    constexpr int pairs = (lanes + 1) / 2;
    constexpr int next = lanes > 1;
    lbi_u32 low[pairs];
    lbi_u32 high[pairs];
    int unsure[lanes];
    int any = 0;
    LBI_EACH(i, pairs)
    {
        lbi_bracket first = estimate(in[2 * i]);
        lbi_bracket second = estimate(in[2 * i + next]);
        low[i] = lbi_narrow_pair(first.low, second.low, format);
        high[i] = lbi_narrow_pair(first.high, second.high, format);
        unsure[2 * i] = first.unsure;
        unsure[2 * i + next] = second.unsure;
        any |= first.unsure | second.unsure | (low[i] != high[i]);
    }
    if (LBI_RARELY(any)) {
        lbi_u32 marked = 0;
        LBI_EACH(i, lanes)
        {
            lbi_u32 differ = (low[i / 2] ^ high[i / 2]) & 0xffffU << i % 2 * 16;
            marked |= unsure[i] || differ ? 1U << i : 0;
        }
        LBI_LOOP do
        {
            lbi_u32 lane = lanes == 1 ? 1 : marked & -marked;
            bool odd = lane & 0xaaU;
            lbi_u32 x[arity];
            LBI_EACH(k, arity)
            {
                LBI_EACH(i, pairs)
                {
                    lbi_u32 pair = lbi_pair_of(in[2 * i][k], in[2 * i + next][k]);
                    x[k] = i == 0 || lane >> 2 * i & 3 ? pair : x[k];
                }
                x[k] = odd ? x[k] >> 16 : x[k];
            }
            lbi_u32 value = fallback(x);
            LBI_EACH(i, pairs)
            {
                lbi_u32 mended = __byte_perm(low[i], value, odd ? 0x5410 : 0x3254);
                low[i] = lane >> 2 * i & 3 ? mended : low[i];
            }
            marked ^= lane;
        }
        while (lanes > 1 && marked)
            ;
    }
    LBI_EACH(i, pairs)
    {
        lbi_u32 pair = lbi_tidy_nan_pair(low[i], LBI_NAN_16(format));
        out[2 * i + next] = pair >> 16;
        out[2 * i] = pair & 0xffffU;
    }
}

/* Replaces each two lanes by the halves of what `pack` makes of them. */
template <int lanes, class Pack> LBI_INLINE void lbi_in_pairs(lbi_u32 (&out)[lanes], Pack pack)
{
    LBI_EACH(i, (lanes + 1) / 2)
    {
        int next = lanes == 1 ? 0 : 2 * i + 1;
        lbi_u32 pair = pack(out[2 * i], out[next]);
        out[next] = pair >> 16;
        out[2 * i] = pair & 0xffffU;
    }
}

#endif
