/* Single numbers: reading them, writing them, and judging one result. Nothing here depends on the
 * locale or on the thread's floating-point modes. */
#ifndef LASTBIT_TOOLS_EVAL_H
#define LASTBIT_TOOLS_EVAL_H

#include <lastbit/tools/device.h>

/* Room for any number's text, its terminator included. */
#define LB_NUMBER_TEXT_SIZE 64

/* Reads a decimal ("-2.5e3") or a hex float ("0x1.8p-3"), rounded once to nearest even; "inf" or
 * "nan", signed or not; or a bit pattern ("bits:3f800000"). Refuses "0x3f800000", which could mean
 * either, and a number that the rounding would turn into an infinity or a zero. */
LB_API lb_status lb_number_parse(lb_type type, const char *text, uint64_t *bits);

typedef enum lb_notation {
    LB_NOTATION_DECIMAL = 0, /* the shortest that reads back; below 10^9, all whole digits */
    LB_NOTATION_HEX = 1,     /* "0x1.8p-3" */
    LB_NOTATION_BITS = 2     /* "0x3e400000" */
} lb_notation;

LB_API lb_status lb_number_format(lb_type type, uint64_t bits, lb_notation notation,
                                  char text[LB_NUMBER_TEXT_SIZE]);

typedef struct lb_eval_result {
    size_t size;      /* sizeof(lb_eval_result) */
    uint64_t bits;    /* what the implementation returned */
    uint64_t rounded; /* the exact value rounded once */
    /* Nonzero if the two agree. Only lastbit's own functions owe one particular NaN. */
    int correct;
    /* The distance from the exact value, in units of its last place. Where that has no meaning,
     * as at an infinity or a NaN, it is 0 for a correct result and infinite for a wrong one. */
    double error_ulp;
    /* The exact value, rounded to 30 significant digits; far outside the type's range, a bound
     * such as "> 1e+300000000". */
    char exact[LB_NUMBER_TEXT_SIZE];
    /* Nonzero if the result keeps the promise of its mode, as lb_check judges it. */
    int passed;
    int outside_domain; /* fast mode promises nothing for these operands */
} lb_eval_result;

/* Runs an implementation on one input, and compares it with the oracle. `operands` has the bits of
 * each of the operation's operands. The result's bits are of lb_op_result_type. */
LB_API lb_status lb_eval_operands(lb_device *device, const lb_kernel_options *options,
                                  const uint64_t *operands, lb_eval_result *result);

/* The same for one or two operands; y is ignored for one. */
LB_API lb_status lb_eval(lb_device *device, const lb_kernel_options *options, uint64_t x,
                         uint64_t y, lb_eval_result *result);

#endif
