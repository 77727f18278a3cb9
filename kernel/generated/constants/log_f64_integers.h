/* Generated from kernel/math/log/f64_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_F64_INTEGERS_H
#define LBI_CONSTANTS_LOG_F64_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* Terms of 1 - log(1 + z) / z, and its error in Q64, to which z is cut. */
#define LBI_GUESS_LOG_TERMS 9
#define LBI_GUESS_LOG_ERR 2
#define LBI_Q116_LN_2 LBI_U64(0x000b17217f7d1cf7), LBI_U64(0x9abc9e3b39803f2f)

#endif
