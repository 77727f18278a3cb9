/* The kernel around the implementations on an accelerator: one element a thread. `out` may be an
 * input. With one implementation, nothing is left of the switch. */
#include "base/dialect.h"

#define LBI_MAP_CASE(index, result)                                                                \
    case index:                                                                                    \
        ((LBI_GLOBAL result *)out)[i] = LBI_IMPL_##index(x[i], y[i], z[i]);                        \
        break;

LBI_KERNEL void lbi_map(uint64_t n, LBI_GLOBAL const LBI_OPERAND *x,
                        LBI_GLOBAL const LBI_OPERAND *y, LBI_GLOBAL const LBI_OPERAND *z,
                        LBI_GLOBAL void *out, uint32_t which)
{
    uint64_t i = LBI_THREAD;
    if (i >= n)
        return;
    switch (which) {
    default:
        LBI_IMPLS(LBI_MAP_CASE)
    }
}

/* Tells the host that the compiler took an #include which lastbit left to it (includes.c). */
#ifdef LBI_UNREAD
__kernel void lbi_unread(__global int *out)
{
    *out = 0;
}
#endif
