#include "diff/bytes.h"

#include "base/element.h"
#include "tensor/dtype.h"

#define ELEMENTS_AT_ONCE 256

static uint64_t integer_at(const lbi_dtype *dtype, const void *elements, size_t i)
{
    uint64_t bits = lbi_element_get(elements, dtype->size, i);
    uint64_t sign = (uint64_t)(dtype->integers == LB_SIGNED_INTEGERS) << (8 * dtype->size - 1);
    return (bits ^ sign) - sign;
}

static void note_difference(lbi_diff_tally *tally, const lbi_dtype *dtype,
                            const lbi_results *results, size_t i)
{
    lbi_difference found = {.index = results->index_of(results->context, i)};
    if (dtype && dtype->integers) {
        found.a = integer_at(dtype, results->a, i);
        found.b = integer_at(dtype, results->b, i);
        bool a_is_less = dtype->integers == LB_SIGNED_INTEGERS ? (int64_t)found.a < (int64_t)found.b
                                                               : found.a < found.b;
        uint64_t distance = a_is_less ? found.b - found.a : found.a - found.b;
        lbi_keep_worst(tally, distance, found, (double)distance);
    }
    lbi_count_first(&tally->differing, &tally->first, 1, found);
}

void lbi_compare_bytes(lbi_scorer *scorer, const lbi_tensor *tensor, const lbi_results *results)
{
    const lbi_dtype *dtype = tensor->other.known;
    const size_t size = tensor->other.size;
    const bool has_nans = dtype && dtype->nan.parts;
    const char *a = results->a, *b = results->b;
    lbi_diff_tally tally = {.compared = results->count};
    for (size_t first = 0, end = 0; first < results->count; first = end) {
        end = results->count - first < ELEMENTS_AT_ONCE ? results->count : first + ELEMENTS_AT_ONCE;
        bool equal = memcmp(a + first * size, b + first * size, (end - first) * size) == 0;
        for (size_t i = first; (has_nans || !equal) && i < end; i++) {
            if (!equal && memcmp(a + i * size, b + i * size, size) != 0)
                note_difference(&tally, dtype, results, i);
            else if (has_nans)
                tally.both_nan += lbi_dtype_is_nan(dtype, a + i * size);
        }
    }
    lbi_scorer_add_tally(scorer, &tally);
}
