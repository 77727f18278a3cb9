/* A group's array functions, compiled once for each SIMD path. */
#include LBI_GROUP_HEADER

#include "lanes.h"
#include "tail.h"

#define AT(x) ((x) + i)
#define LOAD(x) lbi_load(AT(x))

/* The vectors that share a branch in a long array. */
#define TOGETHER (LBI_LANES == 16 ? 4 : 2)
#define STRIDE ((size_t)TOGETHER * LBI_LANES)

/* Stops before the first stride that is short or marked, and returns how many elements it did.
 * It makes no call, so its constants stay in registers. */
#define NEXT(x) lbi_load(AT(x) + k * LBI_LANES)
#define STRIDES(op, arity)                                                                         \
    LBI_COLD size_t op##_strides(size_t n, LBI_PARAMS_##arity(const float *), float *out)          \
    {                                                                                              \
        size_t i = 0;                                                                              \
        for (; i < n - n % STRIDE; i += STRIDE) {                                                  \
            lbi_bits values[TOGETHER];                                                             \
            lbi_mask marked = {0};                                                                 \
            LBI_UNROLL                                                                             \
            for (size_t k = 0; k < TOGETHER; k++) {                                                \
                lbi_estimate got = op##_f32_estimate(LBI_ARGS_##arity(NEXT));                      \
                values[k] = got.value;                                                             \
                marked |= got.unsure | got.edge;                                                   \
            }                                                                                      \
            if (LBI_RARELY(lbi_any(marked)))                                                       \
                break;                                                                             \
            LBI_UNROLL                                                                             \
            for (size_t k = 0; k < TOGETHER; k++)                                                  \
                lbi_store(out + i + k * LBI_LANES, values[k]);                                     \
        }                                                                                          \
        return i;                                                                                  \
    }

/* Marks come in crowds, so after one the vectors go singly until the index `calm`. */
#define SETTLE(op, arity)                                                                          \
    got.value = lbi_settle(op##_accurate, LBI_TO_F32, got.value, got.unsure, LBI_THREE_##arity(AT))
#define EXACT_STEP(op, arity)                                                                      \
    if (i >= calm && n - i >= STRIDE) {                                                            \
        i += op##_strides(n - i, LBI_ARGS_##arity(AT), out + i);                                   \
        calm = i + STRIDE;                                                                         \
        if (i == n)                                                                                \
            break;                                                                                 \
    }                                                                                              \
    LBI_ESTIMATE(lbi_estimate, op##_f32, arity, LOAD, calm = i + STRIDE;                           \
                 LBI_FINISH(op##_f32, arity, LOAD, SETTLE(op, arity)))                             \
    lbi_store(out + i, got.value)
#define EXACT(op, arity)                                                                           \
    STRIDES(op, arity)                                                                             \
    static void op##_exact_array(size_t n, LBI_PARAMS_3(const float *), float *out)                \
    {                                                                                              \
        size_t calm = 0;                                                                           \
        LBI_EACH_VECTOR(float, arity, EXACT_STEP(op, arity))                                       \
    }

#define FAST_STEP(op, arity) lbi_store(out + i, op##_f32_fast(LBI_ARGS_##arity(LOAD)))
#define FAST(op, arity) LBI_ARRAY(op##_fast_array, float, arity, FAST_STEP(op, arity))

/* A step's two vectors. For bfloat16 they are the halves of each word, which needs no shuffle. */
#define FIRST(x) (format == LBI_TO_F16 ? lbi_load_16(AT(x), format) : lbi_load(AT(x)) << 16)
#define SECOND(x)                                                                                  \
    (format == LBI_TO_F16 ? lbi_load_16(AT(x) + LBI_LANES, format) : lbi_load(AT(x)) & 0xffff0000U)

/* Stores a step's results, unless one is unsettled or NaN. A function of one operand is never
 * settled on a midpoint of bfloat16, so it has no `ties`. */
LBI_INLINE bool store_settled(uint16_t *out, lbi_bracket first, lbi_bracket second, bool ties,
                              lbi_format format)
{
    lbi_mask unsure = first.unsure | second.unsure | lbi_f32_unordered(first.low, second.low);
    if (format == LBI_TO_BF16) {
        if (LBI_RARELY(lbi_any(unsure)))
            return false;
        lbi_store(out, ties ? LBI_ROUND_BF16(first.low) | LBI_ROUND_BF16(second.low) << 16
                            : (first.low + 0x8000) >> 16 | ((second.low + 0x8000) & 0xffff0000U));
        return true;
    }
    lbi_shorts a = lbi_narrow_f16(first.low);
    lbi_shorts b = lbi_narrow_f16(second.low);
    lbi_shorts spread = (a ^ lbi_narrow_f16(first.high)) | (b ^ lbi_narrow_f16(second.high));
    if (LBI_RARELY(lbi_any(unsure) || lbi_shorts_differ(spread, (lbi_shorts){0})))
        return false;
    lbi_store_16(out, a);
    lbi_store_16(out + LBI_LANES, b);
    return true;
}

#define SINGLE_ARRAY(name, op, arity, which)                                                       \
    static size_t name(size_t n, const uint16_t *x, const uint16_t *y, const uint16_t *z,          \
                       uint16_t *out)                                                              \
    {                                                                                              \
        const lbi_format format = which;                                                           \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        size_t i = 0;                                                                              \
        for (; i < n - n % LBI_SINGLE_STEP; i += LBI_SINGLE_STEP) {                                \
            lbi_bracket first = op##_single(LBI_ARGS_##arity(FIRST), format);                      \
            lbi_bracket second = op##_single(LBI_ARGS_##arity(SECOND), format);                    \
            if (!store_settled(out + i, first, second, (arity) > 1, format))                       \
                break;                                                                             \
        }                                                                                          \
        return i;                                                                                  \
    }
#define SINGLE(op, arity)                                                                          \
    SINGLE_ARRAY(op##_f16_array, op, arity, LBI_TO_F16)                                            \
    SINGLE_ARRAY(op##_bf16_array, op, arity, LBI_TO_BF16)

#define DEFINE(op, arity, narrows, native)                                                         \
    lbi_accurate_fn lbi_##op##_accurate;                                                           \
    EXACT(lbi_##op, arity)                                                                         \
    LBI_OPTION(lbi_##op##_if_fast, FAST, lbi_##op, arity)                                          \
    LBI_OPTION(lbi_##op##_if_single, SINGLE, lbi_##op, arity)                                      \
    const lbi_arrays LBI_OWN(_##op##_arrays) = {                                                   \
        lbi_##op##_exact_array, lbi_##op##_if_fast(lbi_##op##_fast_array, NULL),                   \
        lbi_##op##_if_single(lbi_##op##_f16_array, NULL),                                          \
        lbi_##op##_if_single(lbi_##op##_bf16_array, NULL)};
LBI_GROUP(DEFINE)
