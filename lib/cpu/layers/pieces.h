/* The language of kernel/reduce/layers/row.h on one core. A piece is a short array, which stays in
 * the cache while the library's array functions work on it. */
#ifndef LBI_CPU_LAYERS_PIECES_H
#define LBI_CPU_LAYERS_PIECES_H

#include <string.h>

#include "../../tensor/rows.h"
#include "../reduce/exact.h"

#define LBI_PIECE_BYTES 4096
/* More than the statement of any formula makes. */
#define LBI_MOST_PIECES 32
#define LBI_KEPT_PIECES 64

typedef struct lbi_row_memory {
    _Alignas(64) char made[LBI_MOST_PIECES][LBI_PIECE_BYTES];
    char kept[LBI_KEPT_PIECES][LBI_PIECE_BYTES];
} lbi_row_memory;

typedef struct lbi_row {
    const lbi_row_options *options;
    int flags;
    int64_t length;
    const lbi_rows_plan *plan;
    bool estimates;
    int64_t offsets[LBI_ROW_VIEWS];
    lbi_row_memory *memory;
    int64_t first, count; /* the places of the piece in hand */
    int made;
} lbi_row;

/* `many` is NULL in a number. */
typedef struct lbi_piece {
    const void *many;
    uint64_t bits;
} lbi_piece, lbi_number;

typedef struct lbi_sums {
    lbi_number values[2];
    int count;
    uint64_t divisor;
    lbi_exact exact[2];
} lbi_sums;

typedef enum lbi_step {
    LBI_STEP_ADD,
    LBI_STEP_SUB,
    LBI_STEP_MUL,
    LBI_STEP_DIV,
    LBI_STEP_FMA,
    LBI_STEP_RCP,
    LBI_STEP_RSQRT,
    LBI_STEP_EXP,
    LBI_STEP_LOG
} lbi_step;

#define LBI_STEP(name, ...) lbi_row_step(row, LBI_STEP_##name, (const lbi_piece[3]){__VA_ARGS__})
#define LBI_ADD(a, b) LBI_STEP(ADD, a, b)
#define LBI_SUB(a, b) LBI_STEP(SUB, a, b)
#define LBI_MUL(a, b) LBI_STEP(MUL, a, b)
#define LBI_DIV(a, b) LBI_STEP(DIV, a, b)
#define LBI_FMA(a, b, c) LBI_STEP(FMA, a, b, c)
#define LBI_RCP(a) LBI_STEP(RCP, a)
#define LBI_RSQRT(a) LBI_STEP(RSQRT, a)
#define LBI_EXP(a) LBI_STEP(EXP, a)
#define LBI_LOG(a) LBI_STEP(LOG, a)

#define LBI_PIECES for (row->first = row->count = 0; lbi_row_advance(row);)
#define LBI_SUM_PIECES(sums, count, averages)                                                      \
    for (lbi_sums_start(row, &(sums), count, averages); lbi_sums_advance(row, &(sums));)
#define LBI_KEPT(value) (lbi_row_shelf(row) ? (lbi_piece){lbi_row_shelf(row), 0} : (value))

static inline int64_t lbi_piece_length(const lbi_row *row)
{
    return row->plan->working == LB_F64 ? LBI_PIECE_BYTES / 8 : LBI_PIECE_BYTES / 4;
}

static inline bool lbi_row_advance(lbi_row *row)
{
    row->first += row->count;
    int64_t rest = row->length - row->first;
    row->count = rest < lbi_piece_length(row) ? rest : lbi_piece_length(row);
    row->made = 0;
    return row->count > 0;
}

/* Room for a new piece. */
static inline void *lbi_row_make(lbi_row *row)
{
    return row->memory->made[row->made++];
}

/* Where the piece in hand is kept, or NULL. */
static inline void *lbi_row_shelf(const lbi_row *row)
{
    int64_t piece = row->first / lbi_piece_length(row);
    return piece < LBI_KEPT_PIECES ? row->memory->kept[piece] : NULL;
}

static inline bool lbi_row_has(const lbi_row *row, int view)
{
    return row->plan->types[view] != LBI_ABSENT;
}

static inline int64_t lbi_row_place(const lbi_row *row, int view, int64_t place)
{
    return place * row->plan->along.strides[view][0];
}

static inline int64_t lbi_row_integer(const lbi_row *row, int view)
{
    const int64_t *integers = row->plan->data[view];
    return integers ? integers[row->offsets[view]] : row->offsets[view];
}

static inline lbi_number lbi_row_number(const lbi_row *row, uint64_t bits)
{
    (void)row;
    return (lbi_number){NULL, bits};
}

static inline lbi_number lbi_row_greatest(const lbi_row *row, lbi_number m)
{
    (void)row;
    return m;
}

/* An element of the working type. */
static inline lbi_number lbi_number_at(const lbi_row *row, const void *at)
{
    uint64_t wide = 0;
    uint32_t narrow = 0;
    if (row->plan->working == LB_F64)
        memcpy(&wide, at, sizeof wide);
    else
        memcpy(&narrow, at, sizeof narrow);
    return (lbi_number){NULL, wide | narrow};
}

/* So many elements of a piece, or copies of a number in `room`. */
const void *lbi_piece_elements(const lbi_row *row, lbi_piece a, int64_t count, void *room);

lbi_number lbi_row_constant(const lbi_row *row, uint32_t bits);
lbi_piece lbi_row_step(lbi_row *row, lbi_step step, const lbi_piece operands[3]);
lbi_piece lbi_row_if_equal(lbi_row *row, lbi_piece a, lbi_number b, lbi_piece then,
                           lbi_piece otherwise);
lbi_piece lbi_row_if_within(lbi_row *row, int64_t first, int64_t last, lbi_piece then,
                            lbi_piece otherwise);
lbi_piece lbi_row_unless_dropped(lbi_row *row, lbi_dice dice, lbi_piece value);
lbi_number lbi_row_greater(const lbi_row *row, lbi_number m, lbi_piece a);
void lbi_row_keep(lbi_row *row, lbi_piece a);

void lbi_sums_start(lbi_row *row, lbi_sums *sums, int count, bool averages);
bool lbi_sums_advance(lbi_row *row, lbi_sums *sums);
void lbi_sums_add(lbi_row *row, lbi_sums *sums, int which, lbi_piece a);
void lbi_sums_add_products(lbi_row *row, lbi_sums *sums, int which, lbi_piece a, lbi_piece b);

lbi_piece lbi_row_load(lbi_row *row, int view);
void lbi_row_store(lbi_row *row, int view, lbi_piece a);
lbi_number lbi_row_get(const lbi_row *row, int view, int64_t offset);
void lbi_row_put(const lbi_row *row, int view, int64_t offset, lbi_number a);

#endif
