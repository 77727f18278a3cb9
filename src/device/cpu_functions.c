#include "device/cpu_functions.h"

#include "base/host.h"

void lbi_cpu_array(const lb_op *op, size_t n, const float *x, const float *y, float *out)
{
    lbi_host_array(op, LB_F32, LB_EXACT)(n, x, y, y, out);
}

lbi_any_function lbi_cpu_scalar(const lb_op *op)
{
    return lbi_host_scalar(op, LB_F32, LB_EXACT);
}
