/* A random tensor. A thread makes LANES elements that follow each other in the walk.
 *
 * The host defines the numbers of KIND and TYPE, WORKS_IN_F64, and DENSE. That says that each view
 * is an aligned array.
 */
#include "elements.h"
#include "layers/numbers.h"
#include "random.h"

#if WORKS_IN_F64
#include <lastbit/kernel/generated/ops/cos_f64.h>
#include <lastbit/kernel/generated/ops/log1p_f64.h>
#include <lastbit/kernel/generated/ops/sin_f64.h>
#define LBI_WORKING_BITS(f32, f64) (f64)
#define CLAMP lbi_clamp_64
#else
#include <lastbit/kernel/generated/ops/cos_f32.h>
#include <lastbit/kernel/generated/ops/log1p_f32.h>
#include <lastbit/kernel/generated/ops/sin_f32.h>
#define LBI_WORKING_BITS(f32, f64) (f32)
#define CLAMP lbi_clamp_32
#endif

namespace variates
{
LBI_WORD_OP(sqrt, 1, lbi_f32_sqrt, lbi_f64_sqrt)
LBI_WORD_OP(sin, 1, lbi_sin_f32_exact, lbi_sin_f64_exact)
LBI_WORD_OP(cos, 1, lbi_cos_f32_exact, lbi_cos_f64_exact)
LBI_WORD_OP(log1p, 1, lbi_log1p_f32_exact, lbi_log1p_f64_exact)
} // namespace variates
using namespace variates;

typedef lbi_word lbi_lot;
typedef void lbi_lots;
#define LBI_LOT(op, ...) lbi_word_##op(__VA_ARGS__)
#define lbi_lot_of(lots, bits) (lbi_word)(bits)
#define lbi_lot_clamp(lots, x, least, greatest) CLAMP(x, (lbi_word)(least), (lbi_word)(greatest))

#include <lastbit/kernel/reduce/variates.h>

constexpr bool scales = KIND == LBI_DROPOUT || KIND == LBI_DROPOUT_BACKWARD;
constexpr bool writes_mask = KIND == LBI_DROPOUT || KIND == LBI_BERNOULLI;
/* For each element. */
constexpr int words_each = KIND == LBI_RANDOM_INTEGERS ? 4 : WORKS_IN_F64 && !scales ? 2 : 1;

typedef lbi_packed<TYPE, LANES> numbers;

struct alignas(LANES) bytes {
    unsigned char each[LANES];
};

struct run {
    numbers x, out;
    bytes mask;
};

LBI_INLINE lbi_word odd_integer(const lbi_u32 *words)
{
#if WORKS_IN_F64
    return lbi_f64_bits(__ll2double_rn((lbi_i64)(lbi_joined_words(words) >> 1 | 1)));
#else
    return __float_as_uint(__int2float_rn((int)(*words >> 1 | 1)));
#endif
}

LBI_INLINE void make(const lbi_random_options &options, lbi_i64 index, run &one)
{
    constexpr int positions = LANES * words_each / 4;
    lbi_u32 words[4 * positions];
    lbi_u64 seed = options.key_at ? options.key_at[0] : options.key[0];
    lbi_u64 offset = options.key_at ? options.key_at[1] : options.key[1];
    LBI_UNROLLED(p, positions)
    {
        lbi_random drawn = lbi_philox(seed, offset, index * positions + p);
        LBI_UNROLLED(k, 4) words[4 * p + k] = drawn.words[k];
    }
    if (KIND <= LBI_EXPONENTIAL) {
        LBI_UNROLLED(i, LANES / 2)
        {
            lbi_lot pair[2];
            LBI_UNROLLED(k, 2) pair[k] = odd_integer(&words[(2 * i + k) * words_each]);
            lbi_variates(nullptr, KIND, &options, pair);
            LBI_UNROLLED(k, 2) one.out.set(2 * i + k, (numbers::word)lbi_word_to(pair[k], TYPE));
        }
    }
    LBI_UNROLLED(i, LANES)
    {
        const lbi_u32 *own = &words[i * words_each];
        if (KIND == LBI_RANDOM_INTEGERS)
            one.out.set(i, (numbers::word)(options.shift + lbi_integer_below(own, options.scale)));
        if (writes_mask)
            one.mask.each[i] = lbi_happens(*own, options.threshold) ^ (KIND == LBI_DROPOUT);
        if (scales) {
            lbi_word scaled = lbi_word_mul(lbi_word_from(one.x[i], TYPE), (lbi_word)options.scale);
            one.out.set(i, (numbers::word)lbi_word_to(one.mask.each[i] ? scaled : 0, TYPE));
        }
    }
}

extern "C" __global__ void __launch_bounds__(LBI_RANDOM_THREADS)
    lbi_random_tensor(const lbi_random_job job)
{
    auto x = (const numbers::element *)job.data[LBI_RANDOM_X];
    auto out = (numbers::element *)job.data[LBI_RANDOM_OUT];
    auto mask = (unsigned char *)job.data[LBI_RANDOM_MASK];
    lbi_i64 index = (lbi_i64)blockIdx.x * LBI_RANDOM_THREADS + threadIdx.x;
    lbi_i64 first = index * LANES;
    lbi_i64 left = job.walk.count - first;
    if (left <= 0)
        return;
    run one;
    if (DENSE && left >= LANES) {
        if (scales)
            one.x.load_whole(x + first);
        if (KIND == LBI_DROPOUT_BACKWARD)
            one.mask = *(const bytes *)(mask + first);
    } else if (scales) {
        LBI_UNROLLED(i, LANES)
        {
            lbi_i64 at[LBI_RANDOM_VIEWS] = {};
            lbi_walk_to(job.walk, first + (i < left ? i : 0), at);
            one.x.set(i, x[at[LBI_RANDOM_X]]);
            one.mask.each[i] = KIND == LBI_DROPOUT_BACKWARD && mask[at[LBI_RANDOM_MASK]];
        }
    }
    make(job.options, index, one);
    if (DENSE && left >= LANES) {
        if (KIND != LBI_BERNOULLI)
            one.out.store_whole(out + first);
        if (writes_mask)
            *(bytes *)(mask + first) = one.mask;
        return;
    }
    LBI_UNROLLED(i, LANES) if (i < left)
    {
        lbi_i64 at[LBI_RANDOM_VIEWS] = {};
        lbi_walk_to(job.walk, first + i, at);
        if (KIND != LBI_BERNOULLI)
            out[at[LBI_RANDOM_OUT]] = (numbers::element)one.out[i];
        if (writes_mask)
            mask[at[LBI_RANDOM_MASK]] = one.mask.each[i];
    }
}
