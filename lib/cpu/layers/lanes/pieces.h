/* The language of kernel/reduce/layers/row.h on one core. It follows f32.h or f64.h.
 *
 * A piece is one vector, so each statement of a formula becomes one loop. Its lanes hold
 * neighbouring places of one row, and a number fills them all. Or they run across neighbouring
 * rows: then a piece is one place of each, and a number has each row's own value.
 */
#ifndef LBI_CPU_LAYERS_LANES_PIECES_H
#define LBI_CPU_LAYERS_LANES_PIECES_H

#include "cursor.h"
#include "sums.h"

/* Its address reaches no call, so it stays in registers. */
typedef struct lbi_row {
    const lbi_row_options *options;
    int flags;
    int64_t length;
    const cursor *cursor;
    tally *tallies;
    /* The piece in hand. Up to `stop`, each has `count` lanes in use, and the same `ways`. */
    int64_t place, stop, stride;
    int count;
    unsigned ways;
    lbi_piece most; /* the highest rank so far */
    lbi_pass pass;
    int64_t block_end;
    block first_block, second_block;
    bool first_products, second_products;
} lbi_row;

typedef struct lbi_sums {
    lbi_number values[2];
    int count;
    uint64_t divisor;
} lbi_sums;

#define LBI_PIECES                                                                                 \
    for (row->place = row->stop = 0; row->place < row->stop || next_stretch(row, row->length);     \
         row->place += row->stride)
#define LBI_SUM_PIECES(sums, count, averages)                                                      \
    for (start_sums(row, &(sums), count, averages);                                                \
         row->place < row->stop || next_sum_stretch(row, &(sums)); row->place += row->stride)
#define LBI_KEPT(value) (has_shelf(row) ? read_lanes(shelf(row), WORKING, LBI_LANES) : (value))

LBI_INLINE lbi_number lbi_row_constant(const lbi_row *row, uint32_t bits)
{
    (void)row;
    return from_floats(lbi_bits_of(bits));
}

LBI_INLINE lbi_number lbi_row_number(const lbi_row *row, uint64_t bits)
{
    (void)row;
    return from_bits(bits);
}

#define LOWEST lbi_row_constant(NULL, LBI_F32_SIGN | LBI_F32_INF)

/* Starts on the next pieces before `end` that are alike: the whole ones, or the last. */
LBI_INLINE bool next_stretch(lbi_row *row, int64_t end)
{
    const cursor *c = row->cursor;
    int64_t rest = end - row->place;
    if (rest <= 0)
        return false;
    row->count = c->across ? c->rows : lanes_within(rest);
    row->stop = c->across || rest < LBI_LANES ? end : end - rest % LBI_LANES;
    row->ways = row->count == LBI_LANES ? c->ways : 0;
    return true;
}

LBI_INLINE lbi_mask lanes_before(int count)
{
#if LBI_LANES == 1
    return count > 0;
#else
    return lane_numbers() < count;
#endif
}

LBI_INLINE lbi_piece in_use(const lbi_row *row, lbi_piece a, lbi_number otherwise)
{
    return LBI_RARELY(row->count < LBI_LANES) ? chosen(lanes_before(row->count), a, otherwise) : a;
}

LBI_INLINE bool lbi_row_has(const lbi_row *row, int view)
{
    return row->cursor->plan->types[view] != LBI_ABSENT;
}

LBI_INLINE char *in_hand(const lbi_row *row, int view)
{
    return row->cursor->first[view] + row->place * row->cursor->place_bytes[view];
}

LBI_INLINE lbi_piece lbi_row_load(const lbi_row *row, int view)
{
    if (!LBI_RARELY(!(row->ways & WAY(DENSE, view))))
        return read_lanes(in_hand(row, view), WORKING, LBI_LANES);
    if (row->ways & WAY(REPEATED, view))
        return read_one(in_hand(row, view));
    if (WORKING == LB_F32 && row->ways & WAY(DENSE_BF16, view))
        return read_lanes(in_hand(row, view), LB_BF16, LBI_LANES);
    if (WORKING == LB_F32 && row->ways & WAY(DENSE_F16, view))
        return read_lanes(in_hand(row, view), LB_F16, LBI_LANES);
    return load_piece(row->cursor, view, row->place, row->count);
}

LBI_INLINE void lbi_row_store(const lbi_row *row, int view, lbi_piece a)
{
    if (!LBI_RARELY(!(row->ways & WAY(DENSE, view))))
        write_lanes(in_hand(row, view), WORKING, a);
    else if (WORKING == LB_F32 && row->ways & WAY(DENSE_BF16, view))
        write_lanes(in_hand(row, view), LB_BF16, a);
    else if (WORKING == LB_F32 && row->ways & WAY(DENSE_F16, view))
        write_lanes(in_hand(row, view), LB_F16, a);
    else
        store_piece(row->cursor, view, row->place, row->count, a);
}

LBI_INLINE lbi_number lbi_row_get(const lbi_row *row, int view, int64_t offset)
{
    const cursor *c = row->cursor;
    return gathered(address(c, view, offset), c->plan->types[view],
                    c->across ? c->lane_steps[view] : 0, c->across ? c->rows : LBI_LANES);
}

LBI_INLINE void lbi_row_put(const lbi_row *row, int view, int64_t offset, lbi_number a)
{
    const cursor *c = row->cursor;
    scatter(address(c, view, offset), c->plan->types[view], c->lane_steps[view], c->rows, a);
}

LBI_INLINE int64_t lbi_row_place(const lbi_row *row, int view, int64_t place)
{
    return place * row->cursor->plan->along.strides[view][0];
}

LBI_INLINE int64_t lbi_row_integer(const lbi_row *row, int view)
{
    const int64_t *integers = row->cursor->plan->data[view];
    return integers ? integers[row->cursor->offsets[view]] : row->cursor->offsets[view];
}

LBI_INLINE bool has_shelf(const lbi_row *row)
{
    return !LBI_RARELY(row->place >= row->cursor->kept_places);
}

LBI_INLINE char *shelf(const lbi_row *row)
{
    return row->cursor->kept + row->place * row->cursor->kept_place_bytes;
}

LBI_INLINE void lbi_row_keep(const lbi_row *row, lbi_piece a)
{
    if (has_shelf(row))
        memcpy(shelf(row), &a, sizeof a);
}

LBI_INLINE lbi_piece lbi_row_if_equal(const lbi_row *row, lbi_piece a, lbi_number b, lbi_piece then,
                                      lbi_piece otherwise)
{
    (void)row;
    return chosen(differ(a, b), otherwise, then);
}

/* The lanes whose places lie before that one. */
LBI_INLINE lbi_mask places_before(const lbi_row *row, int64_t place)
{
    return lanes_before(place < row->place ? 0 : lanes_within(place - row->place));
}

LBI_INLINE lbi_piece lbi_row_if_within(const lbi_row *row, int64_t first, int64_t last,
                                       lbi_piece then, lbi_piece otherwise)
{
    if (first <= row->place && last >= row->place + LBI_LANES - 1)
        return then;
    if (last < row->place || first >= row->place + LBI_LANES)
        return otherwise;
    return chosen(places_before(row, last + 1) & (places_before(row, first) == 0), then, otherwise);
}

LBI_COLD lbi_mask dropped(lbi_dice dice, int64_t place)
{
    lbi_u32 words[LBI_LANES + 3];
    for (int i = 0; i < LBI_LANES; i += 4) {
        lbi_random thrown = lbi_dice_throw(dice, place - place % 4 + i);
        memcpy(words + i, thrown.words, sizeof thrown.words);
    }
    lbi_bits all = lbi_load(words + (LBI_LANES == 1 ? place % 4 : 0));
    return dice.threshold ? all <= (lbi_u32)(dice.threshold - 1) : lanes_before(0);
}

LBI_INLINE lbi_piece lbi_row_unless_dropped(const lbi_row *row, lbi_dice dice, lbi_piece value)
{
    return chosen(dropped(dice, row->place), from_bits(0), value);
}

LBI_INLINE lbi_number lbi_row_greater(lbi_row *row, lbi_number m, lbi_piece a)
{
    row->most = higher_rank(row->most, rank_of(in_use(row, a, LOWEST)));
    return m;
}

LBI_INLINE lbi_number lbi_row_greatest(lbi_row *row, lbi_number m)
{
    lbi_piece most = higher_rank(row->most, rank_of(m));
    row->most = rank_of(LOWEST);
    if (!row->cursor->across) {
        FOR_EACH_PARTNER (distance) {
            most = higher_rank(most, partner_piece(most, distance));
        }
    }
    return of_rank(most);
}

LBI_INLINE bool is_quick(const lbi_row *row)
{
    return WORKING == LB_F32 && !LBI_RARELY(row->pass != LBI_QUICK);
}

LBI_INLINE void start_blocks(lbi_row *row)
{
    row->block_end = lbi_least(row->place + BLOCK_PIECES * row->stride, row->length);
    row->first_block = row->second_block = empty_block(PLAIN);
}

LBI_INLINE void start_sums(lbi_row *row, lbi_sums *sums, int count, bool averages)
{
    *sums = (lbi_sums){.count = count, .divisor = averages ? (uint64_t)row->length : 1};
    bool estimates = row->cursor->estimates && row->length > 0 && row->length <= INT64_C(1) << 53;
    row->pass = !estimates ? LBI_EXACTLY : WORKING == LB_F32 ? LBI_QUICK : LBI_CAREFUL;
    for (int i = 0; i < count; i++) {
        row->tallies[i].fresh = true;
        if (LBI_RARELY(!estimates))
            start_exactly(row->tallies + i, row->cursor, true);
    }
    row->place = row->stop = 0;
    start_blocks(row);
}

/* Returns whether that has settled the sums. */
LBI_INLINE bool end_blocks(lbi_row *row, lbi_sums *sums)
{
    const bool across = row->cursor->across;
    const block a = row->first_block;
    const block b = row->second_block;
    if (!across && row->length <= BLOCK_PIECES * LBI_LANES &&
        rounds_at_once(a, row->first_products, sums->divisor, &sums->values[0]) &&
        (sums->count < 2 ||
         rounds_at_once(b, row->second_products, sums->divisor, &sums->values[1])))
        return true;
    take_block(row->tallies, across, row->first_products, a.hi, a.size, a.least);
    if (sums->count > 1)
        take_block(row->tallies + 1, across, row->second_products, b.hi, b.size, b.least);
    return false;
}

LBI_INLINE lbi_number result_of(const lbi_row *row, int which)
{
    const void *results = row->tallies[which].results;
    return row->cursor->across ? read_lanes(results, WORKING, row->cursor->rows)
                               : read_one(results);
}

/* Goes on within a block, to the next block, or to the start of the next pass. */
LBI_INLINE bool next_sum_stretch(lbi_row *row, lbi_sums *sums)
{
    while (!next_stretch(row, row->block_end)) {
        if (is_quick(row) && end_blocks(row, sums))
            return false;
        if (row->place >= row->length) {
            bool settled = true;
            for (int i = 0; i < sums->count; i++)
                settled &= settle(row->tallies + i, row->cursor, row->pass, sums->divisor);
            if (!LBI_RARELY(!settled)) {
                sums->values[0] = result_of(row, 0);
                sums->values[1] = sums->count > 1 ? result_of(row, 1) : sums->values[0];
                return false;
            }
            row->pass++;
            for (int i = 0; row->pass == LBI_EXACTLY && i < sums->count; i++)
                start_exactly(row->tallies + i, row->cursor, false);
            row->place = 0;
        }
        start_blocks(row);
    }
    return true;
}

LBI_INLINE void add_to_sum(lbi_row *row, int which, bool products, lbi_piece a, lbi_piece b)
{
    a = in_use(row, a, from_bits(0));
    b = in_use(row, b, from_bits(0));
    if (!is_quick(row)) {
        take_terms(row->tallies + which, row->cursor, row->pass, products, a, b);
    } else if (which) {
        row->second_block = add_lanes(row->second_block, products, a, b);
        row->second_products = products;
    } else {
        row->first_block = add_lanes(row->first_block, products, a, b);
        row->first_products = products;
    }
}

LBI_INLINE void lbi_sums_add(lbi_row *row, lbi_sums *sums, int which, lbi_piece a)
{
    (void)sums;
    add_to_sum(row, which, false, a, a);
}

LBI_INLINE void lbi_sums_add_products(lbi_row *row, lbi_sums *sums, int which, lbi_piece a,
                                      lbi_piece b)
{
    (void)sums;
    add_to_sum(row, which, true, a, b);
}

#endif
