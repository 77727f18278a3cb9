/* A short cut for runs of 16 terms up to f32 whose exponents lie close together. OpenCL C.
 *
 * Method   Each lane adds its term, shifted by up to 31 places from the window's exponent, to a
 *          64-bit integer. A product of floats goes to two, as halves of 24 bits. A term is then at
 *          most 2^55, so 16 lanes of 15 runs stay below 2^63. A run that does not fit moves the
 *          window, and is refused if it still does not.
 * Error    None.
 */
#ifndef LBI_REDUCE_GROUP_WINDOW_H
#define LBI_REDUCE_GROUP_WINDOW_H

#include <lastbit/kernel/reduce/accumulator.h>

#define LBI_RUN 16
#define LBI_WINDOW_RUNS 15
#define LBI_WINDOW_PLACES 31

typedef struct {
    long16 low, high;
    int exponent, runs;
} lbi_window;

/* The lanes' terms. `special` is -1 where one is an infinity or a NaN. */
typedef struct {
    int16 digits, exponent, special;
} lbi_run;

/* Given a pointer to lb_f16 that is cast to ushort, rusticl 22.3 reads element 0 at every index.
 * tests/reduce/test_opencl_sums.py guards this. */
LBI_INLINE global const void *lbi_address(global const void *x, ulong i, int type)
{
    return (global const char *)x + i * (lbi_type_width(type) / 8);
}

LBI_INLINE void lbi_run_load(lbi_run *run, global const void *x, ulong first, int type)
{
    global const void *at = lbi_address(x, first, type);
    int16 bits = type == LB_F32 ? vload16(0, (global const int *)at)
                                : convert_int16(vload16(0, (global const short *)at));
    int places = lbi_fraction_width(type);
    int top = lbi_top_field(type);
    int16 field = bits >> places & top;
    int16 size = (bits & ((1 << places) - 1)) | ((field != 0) & (1 << places));
    run->digits = (size ^ bits >> 31) - (bits >> 31);
    run->exponent = field - (field == 0) - (top / 2 + places);
    run->special = field == top;
}

LBI_INLINE void lbi_lanes_empty(long16 *lanes, long *words, int exponent)
{
    long8 halves = (*lanes).lo + (*lanes).hi;
    long4 quarters = halves.lo + halves.hi;
    long sum = quarters.x + quarters.y + quarters.z + quarters.w;
    lbi_sum_add_digits(words, LBI_NARROW_LOWEST, abs(sum), exponent, sum < 0);
    *lanes = 0;
}

/* Moves what the window holds to the words of a narrow sum. */
LBI_INLINE void lbi_window_empty(lbi_window *window, long *words)
{
    lbi_lanes_empty(&window->low, words, window->exponent);
    lbi_lanes_empty(&window->high, words, window->exponent + 24);
    window->runs = 0;
}

/* Whether any lane is not 0. */
LBI_INLINE int lbi_any_lane(const int16 *lanes)
{
    int8 halves = (*lanes).lo | (*lanes).hi;
    int4 quarters = halves.lo | halves.hi;
    return (quarters.x | quarters.y | quarters.z | quarters.w) != 0;
}

/* Returns whether it took the run. */
LBI_INLINE int lbi_window_add(lbi_window *window, long *words, global const void *x,
                              global const void *y, ulong first, int products, int type)
{
    lbi_run a, b = {1, 0, 0};
    lbi_run_load(&a, x, first, type);
    if (products)
        lbi_run_load(&b, y, first, type);
    int16 exponent = a.exponent + b.exponent;
    int16 counts = (a.digits != 0) & (b.digits != 0);
    int16 special = a.special | b.special;
    int16 outside = special | (counts & (exponent - window->exponent) & ~LBI_WINDOW_PLACES);
    if (lbi_any_lane(&outside)) {
        lbi_window_empty(window, words);
        int16 sizes = (counts & exponent) | (~counts & LBI_NARROW_LOWEST);
        int8 halves = max(sizes.lo, sizes.hi);
        int4 quarters = max(halves.lo, halves.hi);
        int largest = max(max(quarters.x, quarters.y), max(quarters.z, quarters.w));
        /* Later terms may be 8 times as large. */
        window->exponent = max(largest + 3 - LBI_WINDOW_PLACES, LBI_NARROW_LOWEST);
        outside = special | (counts & (exponent - window->exponent) & ~LBI_WINDOW_PLACES);
        if (lbi_any_lane(&outside))
            return 0;
    }
    long16 shift = convert_long16((exponent - window->exponent) & LBI_WINDOW_PLACES);
    if (products && type == LB_F32) {
        long16 digits = convert_long16(a.digits) * convert_long16(b.digits);
        window->low += (digits & 0xffffff) << shift;
        window->high += digits >> 24 << shift;
    } else {
        window->low += convert_long16(a.digits * b.digits) << shift;
    }
    if (++window->runs == LBI_WINDOW_RUNS)
        lbi_window_empty(window, words);
    return 1;
}

#endif
