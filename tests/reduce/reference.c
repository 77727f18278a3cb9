/* Exact sums of products by MPFR, rounded once. It shares nothing with the library. */
#include <stdint.h>
#include <stdlib.h>

#include <mpfr.h>

/* Products of doubles are multiples of 2^-2148 below 2^2048, so this holds any sum of them. */
#define EXACT_BITS 4352
#define PRODUCT_BITS 128

/* Result i is base[i] plus the products of row x_rows[i] of x and row y_rows[i] of y, over the
 * divisor. With `running`, there is a result after each product. */
typedef struct problem {
    const double *x, *y, *base;
    const int64_t *x_rows, *y_rows;
    double *out;
    int64_t count, length, divisor, running;
    int64_t digits, largest_exponent; /* of the results' type, as <float.h> counts them */
} problem;

int reference_sums(const problem *p);

static double rounded(const problem *p, mpfr_t sum)
{
    if (mpfr_zero_p(sum))
        mpfr_set_zero(sum, 1);
    MPFR_DECL_INIT(result, 53);
    mpfr_t narrow;
    mpfr_custom_init_set(narrow, MPFR_ZERO_KIND, 0, p->digits, mpfr_custom_get_significand(result));
    int side = mpfr_div_ui(narrow, sum, (unsigned long)p->divisor, MPFR_RNDN);
    mpfr_exp_t least = mpfr_get_emin();
    mpfr_exp_t most = mpfr_get_emax();
    mpfr_set_emin(4 - p->largest_exponent - p->digits);
    mpfr_set_emax(p->largest_exponent);
    mpfr_subnormalize(narrow, mpfr_check_range(narrow, side, MPFR_RNDN), MPFR_RNDN);
    mpfr_set_emin(least);
    mpfr_set_emax(most);
    return mpfr_get_d(narrow, MPFR_RNDN);
}

static void solve(const problem *p, int64_t i, mpfr_ptr *terms)
{
    MPFR_DECL_INIT(sum, EXACT_BITS);
    MPFR_DECL_INIT(factor, 53);
    for (int64_t k = 0; k < p->length; k++) {
        mpfr_set_d(terms[k], p->x[p->x_rows[i] * p->length + k], MPFR_RNDN);
        mpfr_set_d(factor, p->y[p->y_rows[i] * p->length + k], MPFR_RNDN);
        mpfr_mul(terms[k], terms[k], factor, MPFR_RNDN);
    }
    mpfr_set_d(terms[p->length], p->base[i], MPFR_RNDN);
    if (!p->running) {
        mpfr_sum(sum, terms, (unsigned long)p->length + 1, MPFR_RNDN);
        p->out[i] = rounded(p, sum);
        return;
    }
    mpfr_set(sum, terms[p->length], MPFR_RNDN);
    for (int64_t k = 0; k < p->length; k++) {
        mpfr_add(sum, sum, terms[k], MPFR_RNDN);
        p->out[i * p->length + k] = rounded(p, sum);
    }
}

/* Returns 0 if there is too little memory. */
int reference_sums(const problem *p)
{
    size_t count = (size_t)p->length + 1;
    struct {
        mpfr_t value;
        mp_limb_t limbs[PRODUCT_BITS / GMP_NUMB_BITS];
    } *store = calloc(count, sizeof *store);
    mpfr_ptr *terms = calloc(count, sizeof(mpfr_ptr));
    int ready = store && terms;
    for (size_t k = 0; ready && k < count; k++) {
        terms[k] = store[k].value;
        mpfr_custom_init_set(terms[k], MPFR_ZERO_KIND, 0, PRODUCT_BITS, store[k].limbs);
    }
    for (int64_t i = 0; ready && i < p->count; i++)
        solve(p, i, terms);
    free(store);
    free(terms);
    return ready;
}
