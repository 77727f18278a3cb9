#include "oracle/oracle.h"

#include <fenv.h>
#include <float.h>
#include <pthread.h>
#include <string.h>

#include "oracle/reference.h"

/* Errors are measured to 2^-67 of a double's ULP. */
#define MEASURED_BITS 120

#define NAME(name, arity) #name,
static const char *const names[] = {LBI_FUNCTIONS(NAME)};

lbi_fn lbi_function_named(const char *name)
{
    int function = 0;
    while (function < LBI_FUNCTION_COUNT && strcmp(names[function], name) != 0)
        function++;
    return (lbi_fn)function;
}

const char *lbi_name_of(lbi_fn function)
{
    return names[function];
}

/* MPFR keeps constants for each thread, and leaks them unless the thread frees them as it ends. */
static pthread_key_t cache_key;
static bool has_cache_key;

static void free_cache(void *unused)
{
    (void)unused;
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}

static void make_cache_key(void)
{
    has_cache_key = pthread_key_create(&cache_key, free_cache) == 0;
}

static void free_cache_with_thread(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_cache_key);
    if (has_cache_key)
        (void)pthread_setspecific(cache_key, &cache_key);
}

typedef struct surroundings {
    fenv_t modes;
    mpfr_exp_t least;
    mpfr_exp_t greatest;
    mpfr_flags_t flags;
} surroundings;

/* MPFR sizes some of its work with doubles, so it too gets the default modes. */
static void enter(surroundings *saved)
{
    free_cache_with_thread();
    fegetenv(&saved->modes);
    saved->least = mpfr_get_emin();
    saved->greatest = mpfr_get_emax();
    saved->flags = mpfr_flags_save();
    fesetenv(FE_DFL_ENV);
    mpfr_set_emin(mpfr_get_emin_min());
    mpfr_set_emax(mpfr_get_emax_max());
}

static void leave(const surroundings *saved)
{
    mpfr_set_emin(saved->least);
    mpfr_set_emax(saved->greatest);
    mpfr_flags_restore(saved->flags, MPFR_FLAGS_ALL);
    fesetenv(&saved->modes);
}

void lbi_oracle_set(mpfr_t value, lbi_encoding type, uint64_t bits)
{
    if (lbi_pattern_is_nan(type, bits))
        mpfr_set_nan(value);
    else if (!lbi_pattern_is_finite(type, bits))
        mpfr_set_inf(value, 1);
    else
        mpfr_set_uj_2exp(value, lbi_pattern_significand(type, bits), lbi_pattern_ulp(type, bits),
                         MPFR_RNDN);
    if (bits & lbi_sign_of(type))
        mpfr_neg(value, value, MPFR_RNDN);
}

/* The bits of a value that the type holds exactly. Overwrites the value. */
static uint64_t take_bits(mpfr_t value, lbi_encoding type)
{
    if (mpfr_nan_p(value))
        return lbi_nan_of(type);
    uint64_t sign = mpfr_signbit(value) ? lbi_sign_of(type) : 0;
    if (!mpfr_regular_p(value))
        return sign | (mpfr_inf_p(value) ? lbi_infinity_of(type) : 0);

    /* The significand's leading bit, absent from a subnormal, completes the exponent field. */
    long above_least = mpfr_get_exp(value) - 1 - lbi_fraction_of(type) - lbi_least_ulp_of(type);
    long field = above_least > 0 ? above_least : 0;
    mpfr_abs(value, value, MPFR_RNDN);
    mpfr_mul_2si(value, value, -(field + lbi_least_ulp_of(type)), MPFR_RNDN);
    return sign | (((uint64_t)field << lbi_fraction_of(type)) + mpfr_get_uj(value, MPFR_RNDN));
}

/* Rounds to the precision of `result`. */
static int evaluate(lbi_question question, lbi_operands operands, mpfr_t result)
{
    MPFR_DECL_INIT(x, LBI_OPERAND_BITS);
    MPFR_DECL_INIT(y, LBI_OPERAND_BITS);
    MPFR_DECL_INIT(z, LBI_OPERAND_BITS);
    lbi_oracle_set(x, question.from, operands.x);
    lbi_oracle_set(y, question.from, operands.y);
    lbi_oracle_set(z, question.from, operands.z);
    return lbi_reference(question.function, result, x, y, z);
}

/* Rounds again, to a range of exponents, which stays in force. */
static int confine(mpfr_t value, int ternary, mpfr_exp_t least, mpfr_exp_t greatest)
{
    mpfr_set_emin(least);
    mpfr_set_emax(greatest);
    return mpfr_check_range(value, ternary, MPFR_RNDN);
}

#define DECLARE_RESULT(name, type)                                                                 \
    MPFR_DECL_INIT(name, LBI_OPERAND_BITS);                                                        \
    mpfr_custom_init_set(name, MPFR_NAN_KIND, 0, lbi_fraction_of(type) + 1,                        \
                         mpfr_custom_get_significand(name))

/* For a value that has the type's precision. The ternary value keeps the second rounding, to a
 * subnormal, from being a double one. MPFR's significands lie in [1/2, 1). */
static uint64_t pack(mpfr_t value, int ternary, lbi_encoding type)
{
    ternary = confine(value, ternary, lbi_least_ulp_of(type) + 1, lbi_bias_of(type) + 1);
    mpfr_subnormalize(value, ternary, MPFR_RNDN);
    return take_bits(value, type);
}

uint64_t lbi_oracle(lbi_question question, lbi_operands operands)
{
    surroundings saved;
    enter(&saved);
    DECLARE_RESULT(result, question.to);
    uint64_t bits = pack(result, evaluate(question, operands, result), question.to);
    leave(&saved);
    return bits;
}

int lbi_oracle_exact(lbi_question question, lbi_operands operands, mpfr_t exact)
{
    surroundings saved;
    enter(&saved);
    int ternary = confine(exact, evaluate(question, operands, exact), saved.least, saved.greatest);
    leave(&saved);
    return ternary;
}

static long ulp_exponent(lbi_encoding type, mpfr_t value)
{
    long least = lbi_least_ulp_of(type);
    long ulp = mpfr_regular_p(value) ? mpfr_get_exp(value) - 1 - lbi_fraction_of(type) : least;
    return ulp > least ? ulp : least;
}

/* `near` is the exact value rounded to MEASURED_BITS, with that ternary value. */
static lbi_measure measure_by(mpfr_t near, int ternary, lbi_encoding to, uint64_t result)
{
    /* Half a step towards the exact value is on the same side as it of every shorter number. So
     * that has its binade, and rounds as it does. */
    MPFR_DECL_INIT(sided, MEASURED_BITS + 1);
    mpfr_set(sided, near, MPFR_RNDN);
    if (ternary && mpfr_regular_p(sided))
        (ternary < 0 ? mpfr_nextabove : mpfr_nextbelow)(sided);

    MPFR_DECL_INIT(error, MEASURED_BITS);
    lbi_oracle_set(error, to, result);
    mpfr_sub(error, error, near, MPFR_RNDN);
    mpfr_mul_2si(error, error, -ulp_exponent(to, sided), MPFR_RNDN);
    lbi_measure measure = {0, mpfr_get_d(sided, MPFR_RNDZ), mpfr_get_d(error, MPFR_RNDN)};
    if (measure.value == 0 && (ternary || !mpfr_zero_p(near)))
        measure.value = copysign(DBL_TRUE_MIN, measure.value);

    DECLARE_RESULT(rounded, to);
    measure.bits = pack(rounded, mpfr_set(rounded, sided, MPFR_RNDN), to);
    return measure;
}

lbi_measure lbi_oracle_measure(lbi_question question, lbi_operands operands, uint64_t result)
{
    surroundings saved;
    enter(&saved);
    MPFR_DECL_INIT(near, MEASURED_BITS);
    lbi_measure measure = measure_by(near, evaluate(question, operands, near), question.to, result);
    leave(&saved);
    return measure;
}

lbi_measure lbi_oracle_measure_sum(const lbi_terms *terms, lbi_encoding to, uint64_t result)
{
    surroundings saved;
    enter(&saved);
    MPFR_DECL_INIT(near, MEASURED_BITS);
    lbi_measure measure = measure_by(near, lbi_reference_sum(near, terms), to, result);
    leave(&saved);
    return measure;
}
