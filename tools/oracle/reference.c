#include "oracle/reference.h"

#include "oracle/activations.h"

static int reciprocal(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return mpfr_ui_div(result, 1, x, rounding);
}

/* MPFR gives +inf at -0, where IEEE 754 gives -inf. */
static int reciprocal_root(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return mpfr_zero_p(x) ? reciprocal(result, x, rounding) : mpfr_rec_sqrt(result, x, rounding);
}

static bool signs_differ(mpfr_srcptr x, mpfr_srcptr y)
{
    return !mpfr_signbit(x) != !mpfr_signbit(y);
}

static int modulo(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding)
{
    MPFR_DECL_INIT(rest, LBI_OPERAND_BITS);
    mpfr_fmod(rest, x, y, rounding); /* exact */
    if (!mpfr_zero_p(rest) && signs_differ(rest, y))
        return mpfr_add(result, rest, y, rounding);
    return mpfr_copysign(result, rest, y, rounding);
}

static int floor_quotient(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding)
{
    if (mpfr_inf_p(x) && !mpfr_zero_p(y)) {
        mpfr_set_nan(result);
        return 0;
    }
    if (mpfr_regular_p(x) && mpfr_inf_p(y) && signs_differ(x, y))
        return mpfr_set_si(result, -1, rounding);
    if (!mpfr_regular_p(x) || !mpfr_regular_p(y))
        return mpfr_div(result, x, y, rounding);

    /* With room for every integer bit, rounding down keeps the floor. */
    mpfr_exp_t places = mpfr_get_exp(x) - mpfr_get_exp(y);
    mpfr_t quotient;
    mpfr_init2(quotient, 2 + (places > 0 ? places : 0));
    mpfr_div(quotient, x, y, MPFR_RNDD);
    mpfr_floor(quotient, quotient);
    int ternary = mpfr_set(result, quotient, rounding);
    mpfr_clear(quotient);
    return ternary;
}

static int (*const unary[LBI_FUNCTION_COUNT])(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t) = {
    [LBI_FN_rcp] = reciprocal,   [LBI_FN_sqrt] = mpfr_sqrt,   [LBI_FN_rsqrt] = reciprocal_root,
    [LBI_FN_exp] = mpfr_exp,     [LBI_FN_exp2] = mpfr_exp2,   [LBI_FN_exp10] = mpfr_exp10,
    [LBI_FN_log] = mpfr_log,     [LBI_FN_log2] = mpfr_log2,   [LBI_FN_log10] = mpfr_log10,
    [LBI_FN_sin] = mpfr_sin,     [LBI_FN_cos] = mpfr_cos,     [LBI_FN_tan] = mpfr_tan,
    [LBI_FN_convert] = mpfr_set, [LBI_FN_expm1] = mpfr_expm1, [LBI_FN_log1p] = mpfr_log1p,
    [LBI_FN_sinh] = mpfr_sinh,   [LBI_FN_cosh] = mpfr_cosh,   [LBI_FN_tanh] = mpfr_tanh,
    [LBI_FN_asin] = mpfr_asin,   [LBI_FN_acos] = mpfr_acos,   [LBI_FN_atan] = mpfr_atan,
    [LBI_FN_asinh] = mpfr_asinh, [LBI_FN_acosh] = mpfr_acosh, [LBI_FN_atanh] = mpfr_atanh,
    [LBI_FN_cbrt] = mpfr_cbrt,   [LBI_FN_erf] = mpfr_erf,     [LBI_FN_erfc] = mpfr_erfc,
};

static int (*const binary[LBI_FUNCTION_COUNT])(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t) = {
    [LBI_FN_div] = mpfr_div,     [LBI_FN_pow] = mpfr_pow,
    [LBI_FN_add] = mpfr_add,     [LBI_FN_sub] = mpfr_sub,
    [LBI_FN_mul] = mpfr_mul,     [LBI_FN_fmod] = mpfr_fmod,
    [LBI_FN_mod] = modulo,       [LBI_FN_floordiv] = floor_quotient,
    [LBI_FN_atan2] = mpfr_atan2, [LBI_FN_hypot] = mpfr_hypot,
};

int lbi_reference(lbi_fn function, mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_srcptr z)
{
    if (unary[function])
        return unary[function](result, x, MPFR_RNDN);
    if (binary[function])
        return binary[function](result, x, y, MPFR_RNDN);
    if (function == LBI_FN_fma)
        return mpfr_fma(result, x, y, z, MPFR_RNDN);
    return lbi_mpfr_activation(function, result, x);
}
