/* Joins an operation's stages into its exact f32 function on bits, lbi_OP_f32_exact.
 *
 * In this folder `op` is such as lbi_exp: a bare exp would be expanded on its way, since PoCL makes
 * it a macro. `n` is the arity.
 */
#ifndef LBI_STAGES_F32_H
#define LBI_STAGES_F32_H

#include <lastbit/kernel/number/f32.h>
#include <lastbit/kernel/stages/join.h>

/* For a target with no estimate: every lane goes to the accurate pass. */
#define LBI_NO_ESTIMATE(op, n)                                                                     \
    LBI_INLINE lbi_estimate op##_f32_estimate(LBI_PARAMS_##n(lbi_bits))                            \
    {                                                                                              \
        LBI_FOR_##n((void));                                                                       \
        return lbi_estimate_of(x, lbi_bits_of(0) == 0);                                            \
    }                                                                                              \
    LBI_NO_EDGES(op##_f32, n, lbi_bits, lbi_estimate)

/* The edges of an estimate in pairs. It leaves about one lane in 2,000 unsure, too many for the
 * accurate pass, so those go to the estimate of that `kind`. `first` and `second` are the edges of
 * the two. */
#define LBI_SECOND_ESTIMATE(qualifiers, op, n, first, kind, second)                                \
    qualifiers lbi_estimate op##_f32_second(LBI_PARAMS_##n(lbi_bits))                              \
    {                                                                                              \
        lbi_estimate got = op##_f32_##kind##_estimate(LBI_ARGS_##n());                             \
        return lbi_any(got.unsure | got.edge) ? second(LBI_ARGS_##n(), got) : got;                 \
    }                                                                                              \
    LBI_INLINE lbi_estimate op##_f32_edges(LBI_PARAMS_##n(lbi_bits), lbi_estimate out)             \
    {                                                                                              \
        out = first(LBI_ARGS_##n(), out);                                                          \
        if (!lbi_any(out.unsure))                                                                  \
            return out;                                                                            \
        lbi_estimate got = op##_f32_second(LBI_ARGS_##n());                                        \
        return lbi_estimate_of(lbi_select(out.unsure, got.value, out.value),                       \
                               out.unsure & got.unsure);                                           \
    }
#define LBI_THEN_DOUBLES(op, n, first, second)                                                     \
    LBI_SECOND_ESTIMATE(LBI_ASIDE, op, n, first, doubles, second)
#define LBI_THEN_INTEGERS(op, n, first, second)                                                    \
    LBI_SECOND_ESTIMATE(LBI_COLD, op, n, first, integers, second)

#define LBI_ACCURATE(name, op, n, format)                                                          \
    LBI_COLD lbi_u32 name(LBI_PARAMS_##n(lbi_u32))                                                 \
    {                                                                                              \
        return op##_rounded(LBI_ARGS_##n(), format);                                               \
    }

#if LBI_LANES == 1
#define LBI_JOIN_F32(op, n)                                                                        \
    LBI_ACCURATE(op##_f32_accurate, op, n, LBI_TO_F32)                                             \
    LBI_INLINE lbi_u32 op##_f32_exact(LBI_PARAMS_##n(lbi_u32))                                     \
    {                                                                                              \
        LBI_ONE_LANE(lbi_estimate, op##_f32, n, op##_f32_accurate(LBI_ARGS_##n()));                \
    }
#else
#define LBI_JOIN_F32(op, n) LBI_ACCURATE(op##_f32_accurate, op, n, LBI_TO_F32)
#endif

#endif
