#include "oracle/sums.h"

#include "base/element.h"
#include "oracle/oracle.h"
#include "oracle/reference.h"

/* Products of a type are multiples of its least number squared. These hold 2^64 of the largest. */
#define DOUBLE_SUM_BITS (2 * (1024 + 1074) + 64)
#define FLOAT_SUM_BITS (2 * (128 + 149) + 64)

static void set_factor(mpfr_ptr value, const lbi_terms *terms, int which, uint64_t place)
{
    size_t size = (size_t)lbi_width_of(terms->type) / 8;
    lbi_oracle_set(value, terms->type, lbi_element_get(terms->factors[which], size, place));
}

int lbi_reference_sum(mpfr_ptr result, const lbi_terms *terms)
{
    MPFR_DECL_INIT(sum, DOUBLE_SUM_BITS);
    MPFR_DECL_INIT(term, 2L * LBI_OPERAND_BITS);
    MPFR_DECL_INIT(factor, LBI_OPERAND_BITS);
    if (terms->type != LBI_AS_F64 && terms->bias_type != LBI_AS_F64)
        mpfr_custom_init_set(sum, MPFR_NAN_KIND, 0, FLOAT_SUM_BITS,
                             mpfr_custom_get_significand(sum));
    lbi_oracle_set(sum, terms->bias_type, terms->bias);
    for (uint64_t i = 0; i < terms->count; i++) {
        uint64_t places[2] = {terms->first[0], terms->first[1]}, rest = i;
        for (const lbi_term_axis *axis = terms->axes; axis < terms->axes + terms->rank; axis++) {
            places[0] += rest % axis->extent * axis->steps[0];
            places[1] += rest % axis->extent * axis->steps[1];
            rest /= axis->extent;
        }
        set_factor(term, terms, 0, places[0]);
        if (terms->factors[1]) {
            set_factor(factor, terms, 1, places[1]);
            mpfr_mul(term, term, factor, MPFR_RNDN);
        }
        mpfr_add(sum, sum, term, MPFR_RNDN);
    }
    if (mpfr_zero_p(sum))
        mpfr_set_zero(sum, 1);
    return mpfr_div_ui(result, sum, terms->divisor, MPFR_RNDN);
}
