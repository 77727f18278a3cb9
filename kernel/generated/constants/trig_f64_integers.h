/* Generated from kernel/math/trig/f64_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_TRIG_F64_INTEGERS_H
#define LBI_CONSTANTS_TRIG_F64_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* Terms of 1 - cos(t) and of 1 - sin(t) / t in t^2, and their error in Q64 for an exact t^2. */
#define LBI_GUESS_TRIG_TERMS 9
#define LBI_GUESS_TRIG_ERR 5
#define LBI_Q128_QUARTER_PI LBI_U64(0xc90fdaa22168c234), LBI_U64(0xc4c6628b80dc1cd1)

#endif
