#include "tensor/digest.h"

#include "base/element.h"
#include "base/error.h"

/* Output number `index` of the SplitMix64 generator, seeded with the element's bits. For a given
 * index it is one-to-one. */
static uint64_t term(uint64_t index, uint64_t bits)
{
    uint64_t mixed = bits + (index + 1) * UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

static inline uint64_t sum_row(size_t size, const void *elements, lbi_row row)
{
    uint64_t sum = 0;
    for (uint64_t i = 0; i < row.count; i++)
        sum += term(row.start[1] + i * row.step[1],
                    lbi_element_get(elements, size, row.start[0] + i * row.step[0]));
    return sum;
}

uint64_t lbi_digest_row(const void *elements, size_t size, lbi_row row)
{
    return LBI_BY_SIZE(sum_row, size, elements, row);
}

lb_status lb_tensor_digest(lb_type type, uint64_t first, size_t n, const void *elements,
                           uint64_t *digest)
{
    if (!lb_type_name(type))
        return lbi_fail(LB_ERROR_ARGUMENT, "type %d does not exist", (int)type);
    *digest = lbi_digest_row(elements, lb_type_size(type), (lbi_row){n, {0, first}, {1, 1}});
    return LB_OK;
}
