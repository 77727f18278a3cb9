/* The few kinds of statement that every reader reduces its language to. */
#ifndef LBI_SCAN_STATEMENT_H
#define LBI_SCAN_STATEMENT_H

#include "scan/store.h"

#define LBI_INPUTS 3

typedef enum lbi_step {
    LBI_STEP_NOTHING,
    LBI_STEP_OPAQUE, /* a load, a store, a call, or whatever else no rule looks into */
    LBI_STEP_CONSTANT,
    LBI_STEP_MOVE,    /* keeps the bits */
    LBI_STEP_DISCARD, /* the side of a choice that is settled before the code runs */
    LBI_STEP_LABEL,
    LBI_STEP_BRANCH, /* to the first input that names a label */
    LBI_STEP_STOP,

    /* On floats. */
    LBI_STEP_NEGATE,
    LBI_STEP_RESIZE,
    LBI_STEP_ABS,
    LBI_STEP_COPY_SIGN, /* magnitude, sign */
    LBI_STEP_ADD,
    LBI_STEP_SUBTRACT,
    LBI_STEP_MULTIPLY,
    LBI_STEP_FMA,
    LBI_STEP_DIVIDE,
    LBI_STEP_RECIPROCAL,
    LBI_STEP_SCALE, /* by a power of two */
    LBI_STEP_CLAMP,
    LBI_STEP_ROUND,
    LBI_STEP_APPROXIMATE, /* of `function` */
    LBI_STEP_FUNCTION,    /* precise */
    LBI_STEP_TO_INTEGER,
    LBI_STEP_FROM_INTEGER,

    /* On integers and bits. */
    LBI_STEP_INTEGER_SIGN, /* abs or neg */
    LBI_STEP_EXTEND,       /* or truncate */
    LBI_STEP_INTEGER_ADD,
    LBI_STEP_INTEGER_MULTIPLY,
    LBI_STEP_SHIFT_LEFT,
    LBI_STEP_SHIFT_RIGHT,
    LBI_STEP_LOGIC,
    LBI_STEP_PACK, /* or unpack */

    LBI_STEP_COMPARE,
    LBI_STEP_SELECT, /* either, or, condition */
    LBI_STEP_MERGE   /* of values from several paths */
} lbi_step;

/* The first rows of lbi_function_names. Later rows have no name here. */
typedef enum lbi_function {
    LBI_FUNCTION_NONE,
    LBI_FUNCTION_DIV,
    LBI_FUNCTION_RCP,
    LBI_FUNCTION_SQRT,
    LBI_FUNCTION_RSQRT,
    LBI_FUNCTION_EXP,
    LBI_FUNCTION_EXP2,
    LBI_FUNCTION_EXP10,
    LBI_FUNCTION_LOG,
    LBI_FUNCTION_LOG2,
    LBI_FUNCTION_LOG10,
    LBI_FUNCTION_SIN,
    LBI_FUNCTION_COS,
    LBI_FUNCTION_TAN,
    LBI_FUNCTION_TANH,
    LBI_FUNCTION_POW
} lbi_function;

/* Where a finding comes from, which decides its cost and its fix. */
typedef enum lbi_cause {
    LBI_CAUSE_NONE,
    /* Approximations that a precise scheme may hold. */
    LBI_CAUSE_NVIDIA,
    LBI_CAUSE_AMD,
    /* Those that only a refinement or a rounding test makes good. */
    LBI_CAUSE_FULL_RANGE, /* PTX's div.full */
    LBI_CAUSE_FAST_CALL,  /* __nv_fast_ */
    LBI_CAUSE_NATIVE,     /* OpenCL's native_ and half_ */
    LBI_CAUSE_ESTIMATE,   /* of a CPU */
    LBI_CAUSE_FPMATH,
    LBI_CAUSE_FLAGS,
    LBI_CAUSE_DEVICE, /* SPIR leaves it to the options of the final build */
    /* No approximations. */
    LBI_CAUSE_FLUSH,
    LBI_CAUSE_LIBRARY_FLUSH,
    LBI_CAUSE_FAST_MATH,
    /* Each of these has a finding for each source line, even without a function. */
    LBI_CAUSE_INTEGER,
    LBI_CAUSE_TF32,
    LBI_CAUSE_TWO_ROUNDINGS
} lbi_cause;

enum {
    LBI_FLUSHES = 1,
    LBI_FLAG_FLUSHES = 2,     /* in a spelling that no intrinsic has, so that a flag asked for it */
    LBI_KEEPS_SUBNORMALS = 4, /* f32 arithmetic that such a flag would have changed */
    LBI_CONDITIONAL = 8,      /* a branch that may fall through */
    LBI_NARROWS = 16,         /* a conversion to a smaller float */
    LBI_DIRECTED = 32,        /* which does not round to nearest */
    LBI_TO_BYTE = 64,         /* whose result has 8 bits or fewer */
    LBI_OWN_SEED = 128        /* of one of lastbit's exact functions (kernel/target/ptx.h) */
};

typedef struct lbi_operation {
    const char *spelling; /* of what may be reported */
    uint8_t step, function, cause, traits;
    uint8_t width; /* of the result, in bits */
    bool brain;    /* bf16, not f16 */
} lbi_operation;

#define LBI_TF32_OPERATION ((lbi_operation){.step = LBI_STEP_OPAQUE, .cause = LBI_CAUSE_TF32})

typedef struct lbi_place {
    const char *source; /* NULL if unknown */
    uint32_t line, column;
} lbi_place;

typedef struct lbi_statement {
    lbi_key out;                /* 0 for none */
    uint64_t in[LBI_INPUTS];    /* a name, 0 for none, or the bits of a constant */
    uint8_t widths[LBI_INPUTS]; /* 32 or 64 for a constant, which then is a float of that width */
    lbi_operation operation;
    lbi_place place;
    uint64_t line; /* in the file */
} lbi_statement;

/* A matrix instruction has a statement for each result, and only the first is reported. */
static inline void lbi_count_product_once(lbi_operation *operation)
{
    if (operation->cause == LBI_CAUSE_TF32)
        operation->cause = LBI_CAUSE_NONE;
}

/* One input of a statement, while it is being read. */
typedef struct lbi_input {
    uint64_t bits;
    uint8_t width;
} lbi_input;

static inline void lbi_set_input(lbi_statement *statement, size_t index, lbi_input input)
{
    statement->in[index] = input.bits;
    statement->widths[index] = input.width;
}

#endif
