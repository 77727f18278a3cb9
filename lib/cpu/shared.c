/* What serves every operation, compiled once for each path: the 16-bit arrays, and conversions. */
#include "lanes.h"
#include "tail.h"

/* Elements that are widened at a time. */
#define CHUNK 256

static const size_t sizes[] = {4, 2, 2, 8};
enum {
    TYPE_f32 = LBI_TO_F32,
    TYPE_f16 = LBI_TO_F16,
    TYPE_bf16 = LBI_TO_BF16,
    TYPE_f64
};

#if LBI_LANES == 1

LBI_INLINE lbi_bits load_f64(const void *from, bool to_odd)
{
    lbi_u64 bits;
    memcpy(&bits, from, sizeof bits);
    return lbi_narrow_f64(to_odd ? LBI_F64_TO_ODD(bits) : bits);
}

LBI_INLINE void store_f64(void *to, lbi_bits lanes)
{
    lbi_u64 bits = lbi_widen_to_f64(lanes);
    memcpy(to, &bits, sizeof bits);
}

#else

LBI_INLINE lbi_half load_half(const void *from, bool to_odd)
{
    lbi_half_bits bits = (lbi_half_bits)lbi_load(from);
    return (lbi_half)(to_odd ? LBI_F64_TO_ODD(bits) : bits);
}

LBI_INLINE lbi_bits load_f64(const void *from, bool to_odd)
{
    return lbi_narrow((lbi_wide){load_half(from, to_odd),
                                 load_half((const char *)from + sizeof(lbi_half), to_odd)});
}

LBI_INLINE void store_f64(void *to, lbi_bits lanes)
{
    lbi_wide wide = lbi_widen(lanes);
    lbi_store(to, (lbi_bits)wide.first);
    lbi_store((char *)to + sizeof(lbi_half), (lbi_bits)wide.second);
}

#endif

/* Every conversion passes through binary32, where only one of its two steps rounds. */
LBI_INLINE void convert_vector(int from, int to, const void *x, void *out)
{
    lbi_bits lanes = from == TYPE_f64   ? load_f64(x, to != TYPE_f32)
                     : from == TYPE_f32 ? lbi_load(x)
                                        : lbi_load_16(x, (lbi_format)from);
    lanes = lbi_canonical(lanes);
    if (to == TYPE_f64)
        store_f64(out, lanes);
    else if (to == TYPE_f32)
        lbi_store(out, lanes);
    else
        lbi_store_16(out, lbi_narrow_16(lanes, (lbi_format)to));
}

LBI_INLINE void convert(int from, int to, size_t n, const char *x, char *out)
{
    size_t rest = n % LBI_LANES;
    for (size_t i = 0; i < n - rest; i += LBI_LANES)
        convert_vector(from, to, x + i * sizes[from], out + i * sizes[to]);
    if (rest) {
        lbi_padded tail;
        lbi_fill_tail(&tail, x + (n - rest) * sizes[from], rest, sizes[from], 0);
        convert_vector(from, to, &tail, &tail);
        lbi_store_tail(out + (n - rest) * sizes[to], &tail, rest, sizes[to]);
    }
}

#define CONVERSION(from, to)                                                                       \
    static void from##_to_##to(size_t n, const void *x, void *out)                                 \
    {                                                                                              \
        convert(TYPE_##from, TYPE_##to, n, x, out);                                                \
    }
LBI_CONVERSIONS(CONVERSION)
LBI_F64_CONVERSIONS(CONVERSION)

/* Widens, computes in f32 and narrows, for a whole number of vectors up to CHUNK elements. */
LBI_INLINE void chunk_in(lbi_format format, const lbi_recipe *recipe, size_t n,
                         const uint16_t *const operands[3], size_t start, uint16_t *out)
{
    _Alignas(64) float wide[3][CHUNK];
    _Alignas(64) float results[CHUNK];
    int arity = recipe->arity;
    if (n == 0 || arity < 1)
        return;
    for (int k = 0; k < arity; k++) {
        const uint16_t *from = operands[k] + start;
        for (size_t i = 0; i < n; i += LBI_LANES)
            lbi_store(wide[k] + i, lbi_load_16(from + i, format));
    }
    const float *x = wide[0];
    const float *y = wide[arity > 1];
    const float *z = wide[arity - 1];
    recipe->f32(n, x, y, z, results);

    lbi_accurate_fn *accurate = recipe->accurate;
    for (size_t i = 0; !accurate && i < n; i += LBI_LANES)
        lbi_store_16(out + i, lbi_narrow_16(lbi_canonical(lbi_load(results + i)), format));
    for (size_t i = 0; accurate && i < n; i += LBI_LANES) {
        lbi_bits value = lbi_load(results + i);
        lbi_mask midpoint = lbi_is_midpoint(value, format);
        if (LBI_RARELY(lbi_any(midpoint)))
            value = lbi_settle(accurate, format, value, midpoint, x + i, y + i, z + i);
        lbi_store_16(out + i, lbi_narrow_16(value, format));
    }
}

static void chunk(const lbi_recipe *recipe, size_t n, const uint16_t *const operands[3],
                  size_t start, uint16_t *out)
{
    if (recipe->format == LBI_TO_F16)
        chunk_in(LBI_TO_F16, recipe, n, operands, start, out);
    else
        chunk_in(LBI_TO_BF16, recipe, n, operands, start, out);
}

/* For whole steps. */
LBI_INLINE void steps(const lbi_recipe *recipe, size_t n, const uint16_t *const operands[3],
                      uint16_t *out)
{
    for (size_t i = 0; i < n;) {
        size_t done = 0;
        if (recipe->single)
            done =
                recipe->single(n - i, operands[0] + i, operands[1] + i, operands[2] + i, out + i);
        i += done;
        /* An estimate that is unsure at once is probably unsure of what follows. */
        size_t most = done ? LBI_SINGLE_STEP : CHUNK;
        size_t count = n - i < most ? n - i : most;
        if (count)
            chunk(recipe, count, operands, i, out + i);
        i += count;
    }
}

static void shorts(const lbi_recipe *recipe, size_t n, const uint16_t *const operands[3],
                   uint16_t *out)
{
    size_t step = recipe->single ? LBI_SINGLE_STEP : LBI_LANES;
    size_t rest = n & (step - 1);
    steps(recipe, n - rest, operands, out);
    if (rest) {
        lbi_padded tails[3];
        const uint16_t *padded[3] = {tails[0].shorts, tails[0].shorts, tails[0].shorts};
        for (int k = 0; k < recipe->arity && k < 3; k++) {
            lbi_fill_tail(&tails[k], operands[k] + (n - rest), rest, sizeof *out,
                          recipe->format == LBI_TO_F16 ? LBI_SPARE_F16 : LBI_SPARE_BF16);
            padded[k] = tails[k].shorts;
        }
        steps(recipe, step, padded, tails[0].shorts);
        lbi_store_tail(out + (n - rest), &tails[0], rest, sizeof *out);
    }
}

#define ENTRY(from, to) from##_to_##to,
const lbi_shared LBI_OWN(_shared) = {shorts, LBI_CONVERSIONS(ENTRY) LBI_F64_CONVERSIONS(ENTRY)};
