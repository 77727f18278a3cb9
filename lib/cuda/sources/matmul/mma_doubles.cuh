/* The rounding test of an estimate from the tensor cores. */
#pragma once

#include "matmul/enclosure.cuh"
#include "mma.h"

/* Up to f32 nothing overflows, so an estimate that is not finite is the result. */
DEVICE bool decide(const Problem &problem, lbi_i64 i, lbi_i64 j, double estimate, double error)
{
    Enclosure sum = Enclosure::around(estimate);
    sum.widen(isfinite(estimate) ? error : 0);
    return sum.decide(problem, i, j);
}
