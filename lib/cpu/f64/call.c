#include "call.h"

#include <errno.h>

#include "../modes.h"

static __attribute__((noinline)) double call_vendor(double x, double y, double z,
                                                    const lbi_f64_operation *op)
{
    double out = 0;
    lbi_f64_call_array(1, &x, &y, &z, &out, op, LBI_VENDOR);
    return out;
}

double lbi_f64_call(double x, double y, double z, const lbi_f64_operation *op, lbi_mode mode)
{
    if (mode == LBI_VENDOR)
        return call_vendor(x, y, z, op);
    const lbi_f64_scalars *scalars = op->scalars[lbi_current_path()];
    lbi_modes callers = lbi_enter_default_modes();
    double out = (mode == LBI_FAST ? scalars->fast : scalars->exact)(x, y, z);
    lbi_restore_modes(callers);
    return out;
}

void lbi_f64_call_array(size_t n, const double *x, const double *y, const double *z, double *out,
                        const lbi_f64_operation *op, lbi_mode mode)
{
    const lbi_f64_arrays *arrays = op->arrays[lbi_current_path()];
    lbi_f64_array_fn *array = mode == LBI_VENDOR ? op->vendor
                              : mode == LBI_FAST ? arrays->fast
                                                 : arrays->exact;
    int callers_errno = mode == LBI_VENDOR ? errno : 0;
    lbi_modes callers = lbi_enter_default_modes();
    array(n, x, y, z, out);
    lbi_restore_modes(callers);
    if (mode == LBI_VENDOR)
        errno = callers_errno;
}
