/* Generated from kernel/math/erf/f64_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_ERF_F64_INTEGERS_H
#define LBI_CONSTANTS_ERF_F64_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* Terms of erf(x) / x in x^2 but the first, for x < 1/16, and the sum's error in Q63. */
#define LBI_GUESS_SMALL_ERF_TERMS 6
#define LBI_GUESS_SMALL_ERF_ERR 4

/* Terms of S, and the result's error in Q64. */
#define LBI_GUESS_ERF_TERMS 14
#define LBI_GUESS_ERF_ERR 4

#endif
