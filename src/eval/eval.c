#include <math.h>
#include <stdio.h>

#include <lastbit/tools/eval.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"
#include "check/settle.h"
#include "eval/defaults.h"
#include "oracle/binary32.h"
#include "oracle/oracle.h"

#define EXACT_BITS 192
#define EXACT_DIGITS 30

static lb_status run_once(lb_device *device, const lb_kernel_options *options, uint32_t x,
                          uint32_t y, uint32_t *out)
{
    lb_kernel *kernel = NULL;
    lb_status status = lb_kernel_create(device, options, &kernel);
    if (status != LB_OK)
        return status;
    status = lb_kernel_run(kernel, 1, &x, lb_op_arity(options->op) == 2 ? &y : NULL, out);
    lb_kernel_destroy(kernel);
    return status;
}

/* MPFR's own range ends near 10^323228496, which exp passes at 7.5e8. */
static void describe_exact(mpfr_t exact, bool inexact, char *text)
{
    static const char *const bounds[2][2] = {{"< 1e-300000000", "> -1e-300000000"},
                                             {"> 1e+300000000", "< -1e+300000000"}};
    if (inexact && !mpfr_regular_p(exact))
        snprintf(text, LB_NUMBER_TEXT_SIZE, "%s",
                 bounds[mpfr_inf_p(exact) != 0][mpfr_signbit(exact) != 0]);
    else
        mpfr_snprintf(text, LB_NUMBER_TEXT_SIZE, "%.*Rg", EXACT_DIGITS, exact);
}

static void judge(const lb_kernel_options *options, uint32_t x, uint32_t y, uint32_t bits,
                  lb_eval_result *result)
{
    uint32_t rounded = lbi_oracle_f32(options->op, x, y);
    result->bits = bits;
    result->rounded = rounded;
    result->correct =
        bits == rounded || (options->impl && lbi_b32_is_nan(bits) && lbi_b32_is_nan(rounded));

    MPFR_DECL_INIT(exact, EXACT_BITS);
    bool inexact = lbi_oracle_exact_f32(options->op, x, y, exact) != 0;
    describe_exact(exact, inexact, result->exact);
    if (lbi_b32_is_finite(bits) && mpfr_number_p(exact))
        result->error_ulp =
            lbi_exact_ulps(lbi_question_of(options->op, LB_F32), (lbi_operands){x, y, 0}, bits);
    else
        result->error_ulp = result->correct ? 0 : INFINITY;
}

lb_status lb_eval(lb_device *device, const lb_kernel_options *options, uint64_t x, uint64_t y,
                  lb_eval_result *result)
{
    lb_kernel_options known;
    lbi_callers_settings saved;
    lb_status status = lbi_sized_read(&known, sizeof known, options, "lb_kernel_options");
    if (status == LB_OK)
        status = lbi_require_plain(known.op, known.type, known.mode);
    if (status == LB_OK)
        status = lbi_enter_defaults(&saved);
    if (status != LB_OK)
        return status;

    known.size = sizeof known;
    uint32_t bits = 0;
    lb_eval_result ours = {0};
    status = run_once(device, &known, (uint32_t)x, (uint32_t)y, &bits);
    /* The implementation may have changed the modes. */
    fesetenv(FE_DFL_ENV);
    if (status == LB_OK)
        judge(&known, (uint32_t)x, (uint32_t)y, bits, &ours);
    lbi_leave_defaults(&saved);
    return status == LB_OK ? lbi_sized_write(result, &ours, sizeof ours, "lb_eval_result") : status;
}
