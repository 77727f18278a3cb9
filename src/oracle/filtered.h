/* The oracle behind its filter, on the host. */
#ifndef LBI_ORACLE_FILTERED_H
#define LBI_ORACLE_FILTERED_H

#include "oracle/filter32.h"
#include "oracle/oracle.h"

/* LBI_NO_FILTER, which settles nothing, for an operation that has none. */
lbi_filter lbi_filter_for(const lb_op *op);

/* What lbi_oracle_f32() gives, only sooner. Needs the default floating-point modes. */
static inline uint32_t lbi_filtered_f32(const lb_op *op, lbi_filter filter, uint32_t x, uint32_t y)
{
    lbi_estimate estimate = lbi_filter_f32(filter, x, y);
    return estimate.settled ? estimate.bits : lbi_oracle_f32(op, x, y);
}

#endif
