/* Arithmetic and choices on pieces. This file works on bits, so no compiler flag changes it. */
#include "pieces.h"

#include <lastbit/lastbit.h>

#include "../reduce/line.h"

/* The loops, for each width of a number. NOLINTBEGIN(bugprone-macro-parentheses) */
#define LOOPS(width, INFINITE)                                                                     \
    static void fill_##width(int64_t count, uint64_t bits, uint##width##_t *out)                   \
    {                                                                                              \
        for (int64_t i = 0; i < count; i++)                                                        \
            out[i] = (uint##width##_t)bits;                                                        \
    }                                                                                              \
    static void choose_##width(int64_t count, const uint##width##_t *a, uint64_t bits,             \
                               const uint##width##_t *then, const uint##width##_t *otherwise,      \
                               uint##width##_t *restrict out)                                      \
    {                                                                                              \
        uint##width##_t b = (uint##width##_t)bits;                                                 \
        uint##width##_t compared = b << 1 ? UINT##width##_MAX : INT##width##_MAX;                  \
        for (int64_t i = 0; i < count; i++) {                                                      \
            uint##width##_t equal = -(uint##width##_t) !((a[i] ^ b) & compared);                   \
            out[i] = (then[i] & equal) | (otherwise[i] & ~equal);                                  \
        }                                                                                          \
    }                                                                                              \
    /* Numbers order as these integers do, and the map is its own inverse. */                      \
    static int##width##_t rank_##width(int##width##_t bits)                                        \
    {                                                                                              \
        return bits ^ (bits >> (width - 1) & INT##width##_MAX);                                    \
    }                                                                                              \
    static uint64_t greatest_##width(int64_t count, const int##width##_t *a, uint64_t bits)        \
    {                                                                                              \
        int##width##_t most = rank_##width((int##width##_t)bits);                                  \
        for (int64_t i = 0; i < count; i++) {                                                      \
            int##width##_t rank = a[i] > INFINITE ? INT##width##_MIN : rank_##width(a[i]);         \
            most = rank > most ? rank : most;                                                      \
        }                                                                                          \
        return (uint##width##_t)rank_##width(most);                                                \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
LOOPS(32, INT32_C(0x7f800000))
LOOPS(64, INT64_C(0x7ff0000000000000))

#define IN_WIDTH(loop, ...)                                                                        \
    (row->plan->working == LB_F64 ? loop##_64(__VA_ARGS__) : loop##_32(__VA_ARGS__))

const void *lbi_piece_elements(const lbi_row *row, lbi_piece a, int64_t count, void *room)
{
    if (a.many)
        return a.many;
    IN_WIDTH(fill, count, a.bits, room);
    return room;
}

/* The next pieces to be made serve as room meanwhile. */
static const void *elements(const lbi_row *row, lbi_piece a, int64_t count, int spare)
{
    return lbi_piece_elements(row, a, count, row->memory->made[row->made + spare]);
}

lbi_number lbi_row_constant(const lbi_row *row, uint32_t bits)
{
    if (row->plan->working != LB_F64)
        return (lbi_number){NULL, bits};
    double wide = lb_f32_to_f64(lbi_f32_value(bits));
    return lbi_number_at(row, &wide);
}

#define STEPS(type)                                                                                \
    static void step_##type(lbi_step step, size_t n, const void *const x[3], void *out)            \
    {                                                                                              \
        switch (step) {                                                                            \
            CASE(ADD, lb_add_##type##_array, x[0], x[1])                                           \
            CASE(SUB, lb_sub_##type##_array, x[0], x[1])                                           \
            CASE(MUL, lb_mul_##type##_array, x[0], x[1])                                           \
            CASE(DIV, lb_div_##type##_array, x[0], x[1])                                           \
            CASE(FMA, lb_fma_##type##_array, x[0], x[1], x[2])                                     \
            CASE(RCP, lb_rcp_##type##_array, x[0])                                                 \
            CASE(RSQRT, lb_rsqrt_##type##_array, x[0])                                             \
            CASE(EXP, lb_exp_##type##_array, x[0])                                                 \
            CASE(LOG, lb_log_##type##_array, x[0])                                                 \
        }                                                                                          \
    }
#define CASE(name, function, ...)                                                                  \
    case LBI_STEP_##name:                                                                          \
        function(n, __VA_ARGS__, out);                                                             \
        break;
STEPS(f32)
STEPS(f64)

/* What an operation wrote into the next piece. */
static lbi_piece result(lbi_row *row, bool many)
{
    return many ? (lbi_piece){lbi_row_make(row), 0}
                : lbi_number_at(row, row->memory->made[row->made]);
}

lbi_piece lbi_row_step(lbi_row *row, lbi_step step, const lbi_piece operands[3])
{
    bool many = operands[0].many || operands[1].many || operands[2].many;
    int64_t count = many ? row->count : 1;
    const void *x[3] = {NULL};
    for (int i = 0; i < (step == LBI_STEP_FMA ? 3 : step < LBI_STEP_FMA ? 2 : 1); i++)
        x[i] = elements(row, operands[i], count, 1 + i);
    (row->plan->working == LB_F64 ? step_f64 : step_f32)(step, (size_t)count, x,
                                                         row->memory->made[row->made]);
    return result(row, many);
}

lbi_piece lbi_row_if_equal(lbi_row *row, lbi_piece a, lbi_number b, lbi_piece then,
                           lbi_piece otherwise)
{
    bool many = a.many || then.many || otherwise.many;
    int64_t count = many ? row->count : 1;
    void *out = row->memory->made[row->made];
    IN_WIDTH(choose, count, elements(row, a, count, 1), b.bits, elements(row, then, count, 2),
             elements(row, otherwise, count, 3), out);
    return result(row, many);
}

static void *element(const lbi_row *row, const void *first, int64_t place)
{
    return lbi_element(first, row->plan->working, place);
}

static void copy(const lbi_row *row, lbi_piece a, int64_t first, int64_t end, void *out)
{
    if (a.many)
        memcpy(element(row, out, first), element(row, a.many, first),
               (size_t)((end - first) * lbi_type_bytes(row->plan->working)));
    else
        lbi_piece_elements(row, a, end - first, element(row, out, first));
}

lbi_piece lbi_row_if_within(lbi_row *row, int64_t first, int64_t last, lbi_piece then,
                            lbi_piece otherwise)
{
    int64_t start = first > row->first ? first - row->first : 0;
    int64_t end = last < row->first + row->count ? last + 1 - row->first : row->count;
    if (start >= end)
        return otherwise;
    void *out = lbi_row_make(row);
    copy(row, otherwise, 0, start, out);
    copy(row, then, start, end, out);
    copy(row, otherwise, end, row->count, out);
    return (lbi_piece){out, 0};
}

lbi_piece lbi_row_unless_dropped(lbi_row *row, lbi_dice dice, lbi_piece value)
{
    void *out = lbi_row_make(row);
    copy(row, value, 0, row->count, out);
    for (int64_t at = 0; at < row->count; at += 4) {
        lbi_random thrown = lbi_dice_throw(dice, row->first + at);
        for (int i = 0; i < 4; i++)
            IN_WIDTH(fill, thrown.words[i] < dice.threshold, 0, element(row, out, at + i));
    }
    return (lbi_piece){out, 0};
}

lbi_number lbi_row_greater(const lbi_row *row, lbi_number m, lbi_piece a)
{
    const void *all = elements(row, a, row->count, 0);
    return (lbi_number){NULL, IN_WIDTH(greatest, row->count, all, m.bits)};
}

void lbi_row_keep(lbi_row *row, lbi_piece a)
{
    if (lbi_row_shelf(row))
        copy(row, a, 0, row->count, lbi_row_shelf(row));
}

/* A row of one piece needs no accumulator. */
static bool accumulates(const lbi_row *row)
{
    return !row->estimates || !row->length || row->length > lbi_piece_length(row);
}

void lbi_sums_start(lbi_row *row, lbi_sums *sums, int count, bool averages)
{
    row->first = row->count = 0;
    sums->count = count;
    sums->divisor = averages ? (uint64_t)row->length : 1;
    for (int i = 0; accumulates(row) && i < count; i++)
        lbi_exact_start(&sums->exact[i], row->plan->working == LB_F64);
}

bool lbi_sums_advance(lbi_row *row, lbi_sums *sums)
{
    if (lbi_row_advance(row))
        return true;
    for (int i = 0; accumulates(row) && i < sums->count; i++) {
        lbi_exact_store(&sums->exact[i], sums->divisor, row->plan->working, row->memory->made[0]);
        sums->values[i] = result(row, false);
    }
    return false;
}

static lbi_line line_of(const lbi_row *row, lbi_piece a, int spare)
{
    return (lbi_line){elements(row, a, row->count, spare), row->plan->working, 1};
}

static void add(lbi_row *row, lbi_sums *sums, int which, lbi_line x, const lbi_line *y)
{
    lbi_exact *exact = &sums->exact[which];
    if (!accumulates(row)) {
        lbi_line_sum(row->count, x, y, sums->divisor, x.type, row->memory->made[row->made]);
        sums->values[which] = result(row, false);
    } else if (row->estimates) {
        lbi_line_add(exact, row->count, x, y);
    } else if (y) {
        lbi_exact_add_products(exact, row->count, x, *y);
    } else {
        lbi_exact_add(exact, row->count, x);
    }
}

void lbi_sums_add(lbi_row *row, lbi_sums *sums, int which, lbi_piece a)
{
    add(row, sums, which, line_of(row, a, 1), NULL);
}

void lbi_sums_add_products(lbi_row *row, lbi_sums *sums, int which, lbi_piece a, lbi_piece b)
{
    lbi_line y = line_of(row, b, 2);
    add(row, sums, which, line_of(row, a, 1), &y);
}
