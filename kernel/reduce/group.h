/* An exact sum by the work-items of one group. OpenCL C.
 *
 * Method   Each item sums its own share, in runs of 16 elements. OpenCL 1.2 has atomics only on 32
 *          bits, so the items then add their sums to local memory as digits from -2^15 to 2^15.
 *          That serves groups of up to 65,535 items.
 */
#ifndef LBI_REDUCE_GROUP_H
#define LBI_REDUCE_GROUP_H

#include <lastbit/kernel/reduce/group_doubles.h>
#include <lastbit/kernel/reduce/total.h>

/* Two digits for each word of a wide sum, and then what is special. */
#define LBI_GROUP_SPECIAL (2 * LBI_WIDE_WORDS)
#define LBI_GROUP_SCRATCH (LBI_GROUP_SPECIAL + 1)

LBI_INLINE uint lbi_item(void)
{
    return (uint)(get_local_id(0) +
                  get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2)));
}

LBI_INLINE uint lbi_items(void)
{
    return (uint)(get_local_size(0) * get_local_size(1) * get_local_size(2));
}

/* Where the share of this group starts, or with `later` 1 that of the next. */
LBI_INLINE ulong lbi_share_start(ulong n, uint later)
{
    ulong runs = n / LBI_RUN / get_num_groups(0) + 1;
    return min(n, (ulong)(get_group_id(0) + later) * runs * LBI_RUN);
}

LBI_INLINE long lbi_gathered_word(local const int *digits, int i)
{
    return i < 0 ? 0 : digits[2 * i] + 65536 * (long)digits[2 * i + 1];
}

/* Sets `total` to the sum of all items' words. */
LBI_INLINE void lbi_group_gather(local long *total, local int *digits, const long *words, int count,
                                 int lowest, int special)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = lbi_item(); i < LBI_GROUP_SCRATCH; i += lbi_items())
        digits[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    long rest = 0;
    for (int i = 0; i < 2 * count; i++) {
        rest += i % 2 ? 0 : words[i / 2];
        int digit = (short)rest;
        rest = (rest - digit) >> 16;
        if (digit)
            atomic_add(digits + (lowest - LBI_WIDE_LOWEST) / 16 + i, digit);
    }
    special |= lbi_overflow_of(rest);
    if (special)
        atomic_or(digits + LBI_GROUP_SPECIAL, special);
    barrier(CLK_LOCAL_MEM_FENCE);
    /* One step of carrying leaves each word below 2^32. */
    for (int i = (int)lbi_item(); i < LBI_WIDE_WORDS; i += (int)lbi_items()) {
        long word = lbi_gathered_word(digits, i);
        total[i] = (int)word + ((lbi_gathered_word(digits, i - 1) + 0x80000000L) >> 32);
    }
    if (lbi_item() == 0) {
        long last = lbi_gathered_word(digits, LBI_WIDE_WORDS - 1);
        int met = digits[LBI_GROUP_SPECIAL] | lbi_overflow_of(last - (int)last);
        total[LBI_TOTAL_PLUS] = (met & LBI_PLUS_INFINITY) != 0;
        total[LBI_TOTAL_MINUS] = (met & LBI_MINUS_INFINITY) != 0;
        total[LBI_TOTAL_LOAD] = 1;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

LBI_INLINE ulong lbi_load_bits(global const void *x, ulong i, int type)
{
    global const void *at = lbi_address(x, i, type);
    if (type == LB_F64)
        return *(global const ulong *)at;
    return type == LB_F32 ? *(global const uint *)at : *(global const ushort *)at;
}

/* Adds this item's share to `words`, which it first clears. Returns what is special in it. */
LBI_INLINE int lbi_item_sum(long *words, int count, int lowest, ulong n, global const void *x,
                            global const void *y, int products, int type)
{
    for (int i = 0; i < count; i++)
        words[i] = 0;
    lbi_window window = {0, 0, lowest, 0};
    int special = 0;
    uint runs = 0;
    ulong step = (ulong)lbi_items() * LBI_RUN;
    for (ulong first = (ulong)lbi_item() * LBI_RUN; first < n; first += step, runs++) {
        ulong end = min(n, first + LBI_RUN), last = first + (LBI_BLOCK_RUNS - 1) * step;
        if (runs % (1 << 24) == 0)
            lbi_sum_carry(words, count, 1);
        if (type != LB_F64 && runs % LBI_BLOCK_RUNS == 0 && last + LBI_RUN <= n &&
            lbi_doubles_add(words, x, y, first, step, products, type)) {
            first = last;
            runs += LBI_BLOCK_RUNS - 1;
            continue;
        }
        if (type != LB_F64 && end - first == LBI_RUN &&
            lbi_window_add(&window, words, x, y, first, products, type))
            continue;
        LBI_LOOP
        for (ulong i = first; i < end; i++) {
            ulong bits = lbi_load_bits(x, i, type);
            special |=
                products ? lbi_sum_add_product(words, lowest, bits, lbi_load_bits(y, i, type), type)
                         : lbi_sum_add(words, lowest, bits, type);
        }
    }
    if (type != LB_F64)
        lbi_window_empty(&window, words);
    lbi_sum_carry(words, count, 1);
    return special;
}

LBI_INLINE void lbi_group_sum(local long *total, local int *digits, ulong n, global const void *x,
                              global const void *y, int products, int type)
{
    /* Each call keeps one of these two, since the type is a constant. */
    long wide[LBI_WIDE_WORDS], narrow[LBI_NARROW_WORDS];
    long *words = type == LB_F64 ? wide : narrow;
    int count = type == LB_F64 ? LBI_WIDE_WORDS : LBI_NARROW_WORDS;
    int lowest = type == LB_F64 ? LBI_WIDE_LOWEST : LBI_NARROW_LOWEST;
    int special = lbi_item_sum(words, count, lowest, n, x, y, products, type);
    lbi_group_gather(total, digits, words, count, lowest, special);
}

LBI_INLINE void lbi_group_merge(local long *total, local int *digits, ulong n,
                                global const long *parts)
{
    long own[LBI_TOTAL_WORDS];
    for (int i = 0; i < LBI_TOTAL_WORDS; i++)
        own[i] = 0;
    for (ulong part = lbi_item(); part < n; part += lbi_items()) {
        for (int i = 0; i < LBI_TOTAL_WORDS; i++)
            own[i] += parts[part * LBI_TOTAL_WORDS + i];
        lbi_total_count(own, 0, 0);
    }
    lbi_group_gather(total, digits, own, LBI_WIDE_WORDS, LBI_WIDE_LOWEST, lbi_total_special(own));
}

LBI_INLINE void lbi_group_store(global long *to, local const long *total)
{
    for (uint i = lbi_item(); i < LBI_TOTAL_WORDS; i += lbi_items())
        to[i] = total[i];
}

#endif
