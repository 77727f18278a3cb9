/* Adding rows of terms to guesses. */
#include "own.h"
#include "quick.h"

/* A line's block has two sums, each of half as many steps. The rest of DEPTH is for joining them,
 * for a short step at each end, and for gathering the lanes. */
#define LINE_BLOCK ((int64_t)DEPTH * LBI_LANES)

/* The rows that are read side by side. More would not share a set of the first cache. */
#define ROWS_AT_ONCE 8

typedef struct {
    const char *x, *y;
} place;

LBI_INLINE place place_in(const lbi_rows *rows, form terms, int64_t row, int64_t column)
{
    place at = {lbi_element(rows->first[0], terms.type, row * rows->steps[0] + column), NULL};
    if (terms.products)
        at.y = terms.squares
                   ? at.x
                   : lbi_element(rows->first[1], terms.type, row * rows->steps[1] + column);
    return at;
}

LBI_INLINE int operands_of(form terms)
{
    return terms.products && !terms.squares ? 2 : 1;
}

/* The element may lie outside the operands. */
LBI_INLINE void fetch(form terms, const lbi_rows *rows, int64_t row, int64_t column)
{
    for (int i = 0; i < operands_of(terms) && LBI_LANES > 1; i++) {
        int64_t offset = (row * rows->steps[i] + column) * lbi_type_bytes(terms.type);
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        __builtin_prefetch((const void *)((uintptr_t)rows->first[i] + (uintptr_t)offset), 0, 2);
    }
}

LBI_INLINE block quick_step(block sum, form terms, const lbi_rows *rows, int64_t row,
                            int64_t column, int count)
{
    place at = place_in(rows, terms, row, column);
    return add_quickly(sum, terms, at.x, at.y, count);
}

LBI_INLINE guess careful_step(guess sum, form terms, const lbi_rows *rows, int64_t row,
                              int64_t column, int count)
{
    place at = place_in(rows, terms, row, column);
    return add_terms(sum, terms.type, at.x, at.y, count);
}

LBI_INLINE block line_block(form terms, const lbi_rows *rows, int64_t row, int64_t from, int64_t to)
{
    block sum = empty_block(terms);
    int64_t i = from;
    if (LBI_LANES >= 8 && to - from >= 32 * LBI_LANES) {
        /* Loads that straddle two cache lines are slower. */
        uintptr_t element =
            (uintptr_t)place_in(rows, terms, row, i).x / (uintptr_t)lbi_type_bytes(terms.type);
        int head = (int)(-element % LBI_LANES);
        if (head)
            sum = quick_step(sum, terms, rows, row, i, head);
        i += head;
    }
    if (terms.type != LB_F64 && to - from >= 2 * LBI_LANES) {
        block second = empty_block(terms);
        for (; i + 2 * LBI_LANES <= to; i += 2 * LBI_LANES) {
            sum = quick_step(sum, terms, rows, row, i, LBI_LANES);
            second = quick_step(second, terms, rows, row, i + LBI_LANES, LBI_LANES);
        }
        sum = joined(sum, second);
    }
    for (; i + LBI_LANES <= to; i += LBI_LANES)
        sum = quick_step(sum, terms, rows, row, i, LBI_LANES);
    return i < to ? quick_step(sum, terms, rows, row, i, (int)(to - i) % LBI_LANES) : sum;
}

LBI_INLINE guess all_lanes(guess sum)
{
    FOR_EACH_PARTNER (distance)
        sum = merged(sum, (guess){partner(sum.hi, distance), partner(sum.lo, distance),
                                  partner(sum.lost, distance)});
    return sum;
}

LBI_INLINE guess quick_line(form terms, const lbi_rows *rows, int64_t row)
{
    if (terms.type != LB_F64 && rows->length <= LINE_BLOCK) {
        block sum = line_block(terms, rows, row, 0, rows->length);
        FOR_EACH_PARTNER (distance)
            sum = joined(sum, (block){.hi = partner(sum.hi, distance),
                                      .size = partner_bits(sum.size, distance),
                                      .least = partner_bits(sum.least, distance)});
        return guess_of(sum, terms);
    }
    guess total = no_guess();
    for (int64_t from = 0; from < rows->length; from += LINE_BLOCK) {
        block sum = line_block(terms, rows, row, from, lbi_least(from + LINE_BLOCK, rows->length));
        total = from ? add_block(total, sum, terms) : guess_of(sum, terms);
    }
    return all_lanes(total);
}

LBI_INLINE guess careful_line(form terms, const lbi_rows *rows, int64_t row)
{
    guess sum = no_guess();
    for (int64_t i = 0; i < rows->length; i += LBI_LANES)
        sum = careful_step(sum, terms, rows, row, i, lanes_within(rows->length - i));
    return all_lanes(sum);
}

LBI_INLINE void along(lbi_tile tile, bool fresh, lbi_pass pass, form terms, lbi_rows rows)
{
    for (int64_t i = 0; i < rows.count; i++) {
        guess sum = pass == LBI_QUICK ? quick_line(terms, &rows, i) : careful_line(terms, &rows, i);
        if (!fresh)
            sum = merged(sum, spread_guess(&tile, i));
        store_first_guess(&tile, i, sum);
    }
}

/* A column's block, between two groups of rows. Only the parts in use are moved. */
LBI_INLINE void copy_block(block *to, const block *from, form terms)
{
    lbi_store_f64(&to->hi, from->hi);
    if (terms.type == LB_F64) {
        lbi_store_f64(&to->lo, from->lo);
        lbi_store_f64(&to->spread, from->spread);
    }
    if (keeps_size(terms))
        to->size = from->size;
    if (keeps_least(terms))
        to->least = from->least;
}

LBI_INLINE block column_block(block sum, form terms, const lbi_rows *rows, int64_t from, int64_t to,
                              int64_t column)
{
    int64_t rest = rows->length - column;
    /* The processor does not foresee the next rows, nor after the last, the next tile. */
    bool last = to == rows->count;
    int64_t ahead = last ? 0 : to - from;
    int64_t later = last ? rows->length : 0;
    for (int64_t row = from; rest >= LBI_LANES && row < to; row++) {
        fetch(terms, rows, ahead + row, column + later);
        sum = quick_step(sum, terms, rows, row, column, LBI_LANES);
    }
    for (int64_t row = from; rest < LBI_LANES && row < to; row++)
        sum = quick_step(sum, terms, rows, row, column, (int)rest);
    return sum;
}

LBI_INLINE void quick_down(lbi_tile tile, bool fresh, form terms, lbi_rows rows, block *open)
{
    int64_t group =
        rows.length <= 2 * LBI_MOST_LANES ? DEPTH / 2 : ROWS_AT_ONCE / operands_of(terms);
    for (int64_t from = 0; from < rows.count; from += group) {
        int64_t to = lbi_least(from + group, rows.count);
        for (int64_t i = 0; i < rows.length; i += LBI_LANES) {
            block sum = empty_block(terms);
            if (from % DEPTH)
                copy_block(&sum, &open[i / LBI_LANES], terms);
            sum = column_block(sum, terms, &rows, from, to, i);
            if (to % DEPTH && to < rows.count)
                copy_block(&open[i / LBI_LANES], &sum, terms);
            else if (fresh && to <= DEPTH)
                store_guess(&tile, i, guess_of(sum, terms));
            else
                store_guess(
                    &tile, i,
                    add_block(load_guess(&tile, i, lanes_within(rows.length - i)), sum, terms));
        }
    }
}

static void careful_down(lbi_tile tile, bool fresh, form terms, lbi_rows rows)
{
    for (int64_t from = 0; from < rows.count; from += ROWS_AT_ONCE)
        for (int64_t i = 0; i < rows.length; i += LBI_LANES) {
            int count = lanes_within(rows.length - i);
            guess sum = fresh && !from ? no_guess() : load_guess(&tile, i, count);
            for (int64_t row = from; row < lbi_least(from + ROWS_AT_ONCE, rows.count); row++)
                sum = careful_step(sum, terms, &rows, row, i, count);
            store_guess(&tile, i, sum);
        }
}

/* The quick loops are built for each form. The careful ones can afford to ask at each step. */
#define QUICK_LOOPS(name, ...)                                                                     \
    static void name##_along(const lbi_tile *tile, bool fresh, const lbi_rows *rows)               \
    {                                                                                              \
        along(*tile, fresh, LBI_QUICK, (form){__VA_ARGS__}, *rows);                                \
    }                                                                                              \
    static void name##_down(const lbi_tile *tile, bool fresh, const lbi_rows *rows)                \
    {                                                                                              \
        block open[LBI_TILE_WIDTH / LBI_LANES];                                                    \
        quick_down(*tile, fresh, (form){__VA_ARGS__}, *rows, open);                                \
    }
#define QUICK_TYPE(name, type)                                                                     \
    QUICK_LOOPS(name##_sum, type, false, false)                                                    \
    QUICK_LOOPS(name##_dot, type, true, false)                                                     \
    QUICK_LOOPS(name##_squares, type, true, true)
#define QUICK_ROW(name, type)                                                                      \
    [type] = {{name##_sum_along, name##_sum_down},                                                 \
              {name##_dot_along, name##_dot_down},                                                 \
              {name##_squares_along, name##_squares_down}},
#define EACH_TYPE(X) X(f32, LB_F32) X(f16, LB_F16) X(bf16, LB_BF16) X(f64, LB_F64)

EACH_TYPE(QUICK_TYPE)

static const struct {
    void (*along)(const lbi_tile *tile, bool fresh, const lbi_rows *rows);
    void (*down)(const lbi_tile *tile, bool fresh, const lbi_rows *rows);
} quick[][3] = {EACH_TYPE(QUICK_ROW)};

LBI_INLINE form form_of(const lbi_rows *rows)
{
    return (form){rows->type, rows->first[1] != NULL,
                  rows->first[1] == rows->first[0] && rows->steps[1] == rows->steps[0]};
}

LBI_COLD void careful_along(const lbi_tile *tile, bool fresh, const lbi_rows *rows)
{
    along(*tile, fresh, LBI_CAREFUL, form_of(rows), *rows);
}

static void add_along(const lbi_tile *tile, bool fresh, lbi_pass pass, const lbi_rows *rows)
{
    form terms = form_of(rows);
    if (pass == LBI_QUICK)
        quick[terms.type][terms.products + terms.squares].along(tile, fresh, rows);
    else
        careful_along(tile, fresh, rows);
}

static void add_down(const lbi_tile *tile, bool fresh, lbi_pass pass, const lbi_rows *rows)
{
    form terms = form_of(rows);
    if (pass == LBI_QUICK)
        quick[terms.type][terms.products + terms.squares].down(tile, fresh, rows);
    else
        careful_down(*tile, fresh, terms, *rows);
}

static void merge(const lbi_tile *tile, const lbi_tile *other, int width)
{
    for (int i = 0; i < width; i += LBI_LANES) {
        int count = lanes_within(width - i);
        store_guess(tile, i, merged(load_guess(tile, i, count), load_guess(other, i, count)));
    }
}

const lbi_sum_loops LBI_OWN(_sum_loops) = {add_along, add_down, merge, LBI_OWN(_round_tile),
                                           LBI_OWN(_extract)};
