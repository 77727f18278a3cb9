/* Vendor mode in LLVM IR for this machine: libm, in the default floating-point modes. */
#include <errno.h>
#include <math.h>

#include "lib/cpu/modes.h"

/* Defines NAME_vendor from NAME_native: on bits in f32, and on doubles in f64. */
#define LBI_LIBM_f32(name, n) LBI_LIBM_VENDOR(name, n, lbi_u32, lbi_f32_value, lbi_f32_bits)
#define LBI_LIBM_f64(name, n) LBI_LIBM_VENDOR(name, n, double, , )

#define LBI_LIBM_VENDOR(name, n, type, unpack, pack)                                               \
    LBI_INLINE type name##_vendor(LBI_PARAMS_##n(type))                                            \
    {                                                                                              \
        int callers_errno = errno;                                                                 \
        lbi_modes callers = lbi_enter_default_modes();                                             \
        type result = pack(name##_native(LBI_ARGS_##n(unpack)));                                   \
        lbi_restore_modes(callers);                                                                \
        errno = callers_errno;                                                                     \
        return result;                                                                             \
    }
