/* The public conversions. The scalar ones work in integers, and so in any floating-point mode. */
#include <lastbit/kernel/stages/convert.h>
#include <lastbit/lastbit.h>

#include "modes.h"
#include "path.h"

#define DEFINE(from, to)                                                                           \
    LBI_TYPE_##to lb_##from##_to_##to(LBI_TYPE_##from x)                                           \
    {                                                                                              \
        return lbi_##to##_value(lbi_##from##_to_##to(lbi_##from##_bits(x)));                       \
    }                                                                                              \
    void lb_##from##_to_##to##_array(size_t n, const LBI_TYPE_##from *x, LBI_TYPE_##to *out)       \
    {                                                                                              \
        lbi_modes callers = lbi_enter_default_modes();                                             \
        lbi_shared_by_path[lbi_current_path()]->from##_to_##to(n, x, out);                         \
        lbi_restore_modes(callers);                                                                \
    }
LBI_CONVERSIONS(DEFINE)
LBI_F64_CONVERSIONS(DEFINE)
