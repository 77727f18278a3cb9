#include "line.h"

void lbi_line_add(lbi_exact *sum, int64_t count, lbi_line x, const lbi_line *y)
{
    if (y)
        lbi_exact_add_products(sum, count, x, *y);
    else
        lbi_exact_add(sum, count, x);
}

void lbi_line_sum(int64_t count, lbi_line x, const lbi_line *y, uint64_t divisor, lb_type type,
                  void *out)
{
    lbi_exact sum;
    lbi_exact_start(&sum, x.type == LB_F64);
    lbi_line_add(&sum, count, x, y);
    lbi_exact_store(&sum, divisor, type, out);
}
