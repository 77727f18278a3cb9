/* The 16-bit types. They only store: a struct cannot be mistaken for an integer. */
#ifndef LASTBIT_TYPES_H
#define LASTBIT_TYPES_H

/* IEEE binary16:  s eeeee ffffffffff */
typedef struct lb_f16 {
    unsigned short bits;
} lb_f16;

/* bfloat16, the high half of a float:  s eeeeeeee fffffff */
typedef struct lb_bf16 {
    unsigned short bits;
} lb_bf16;

#endif
