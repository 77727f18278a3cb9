/* Vendor mode in LLVM IR for this machine: libm, in the default floating-point modes. */
#include <errno.h>
#include <math.h>

#include "cpu/modes.h"

/* Defines lbi_OP_f32_vendor on bits, from lbi_OP_native on floats. */
#define LBI_LIBM_VENDOR(op, n)                                                                     \
    LBI_INLINE lbi_u32 op##_f32_vendor(LBI_PARAMS_##n(lbi_u32))                                    \
    {                                                                                              \
        int callers_errno = errno;                                                                 \
        lbi_modes callers = lbi_enter_default_modes();                                             \
        lbi_u32 result = lbi_f32_bits(op##_native(LBI_ARGS_##n(lbi_f32_value)));                   \
        lbi_restore_modes(callers);                                                                \
        errno = callers_errno;                                                                     \
        return result;                                                                             \
    }
