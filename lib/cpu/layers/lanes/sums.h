/* A row's sums, in the passes of reduce/loops.h. Only the quick pass, which f64 leaves out, keeps
 * its blocks in registers. It follows cursor.h. */
#ifndef LBI_CPU_LAYERS_LANES_SUMS_H
#define LBI_CPU_LAYERS_LANES_SUMS_H

#include "../../reduce/loops/own.h"
#include "../../reduce/loops/quick.h"

/* The pieces of a block. Joining its lanes takes four more additions. */
#define BLOCK_PIECES (DEPTH - 4)

#define PLAIN ((form){LB_F32, false, false})
#define PRODUCTS ((form){LB_F32, true, false})

/* One sum of each row in hand. Along a row, the lanes share it. */
typedef struct tally {
    _Alignas(64) double numbers[3][LBI_LANES];
    double results[LBI_LANES]; /* in the working type */
    bool fresh;                /* its guess is zero, whatever `numbers` hold */
    int open;
    uint16_t unsure[LBI_LANES];
    lbi_exact exact[LBI_LANES];
} tally;

LBI_INLINE lbi_tile tile_of(tally *t)
{
    return (lbi_tile){t->numbers[0], t->numbers[1], t->numbers[2]};
}

LBI_INLINE guess guess_in(tally *t)
{
    if (t->fresh)
        return no_guess();
    return (guess){lbi_load_f64(t->numbers[0]), lbi_load_f64(t->numbers[1]),
                   lbi_load_f64(t->numbers[2])};
}

LBI_INLINE void keep_guess(tally *t, guess sum)
{
    lbi_tile tile = tile_of(t);
    store_guess(&tile, 0, sum);
    t->fresh = false;
}

LBI_INLINE block add_lanes(block sum, bool products, lbi_piece a, lbi_piece b)
{
#if LBI_WORKING_BITS == 32
    sum = add_floats(sum, products ? PRODUCTS : PLAIN, a, b, lbi_widen(a), lbi_widen(b));
#else
    (void)products, (void)a, (void)b;
#endif
    return sum;
}

LBI_INLINE block with_lanes_joined(block sum)
{
    FOR_EACH_PARTNER (distance) {
        sum = joined(sum, (block){.hi = partner(sum.hi, distance),
                                  .size = partner_bits(sum.size, distance),
                                  .least = partner_bits(sum.least, distance)});
    }
    return sum;
}

LBI_COLD void take_block(tally *t, bool across, bool products, lbi_wide hi, lbi_bits size,
                         lbi_bits least)
{
    block sum = {.hi = hi, .size = size, .least = least};
    sum = across ? sum : with_lanes_joined(sum);
    guess part = products ? guess_of(sum, PRODUCTS) : guess_of(sum, PLAIN);
    keep_guess(t, t->fresh ? part : merged(guess_in(t), part));
}

/* A shorter test, for a row that is one block. Returns whether it settles the result. The reach is
 * about twice the error of quick.h, which leaves room for the three roundings of each end. */
LBI_INLINE bool rounds_at_once(block sum, bool products, uint64_t divisor, lbi_number *result)
{
    sum = with_lanes_joined(sum);
    lbi_wide reach = lbi_wide_mad(lbi_widen(sum.size), lbi_wide_of(0x1p-45),
                                  lbi_wide_of(products ? 0x1p-175 : 0));
    lbi_wide scale = lbi_wide_div(lbi_wide_of(1), lbi_wide_of((double)(int64_t)divisor));
    lbi_bits low = lbi_narrow(lbi_wide_mul(lbi_wide_sub(sum.hi, reach), scale));
    lbi_bits high = lbi_narrow(lbi_wide_mul(lbi_wide_add(sum.hi, reach), scale));
    *result = from_floats(low);
    return !lbi_any((low != high) | lbi_f32_beyond(low, LBI_F32_INF));
}

/* The later passes. The lanes that have no term hold zeros. */
LBI_COLD void take_terms(tally *t, const cursor *c, lbi_pass pass, bool products, lbi_piece a,
                         lbi_piece b)
{
    lbi_piece x[] = {a, b};
    if (pass == LBI_CAREFUL) {
        keep_guess(t, add_terms(guess_in(t), WORKING, x, products ? x + 1 : NULL, LBI_LANES));
        return;
    }
    for (int i = 0; i < t->open; i++) {
        lbi_line first = {lbi_element(x, WORKING, t->unsure[i]), WORKING, 1};
        lbi_line second = {lbi_element(x + 1, WORKING, t->unsure[i]), WORKING, 1};
        if (products)
            lbi_exact_add_products(t->exact + i, c->across ? 1 : LBI_LANES, first, second);
        else
            lbi_exact_add(t->exact + i, c->across ? 1 : LBI_LANES, first);
    }
}

/* Readies the exact sums of the rows that are unsure, or else of all. */
LBI_COLD void start_exactly(tally *t, const cursor *c, bool all)
{
    t->open = all ? c->rows : t->open;
    for (int i = 0; i < t->open; i++) {
        t->unsure[i] = all ? (uint16_t)i : t->unsure[i];
        lbi_exact_start(t->exact + i, WORKING == LB_F64);
    }
}

/* Writes the results that a pass has settled. Returns whether that is all of them. */
LBI_COLD bool settle(tally *t, const cursor *c, lbi_pass pass, uint64_t divisor)
{
    if (pass == LBI_EXACTLY) {
        for (int i = 0; i < t->open; i++)
            lbi_exact_store(t->exact + i, divisor, WORKING,
                            lbi_element(t->results, WORKING, t->unsure[i]));
        return true;
    }
    if (pass == LBI_CAREFUL && !c->across) {
        guess sum = guess_in(t);
        FOR_EACH_PARTNER (distance) {
            sum = merged(sum, (guess){partner(sum.hi, distance), partner(sum.lo, distance),
                                      partner(sum.lost, distance)});
        }
        keep_guess(t, sum);
    }
    lbi_tile tile = tile_of(t);
    t->open = LBI_OWN(_round_tile)(&tile, c->rows, &(lbi_results){t->results, WORKING, 1, divisor},
                                   t->unsure);
    t->fresh = true;
    return !t->open;
}

#endif
