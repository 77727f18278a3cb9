/* The language of kernel/reduce/layers/row.h on a GPU. A piece is LANES registers of one thread.
 *
 * A crew takes its row a stretch at a time, PIECES pieces for each thread. It first loads that much
 * of the HELD views, so that the loads overlap. Without LOOPS one stretch is the whole row, which
 * then stays in registers through all of a formula's passes. Every index of an array is a constant
 * once the loops are unrolled.
 *
 * A row with FRINGES starts or ends between aligned addresses. Its few elements outside them take a
 * turn of their own, one for each thread.
 */
#ifndef LBI_GPU_LAYERS_PIECES_H
#define LBI_GPU_LAYERS_PIECES_H

#include "elements.h"
#include "layers/crew.h"
#include "layers/launch.h"
#include "layers/numbers.h"

#if LONG_ROWS
typedef lbi_i64 lbi_place;
#else
typedef int lbi_place;
#endif

#define LBI_STRETCH (CREW * PIECES * LANES)
/* Between the places of a piece. */
#define LBI_LANE_STEP (ADJACENT ? 1 : CREW)
#define LBI_PIECE_WORDS (LANES * (int)sizeof(lbi_word) / 4)

struct lbi_number {
    lbi_word bits;
};

struct lbi_piece {
    lbi_word lanes[LANES];
    lbi_piece() = default;
    __device__ __forceinline__ lbi_piece(lbi_number a)
    {
        LBI_UNROLLED(i, LANES) lanes[i] = a.bits;
    }
};

/* A piece before it is widened. Only ADJACENT elements are packed as in memory. */
struct lbi_raw {
    lbi_u32 words[LBI_PIECE_WORDS];
};

struct lbi_row {
    const lbi_row_options *options;
    int flags;
    lbi_i64 length;
    const lbi_rows_launch *launch;
    lbi_i64 index, offsets[LBI_ROW_VIEWS];
    lbi_crew crew;
    lbi_place begin, end;    /* of this crew's part of the row */
    lbi_place start, place;  /* of the stretch and of the piece in hand */
    bool fringe;             /* that piece is one element from before `begin`, or from `end` on */
    int piece;               /* within the stretch */
    lbi_raw (*held)[PIECES]; /* of LBI_X, and of LBI_DY */
    bool reloads;            /* the exact pass does, so that it holds on to no register */
    lbi_piece *kept;
    lbi_i64 *words; /* of the exact pass */
};

LBI_INLINE constexpr int lbi_type_of(int view)
{
    constexpr int types[] = {TYPES};
    return types[view];
}

LBI_INLINE constexpr int lbi_bytes_of(int view)
{
    int type = lbi_type_of(view);
    return type == LBI_BOOLEANS ? 1 : type == LB_F64 ? 8 : type == LB_F32 ? 4 : 2;
}

LBI_INLINE bool lbi_is_packed(const lbi_row *row, int view)
{
    return ADJACENT && !row->fringe && DENSE >> view & 1;
}

LBI_INLINE bool lbi_row_has(const lbi_row *, int view)
{
    return lbi_type_of(view) != LBI_ABSENT;
}

LBI_INLINE lbi_i64 lbi_row_place(const lbi_row *row, int view, lbi_i64 place)
{
    if (DENSE >> view & 1)
        return place;
    if (!MANY_AXES)
        return place * row->launch->along.axes[0].strides[view];
    lbi_i64 offsets[LBI_ROW_VIEWS] = {};
    lbi_walk_to(row->launch->along, place, offsets);
    return offsets[view];
}

LBI_INLINE char *lbi_row_address(const lbi_row *row, int view, lbi_i64 offset)
{
    char *first = (char *)row->launch->data[view] + row->offsets[view] * lbi_bytes_of(view);
    __builtin_assume(__isGlobal(first));
    return first + offset * lbi_bytes_of(view);
}

LBI_INLINE char *lbi_lane_address(const lbi_row *row, int view, int lane)
{
    if (MANY_AXES)
        return lbi_row_address(row, view,
                               lbi_row_place(row, view, row->place + lane * LBI_LANE_STEP));
    return lbi_row_address(row, view, lbi_row_place(row, view, row->place)) +
           lbi_row_place(row, view, lane * LBI_LANE_STEP) * lbi_bytes_of(view);
}

LBI_INLINE bool lbi_lane_exists(const lbi_row *row, int lane)
{
    return lane == 0 || (ADJACENT ? !row->fringe : row->place < row->end - lane * LBI_LANE_STEP);
}

LBI_INLINE lbi_u64 lbi_bits_at(const char *at, int view)
{
    int type = lbi_type_of(view);
    return type == LBI_BOOLEANS ? *(const unsigned char *)at : lbi_element_load(at, 0, type);
}

/* Copies up to 16 bytes at a time. */
template <int bytes> LBI_INLINE void lbi_copy_aligned(void *to, const void *from, bool loads)
{
    constexpr int size = bytes < 16 ? bytes : 16;
    struct alignas(size) chunk {
        typename lbi_storage < size<4 ? LB_F16 : LB_F32>::element words[(size + 3) / 4];
    };
    LBI_UNROLLED(i, bytes / size)
    {
        chunk one;
        if (loads) {
            one = ((const chunk *)from)[i];
            memcpy((char *)to + i * size, &one, size);
        } else {
            memcpy(&one, (const char *)from + i * size, size);
            ((chunk *)to)[i] = one;
        }
    }
}

LBI_INLINE void lbi_copy_packed(int view, void *to, const void *from, bool loads)
{
    if (lbi_bytes_of(view) == sizeof(lbi_word))
        lbi_copy_aligned<LANES * sizeof(lbi_word)>(to, from, loads);
    else if (lbi_bytes_of(view) == 2)
        lbi_copy_aligned<LANES * 2>(to, from, loads);
    else
        lbi_copy_aligned<LANES>(to, from, loads);
}

LBI_INLINE lbi_raw lbi_raw_load(const lbi_row *row, int view)
{
    lbi_raw raw = {};
    if (lbi_is_packed(row, view)) {
        lbi_copy_packed(view, raw.words, lbi_lane_address(row, view, 0), true);
        return raw;
    }
    lbi_word lanes[LANES];
    LBI_UNROLLED(i, LANES)
    {
        lanes[i] = lbi_lane_exists(row, i) ? lbi_bits_at(lbi_lane_address(row, view, i), view) : 0;
    }
    memcpy(raw.words, lanes, sizeof lanes);
    return raw;
}

LBI_INLINE lbi_number lbi_row_number(const lbi_row *, lbi_u64 bits)
{
    return {(lbi_word)bits};
}

LBI_INLINE lbi_number lbi_row_constant(const lbi_row *, lbi_u32 bits)
{
    return {lbi_word_of_f32(bits)};
}

LBI_INLINE lbi_piece lbi_raw_widen(const lbi_row *row, const lbi_raw &raw, int view)
{
    int type = lbi_type_of(view);
    int width = 8 * lbi_bytes_of(view);
    lbi_piece a;
    memcpy(a.lanes, raw.words, sizeof a);
    LBI_UNROLLED(i, LANES)
    {
        lbi_word bits = a.lanes[i];
        if (lbi_is_packed(row, view) && width < 32)
            bits = raw.words[i * width / 32] >> i * width % 32 & ((1U << width) - 1);
        a.lanes[i] = type != LBI_BOOLEANS ? lbi_word_from(bits, type)
                     : bits               ? 0
                                          : lbi_word_of_f32(LBI_F32_SIGN | LBI_F32_INF);
    }
    return a;
}

/* Takes a piece of the stretch in hand, and says whether the row has it. */
LBI_INLINE bool lbi_row_enter(lbi_row *row, lbi_place start, int piece)
{
    row->start = start;
    row->piece = piece;
    if (row->fringe) {
        lbi_place member = row->crew.member;
        row->place = member < row->begin ? member : row->end + (member - row->begin);
        return piece == 0 && row->place < row->length;
    }
    row->place = start + piece * CREW * LANES + (int)row->crew.member * (ADJACENT ? LANES : 1);
    return row->place < row->end;
}

LBI_INLINE void lbi_row_hold(lbi_row *row, lbi_place start)
{
    LBI_UNROLLED(piece, PIECES)
    {
        bool exists = lbi_row_enter(row, start, piece);
        if (HELD >> LBI_X & 1)
            row->held[0][piece] = exists ? lbi_raw_load(row, LBI_X) : lbi_raw{};
        if (HELD >> LBI_DY & 1)
            row->held[1][piece] = exists ? lbi_raw_load(row, LBI_DY) : lbi_raw{};
    }
}

LBI_INLINE bool lbi_row_stretch(lbi_row *row, lbi_place start, bool fringe)
{
    row->fringe = fringe;
    if (!LOOPS || fringe)
        return start == row->begin;
    if (start >= row->end)
        return false;
    lbi_row_hold(row, start);
    return true;
}

#define LBI_PIECES                                                                                 \
    LBI_UNROLLED(fringe, 1 + FRINGES)                                                              \
    LBI_LOOP for (lbi_place start = row->begin; lbi_row_stretch(row, start, fringe);               \
                  start += LBI_STRETCH)                                                            \
        LBI_UNROLLED(piece, PIECES) if (lbi_row_enter(row, start, piece))

LBI_INLINE lbi_piece lbi_row_load(const lbi_row *row, int view)
{
    if (HELD >> view & 1 && !row->reloads && !row->fringe)
        return lbi_raw_widen(row, row->held[view == LBI_DY][row->piece], view);
    return lbi_raw_widen(row, lbi_raw_load(row, view), view);
}

LBI_INLINE void lbi_row_store(const lbi_row *row, int view, lbi_piece a)
{
    int type = lbi_type_of(view);
    lbi_word words[LANES];
    LBI_UNROLLED(i, LANES)
    {
        if (!lbi_is_packed(row, view) && lbi_lane_exists(row, i))
            lbi_element_store(lbi_lane_address(row, view, i), 0, type,
                              lbi_word_to(a.lanes[i], type));
        else if (type == WORKING)
            words[i] = lbi_word_to(a.lanes[i], type);
        else if (i % 2)
            words[i / 2] = lbi_to_pair(a.lanes[i - 1], a.lanes[i], (lbi_format)type);
    }
    if (lbi_is_packed(row, view))
        lbi_copy_packed(view, lbi_lane_address(row, view, 0), words, false);
}

LBI_INLINE lbi_number lbi_row_get(const lbi_row *row, int view, lbi_i64 offset)
{
    return {
        lbi_word_from(lbi_bits_at(lbi_row_address(row, view, offset), view), lbi_type_of(view))};
}

LBI_INLINE void lbi_row_put(const lbi_row *row, int view, lbi_i64 offset, lbi_number a)
{
    int type = lbi_type_of(view);
    if (SPLIT != LBI_PARTS && row->crew.member == 0)
        lbi_element_store(lbi_row_address(row, view, offset), 0, type, lbi_word_to(a.bits, type));
}

LBI_INLINE lbi_i64 lbi_row_integer(const lbi_row *row, int view)
{
    const lbi_i64 *integers = (const lbi_i64 *)row->launch->data[view];
    return lbi_type_of(view) == LBI_OFFSETS ? row->offsets[view] : integers[row->offsets[view]];
}

/* With SHELVES, a row that loops keeps its pieces in shared memory. This is 16 bytes of one. */
LBI_INLINE void *lbi_row_shelf(const lbi_row *row, int quarter)
{
    extern __shared__ uint4 shelves[];
    unsigned piece = (unsigned)row->start / (CREW * LANES) + row->piece;
    return shelves + (piece * (LBI_PIECE_WORDS / 4) + quarter) * CREW + row->crew.member;
}

LBI_INLINE void lbi_row_keep(lbi_row *row, lbi_piece a)
{
    if (!LOOPS && !row->fringe)
        row->kept[row->piece] = a;
    if constexpr (SHELVES)
        LBI_UNROLLED(i, row->fringe ? 0 : LBI_PIECE_WORDS / 4)
    lbi_copy_aligned<16>(lbi_row_shelf(row, i), (char *)a.lanes + 16 * i, false);
}

LBI_INLINE lbi_piece lbi_row_kept(const lbi_row *row)
{
    if (!LOOPS)
        return row->kept[row->piece];
    lbi_piece a;
    LBI_UNROLLED(i, LBI_PIECE_WORDS / 4)
    lbi_copy_aligned<16>((char *)a.lanes + 16 * i, lbi_row_shelf(row, i), true);
    return a;
}

#define LBI_KEPT(value) ((!LOOPS || SHELVES) && !row->fringe ? lbi_row_kept(row) : (value))

#endif
