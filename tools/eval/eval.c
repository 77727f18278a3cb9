#include <math.h>
#include <stdio.h>

#include <lastbit/tools/check.h>
#include <lastbit/tools/eval.h>

#include "base/defaults.h"
#include "base/element.h"
#include "base/error.h"
#include "base/sized.h"
#include "device/kernel.h"
#include "oracle/oracle.h"
#include "sweep/settle.h"

#define EXACT_BITS 192
#define EXACT_DIGITS 30

typedef struct call {
    lb_kernel_options options;
    lbi_question question;
    uint64_t bits[3];      /* 0 beyond the arity */
    uint64_t elements[3];  /* each holds one element of the operands' type */
    const void *arrays[3]; /* those; NULL beyond the arity */
} call;

static void set_operands(call *self, const uint64_t *operands)
{
    self->question = lbi_question_of(self->options.op, self->options.type);
    for (int i = 0; i < lb_op_arity(self->options.op); i++) {
        self->bits[i] = lbi_pattern_wrapped(self->question.from, operands[i]);
        lbi_element_set(&self->elements[i], lb_type_size(self->options.type), 0, self->bits[i]);
        self->arrays[i] = &self->elements[i];
    }
}

static lb_status run_once(lb_device *device, const call *self, uint64_t *bits)
{
    lb_kernel *kernel = NULL;
    lb_status status = lb_kernel_create(device, &self->options, &kernel);
    if (status != LB_OK)
        return status;
    uint64_t out = 0;
    status = lb_kernel_run_operands(kernel, 1, self->arrays, &out);
    lb_kernel_destroy(kernel);
    *bits = lbi_element_get(&out, lb_type_size((lb_type)self->question.to), 0);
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

static void compare_with_oracle(const call *self, lb_eval_result *result)
{
    lbi_operands operands = {self->bits[0], self->bits[1], self->bits[2]};
    lbi_encoding type = self->question.to;
    bool any_nan = lbi_is_foreign(&self->options) || self->options.mode != LB_EXACT;
    result->rounded = lbi_oracle(self->question, operands);
    result->correct =
        (any_nan ? lbi_pattern_canonical(type, result->bits) : result->bits) == result->rounded;
    result->passed = result->correct;

    MPFR_DECL_INIT(exact, EXACT_BITS);
    bool inexact = lbi_oracle_exact(self->question, operands, exact) != 0;
    describe_exact(exact, inexact, result->exact);
    if (lbi_pattern_is_finite(type, result->bits) && mpfr_number_p(exact))
        result->error_ulp = lbi_exact_ulps(self->question, operands, result->bits);
    else
        result->error_ulp = result->correct ? 0 : INFINITY;
}

static lb_status check_promise(lb_device *device, const call *self, lb_eval_result *result)
{
    lb_check_options input = {.size = sizeof input,
                              .x = self->arrays[0],
                              .y = self->arrays[1],
                              .z = self->arrays[2],
                              .input_count = 1};
    lb_check_result verdict = {.size = sizeof verdict};
    lb_status status = lb_check(device, &self->options, &input, &verdict);
    /* A check refuses an input that it cannot judge, but its result is still worth showing. */
    result->outside_domain = verdict.outside_domain > 0;
    result->passed = verdict.passed || result->outside_domain;
    return result->outside_domain ? LB_OK : status;
}

static lb_status read_options(const lb_kernel_options *theirs, lb_kernel_options *ours)
{
    lb_status status = lbi_sized_read(ours, sizeof *ours, theirs, "lb_kernel_options");
    ours->size = sizeof *ours;
    return status == LB_OK ? lbi_kernel_check_options(ours) : status;
}

lb_status lb_eval_operands(lb_device *device, const lb_kernel_options *options,
                           const uint64_t *operands, lb_eval_result *result)
{
    if (!operands)
        return lbi_fail(LB_ERROR_ARGUMENT, "the operands are NULL");
    call self = {0};
    lbi_callers_settings saved;
    lb_status status = read_options(options, &self.options);
    if (status == LB_OK)
        status = lbi_enter_defaults(&saved);
    if (status != LB_OK)
        return status;

    lb_eval_result ours = {0};
    set_operands(&self, operands);
    status = run_once(device, &self, &ours.bits);
    /* The implementation may have changed the modes. */
    fesetenv(FE_DFL_ENV);
    if (status == LB_OK)
        compare_with_oracle(&self, &ours);
    if (status == LB_OK && self.options.mode != LB_EXACT)
        status = check_promise(device, &self, &ours);
    lbi_leave_defaults(&saved);
    return status == LB_OK ? lbi_sized_write(result, &ours, sizeof ours, "lb_eval_result") : status;
}

lb_status lb_eval(lb_device *device, const lb_kernel_options *options, uint64_t x, uint64_t y,
                  lb_eval_result *result)
{
    lb_kernel_options known;
    lb_status status = read_options(options, &known);
    if (status != LB_OK)
        return status;
    if (lb_op_arity(known.op) > 2)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s has three operands; use lb_eval_operands",
                        lb_op_name(known.op));
    return lb_eval_operands(device, &known, (const uint64_t[3]){x, y}, result);
}
