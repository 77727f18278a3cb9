/* Interval evaluation: every step is monotonic and rounds outwards, and the precision doubles until
 * all of the interval rounds alike.
 *
 * Unless both ends are equal, some step was inexact in each, so the interval is open. That decides
 * at once the results that hug a number of few bits: x / 2 for a tiny x, and x or 1 for a huge one.
 */
#include "oracle/activations.h"

#define GUARD_BITS 32

static mpfr_rnd_t opposite(mpfr_rnd_t direction)
{
    return direction == MPFR_RNDU ? MPFR_RNDD : MPFR_RNDU;
}

/* The direction for a factor whose product with x must round in `direction`. */
static mpfr_rnd_t through(mpfr_srcptr x, mpfr_rnd_t direction)
{
    return mpfr_signbit(x) ? opposite(direction) : direction;
}

/* 1 / (1 + e^-t), in place. */
static void logistic(mpfr_ptr t, mpfr_rnd_t direction)
{
    mpfr_neg(t, t, direction);
    mpfr_exp(t, t, opposite(direction));
    mpfr_add_ui(t, t, 1, opposite(direction));
    mpfr_ui_div(t, 1, t, direction);
}

/* erfc(-x / sqrt(2)) / 2 */
static void normal_gate(mpfr_ptr gate, mpfr_srcptr x, mpfr_rnd_t direction)
{
    mpfr_sqrt_ui(gate, 2, through(x, direction));
    mpfr_mul(gate, gate, x, direction);
    mpfr_div_si(gate, gate, -2, opposite(direction));
    mpfr_erfc(gate, gate, direction);
    mpfr_div_2ui(gate, gate, 1, direction);
}

/* (1 + tanh(u)) / 2 is logistic(2u), where 2u = x * sqrt(8 / pi) * (1 + 0.044715 x^2). */
static void tanh_gate(mpfr_ptr gate, mpfr_srcptr x, mpfr_rnd_t direction)
{
    mpfr_rnd_t factor = through(x, direction);
    mpfr_t root;
    mpfr_init2(root, mpfr_get_prec(gate));
    mpfr_const_pi(root, opposite(factor));
    mpfr_ui_div(root, 8, root, factor);
    mpfr_sqrt(root, root, factor);

    mpfr_sqr(gate, x, factor);
    mpfr_mul_ui(gate, gate, 44715, factor);
    mpfr_div_ui(gate, gate, 1000000, factor);
    mpfr_add_ui(gate, gate, 1, factor);
    mpfr_mul(gate, gate, root, factor);
    mpfr_mul(gate, gate, x, direction);
    logistic(gate, direction);
    mpfr_clear(root);
}

static void sigmoid(mpfr_ptr bound, mpfr_srcptr x, mpfr_rnd_t direction)
{
    mpfr_set(bound, x, direction);
    logistic(bound, direction);
}

/* max(x, 0) + log(1 + e^-|x|) */
static void softplus(mpfr_ptr bound, mpfr_srcptr x, mpfr_rnd_t direction)
{
    mpfr_setsign(bound, x, 1, direction);
    mpfr_exp(bound, bound, direction);
    mpfr_log1p(bound, bound, direction);
    if (!mpfr_signbit(x))
        mpfr_add(bound, bound, x, direction);
}

static void find_bound(lbi_fn function, mpfr_ptr bound, mpfr_srcptr x, mpfr_rnd_t direction)
{
    if (function == LBI_FN_sigmoid || function == LBI_FN_softplus) {
        (function == LBI_FN_sigmoid ? sigmoid : softplus)(bound, x, direction);
        return;
    }
    if (mpfr_inf_p(x) && mpfr_signbit(x)) {
        mpfr_set_zero(bound, -1);
        return;
    }
    if (function == LBI_FN_silu)
        sigmoid(bound, x, through(x, direction));
    else
        (function == LBI_FN_gelu ? normal_gate : tanh_gate)(bound, x, through(x, direction));
    mpfr_mul(bound, bound, x, direction);
}

static bool vanishes(mpfr_srcptr bound)
{
    return mpfr_zero_p(bound) || mpfr_get_exp(bound) < mpfr_get_emin() / 2;
}

/* False if the interval is too wide. Overwrites its ends. */
static bool round_interval(mpfr_ptr result, mpfr_ptr low, mpfr_ptr high, int *ternary)
{
    if (mpfr_nan_p(low) || mpfr_equal_p(low, high)) {
        *ternary = mpfr_set(result, low, MPFR_RNDN);
        return true;
    }
    if (vanishes(low) && vanishes(high)) {
        *ternary = mpfr_signbit(low) ? 1 : -1;
        mpfr_set_zero(result, -*ternary);
        return true;
    }
    /* Half a step inwards passes no number that the result could round to, nor any midpoint. */
    mpfr_prec_round(low, mpfr_get_prec(low) + 1, MPFR_RNDN);
    mpfr_prec_round(high, mpfr_get_prec(high) + 1, MPFR_RNDN);
    mpfr_nextabove(low);
    mpfr_nextbelow(high);
    *ternary = mpfr_set(result, low, MPFR_RNDN);
    int other = mpfr_prec_round(high, mpfr_get_prec(result), MPFR_RNDN);
    return mpfr_equal_p(result, high) && (*ternary > 0) == (other > 0);
}

int lbi_mpfr_activation(lbi_fn function, mpfr_ptr result, mpfr_srcptr x)
{
    int ternary = 0;
    bool decided = false;
    for (mpfr_prec_t bits = mpfr_get_prec(result) + GUARD_BITS; !decided; bits *= 2) {
        mpfr_t low;
        mpfr_t high;
        mpfr_init2(low, bits);
        mpfr_init2(high, bits);
        find_bound(function, low, x, MPFR_RNDD);
        find_bound(function, high, x, MPFR_RNDU);
        decided = round_interval(result, low, high, &ternary);
        mpfr_clear(low);
        mpfr_clear(high);
    }
    return ternary;
}
