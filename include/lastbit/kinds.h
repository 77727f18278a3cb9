/* The types and the modes, as values. */
#ifndef LASTBIT_KINDS_H
#define LASTBIT_KINDS_H

/* Zero is the default of each. */
typedef enum lb_type {
    LB_F32 = 0,
    LB_F16 = 1,
    LB_BF16 = 2,
    LB_F64 = 3
} lb_type;

typedef enum lb_mode {
    LB_EXACT = 0,
    LB_VENDOR = 1,
    LB_FAST = 2
} lb_mode;

#endif
