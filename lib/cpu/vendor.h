/* Vendor mode: libm, called as written. The build gives strict flags to each file that includes
 * this, which must come before any other header. */
#ifndef LBI_CPU_VENDOR_H
#define LBI_CPU_VENDOR_H

#define _GNU_SOURCE /* NOLINT: exp10 */
#include <math.h>
#include <stddef.h>

#include <lastbit/kernel/stages/operands.h>

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "lastbit: vendor mode needs strict flags; compile this file with -fno-fast-math last"
#endif

/* A tensor may lie at any address. */
#define LBI_ELEMENT(x) ((const stored *)(x))[i]

/* Defines the array function op_vendor. NOLINTBEGIN(bugprone-macro-parentheses): a type. */
#define LBI_LIBM_ARRAY(op, type, arity, native)                                                    \
    static type op##_native(LBI_PARAMS_##arity(type))                                              \
    {                                                                                              \
        return native;                                                                             \
    }                                                                                              \
    static void op##_vendor(size_t n, const type *x, const type *y, const type *z, type *out)      \
    {                                                                                              \
        typedef type __attribute__((aligned(1))) stored;                                           \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        for (size_t i = 0; i < n; i++)                                                             \
            ((stored *)out)[i] = op##_native(LBI_ARGS_##arity(LBI_ELEMENT));                       \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
