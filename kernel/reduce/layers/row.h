/* The language of the layers' formulas, which are written once for every device.
 *
 * A formula computes one row of up to seven views, a piece at a time. A device defines the
 * following (lib/cpu/layers/lanes/, lib/cuda/sources/layers/), and then includes formulas.h.
 *
 *   lbi_row                 The row, with `options`, `flags`, and its `length`.
 *   lbi_piece, lbi_number   Some of its elements, and one number, in the working type. A number
 *                           serves as a piece, and an operation on numbers gives a number.
 *   LBI_PIECES              Runs a statement for each piece. Pieces do not outlive it.
 *   LBI_SUM_PIECES(sums, count, LBI_SUM or LBI_AVERAGE)
 *                           The same, for a statement that adds to one or two lbi_sums. It may run
 *                           again. Then `sums.values` are the sums or means, rounded once.
 *   LBI_ADD LBI_SUB LBI_MUL LBI_DIV LBI_FMA LBI_RCP LBI_RSQRT LBI_EXP LBI_LOG
 *                           Correctly rounded.
 *   LBI_KEPT(value)         The piece that lbi_row_keep last took here, or else `value` again.
 *   lbi_row_...
 *     has(view), load(view), store(view, piece)
 *     get(view, offset), put(view, offset, number)
 *                           One element, counted in memory from the row's first.
 *     place(view, place)    That offset, for a place along a row that has one axis.
 *     integer(view)         The row's value in a view of LBI_INTEGERS or LBI_OFFSETS.
 *     number(bits), constant(bits)
 *                           From the bits of the working type, or of f32.
 *     if_equal(a, number, then, otherwise), if_within(first, last, then, otherwise)
 *                           Choose by a piece's values, or by their places along the row.
 *     unless_dropped(dice, value)
 *     greater(m, piece), greatest(m)
 *                           The max: each piece in turn, and then the end. They pass over NaN.
 */
#ifndef LBI_REDUCE_LAYERS_ROW_H
#define LBI_REDUCE_LAYERS_ROW_H

#include <lastbit/kernel/reduce/philox.h>
#include <lastbit/kinds.h>

/* Applies X to each formula's name. */
/* clang-format off */
#define LBI_FORMULAS(X) \
    X(softmax) X(log_softmax) X(logsumexp) \
    X(softmax_backward) X(log_softmax_backward) \
    X(norm) X(norm_backward) X(norm_weights) \
    X(loss) X(loss_total) X(loss_backward) \
    X(attention) X(attention_backward) X(attention_max) X(attention_terms) \
    X(mend) X(rescale)
/* clang-format on */

#define LBI_FORMULA_NUMBER(name) LBI_FORMULA_##name,
typedef enum {
    LBI_FORMULAS(LBI_FORMULA_NUMBER)
} lbi_formula;

enum {
    LBI_SUM,
    LBI_AVERAGE
};

/* The views, by what they hold. No formula uses two names of one number. */
enum {
    LBI_X = 0,
    LBI_OUT = 1,
    LBI_HEAD = 1,
    LBI_DY = 2,
    LBI_BIAS = 2,
    LBI_FACTOR = 2,
    LBI_WEIGHT = 3,
    LBI_DBIAS = 3,
    LBI_MASK = 3,
    LBI_MEAN = 4,
    LBI_SAVED = 4,
    LBI_RSTD = 5,
    LBI_TARGET = 5,
    LBI_QUERY = 5,
    LBI_TOTAL = 6,
    LBI_ROW_VIEWS = 7
};

/* What a view may hold beside an lb_type. */
enum {
    LBI_ABSENT = -1,
    LBI_BOOLEANS = LB_F64 + 1, /* bytes, which load as -inf if they are 0, and otherwise as +0 */
    LBI_INTEGERS,              /* of 64 bits */
    LBI_OFFSETS                /* no memory: each element is its own offset */
};

/* The fields of LBI_SAVED, for a loss and for attention. */
enum {
    LBI_SAVED_MAX = 0,
    LBI_SAVED_RCP = 1,
    LBI_SAVED_LOSS = 2,
    LBI_SAVED_DOT = 2,
    LBI_SAVED_WEIGHT = 3
};

enum {
    LBI_CENTRES = 1,  /* layer_norm, and not rms_norm */
    LBI_SMOOTHS = 2,  /* a loss has label smoothing */
    LBI_AVERAGES = 4, /* its reduction is the mean */
    LBI_IGNORES = 8,  /* it has an ignore_index */
    LBI_ATTENDS = 16, /* x has attention's products, before the scale and the mask */
    LBI_CAUSAL = 32,
    LBI_DROPS = 64,
    LBI_RESUMES = 128 /* the row is only some of a query's keys, and the rest is in LBI_SAVED */
};

typedef struct {
    /* In the working type. A norm has eps, a loss a and b, and attention the scale and c. */
    lbi_u64 numbers[2];
    lbi_i64 field_step; /* between the fields of LBI_SAVED */
    lbi_i64 ignore_index;
    /* What LBI_HEAD, LBI_QUERY and the places along the row count from. `first_key` is a multiple
     * of 4. */
    lbi_i64 first_head, first_query, first_key;
    lbi_u64 seed, offset, threshold;
    const lbi_u64 *key; /* if not NULL, it has the seed and the offset */
} lbi_row_options;

LBI_INLINE int lbi_is_ignored(const lbi_row_options *options, int flags, lbi_i64 target)
{
    return flags & LBI_IGNORES && target == options->ignore_index;
}

/* What decides a row's dropout. */
typedef struct {
    lbi_u64 stream, query, first_key, threshold;
} lbi_dice;

/* `head` counts from `first_head`. */
LBI_INLINE lbi_u64 lbi_dice_stream(const lbi_row_options *options, lbi_i64 head)
{
    const lbi_u64 *key = options->key;
    lbi_random stream = lbi_philox(key ? key[0] : options->seed, key ? key[1] : options->offset,
                                   (lbi_u64)(options->first_head + head));
    return (lbi_u64)stream.words[1] << 32 | stream.words[0];
}

/* The words of the four places from a multiple of 4. A word below the threshold drops its place. */
LBI_INLINE lbi_random lbi_dice_throw(lbi_dice dice, lbi_i64 place)
{
    return lbi_philox(dice.stream, dice.query, (dice.first_key + (lbi_u64)place) / 4);
}

#endif
