/* A shorter cut for 16 runs of terms up to f32, where doubles can be trusted. OpenCL C.
 *
 * Method   A term is exact as a double, and has at most 24 digits; a product of floats is split
 *          into two such halves. If the terms' exponents lie from e to e + 21, each sum of up to
 *          256 halves is a multiple of 2^(e - 23) below 2^(e + 30), or 2^-24 times that. So it fits
 *          in 53 digits, in any order. Any other block is refused.
 * Error    None.
 */
#ifndef LBI_REDUCE_GROUP_DOUBLES_H
#define LBI_REDUCE_GROUP_DOUBLES_H

#include <lastbit/kernel/reduce/group_window.h>

#define LBI_BLOCK_RUNS 16

#if LBI_USE_WIDE

LBI_INLINE void lbi_doubles_load(double16 *run, global const void *x, ulong first, int type)
{
    global const void *at = lbi_address(x, first, type);
    *run = convert_double16(
        type == LB_F32   ? vload16(0, (global const float *)at)
        : type == LB_F16 ? vload_half16(0, (global const half *)at)
                         : as_float16(convert_uint16(vload16(0, (global const ushort *)at)) << 16));
}

LBI_INLINE void lbi_doubles_empty(const double16 *lanes, long *words)
{
    double8 halves = (*lanes).lo + (*lanes).hi;
    double4 quarters = halves.lo + halves.hi;
    ulong bits = as_ulong(quarters.x + quarters.y + quarters.z + quarters.w);
    if (bits << 1)
        lbi_sum_add(words, LBI_NARROW_LOWEST, bits, LB_F64);
}

/* The runs start `step` apart. Returns whether it took them. */
LBI_INLINE int lbi_doubles_add(long *words, global const void *x, global const void *y, ulong first,
                               ulong step, int products, int type)
{
    double16 high = 0, low = 0;
    uint16 most = 0, least = ~0U;
    for (int i = 0; i < LBI_BLOCK_RUNS; i++, first += step) {
        double16 term, factor;
        lbi_doubles_load(&term, x, first, type);
        if (products) {
            lbi_doubles_load(&factor, y, first, type);
            term *= factor;
        }
        /* The high word without its sign. Less 1, that of a zero is the largest. */
        uint16 size = convert_uint16(as_ulong16(term) >> 31);
        most = max(most, size);
        least = min(least, size - 1);
        double16 top = as_double16(as_ulong16(term) & -(1UL << 29));
        high += products && type == LB_F32 ? top : term;
        low += term - top;
    }
    uint8 tops = max(most.lo, most.hi), bottoms = min(least.lo, least.hi);
    uint4 top = max(tops.lo, tops.hi), bottom = min(bottoms.lo, bottoms.hi);
    int top_field = (int)(max(max(top.x, top.y), max(top.z, top.w)) >> 21);
    int bottom_field = (int)(min(min(bottom.x, bottom.y), min(bottom.z, bottom.w)) >> 21);
    /* The last digit of a sum, as a double, may lie 47 + 52 places below the least exponent. */
    if (top_field == 2047 || top_field - bottom_field > 21 ||
        bottom_field - 1023 - 99 < LBI_NARROW_LOWEST)
        return 0;
    lbi_doubles_empty(&high, words);
    if (products && type == LB_F32)
        lbi_doubles_empty(&low, words);
    return 1;
}

#else

#define lbi_doubles_add(words, x, y, first, step, products, type) 0

#endif
#endif
