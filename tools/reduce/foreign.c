/* Other people's sums and products on the CPU: an expression, or a library's function. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "device/cpu/cc.h"
#include "device/cpu/symbol.h"
#include "device/impl.h"
#include "reduce/contender.h"

#define CBLAS_ROW_MAJOR 101
#define CBLAS_AS_IT_IS 111

typedef struct foreign {
    lbi_contender base;
    lbi_suspect *suspect;
    lbi_plugin plugin;
    lbi_symbol symbol; /* of an expression too */
    bool is_cblas;
} foreign;

static const char *value_type(const lbi_problem *problem, int view)
{
    return problem->tensors[view].type == LB_F64 ? "double" : "float";
}

const char *lbi_cblas_name(const lbi_problem *problem)
{
    static const char *const names[][2][2] = {
        {{"cblas_ssum", NULL}, {NULL, "cblas_dsum"}},
        {{"cblas_sdot", "cblas_dsdot"}, {NULL, "cblas_ddot"}},
        {{"cblas_sgemm", NULL}, {NULL, "cblas_dgemm"}},
    };
    int row = problem->op->form == LBI_PRODUCT ? 2 : problem->op->least - 1;
    return names[row][problem->tensors[0].type == LB_F64][problem->tensors[LBI_OUT].type == LB_F64];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type. */
#define DEFINE_CALL(T)                                                                             \
    static void call_##T(const foreign *self, const lbi_staged *staged)                            \
    {                                                                                              \
        typedef const void *in;                                                                    \
        const lb_view *views = staged->views.at;                                                   \
        lbi_any_function f = self->symbol.function;                                                \
        in x = views[0].data, y = views[1].data;                                                   \
        T *out = views[LBI_OUT].data;                                                              \
        size_t k = staged->problem->terms;                                                         \
        size_t m = (size_t)views[LBI_OUT].shape[0], n = (size_t)views[LBI_OUT].shape[1];           \
        if (staged->problem->op->form == LBI_PRODUCT && self->is_cblas)                            \
            ((void (*)(int, int, int, int, int, int, T, in, int, in, int, T, T *, int))f)(         \
                CBLAS_ROW_MAJOR, CBLAS_AS_IT_IS, CBLAS_AS_IT_IS, (int)m, (int)n, (int)k, 1, x,     \
                k ? (int)k : 1, y, n ? (int)n : 1, 0, out, n ? (int)n : 1);                        \
        else if (staged->problem->op->form == LBI_PRODUCT)                                         \
            ((void (*)(size_t, size_t, size_t, in, in, T *))f)(m, k, n, x, y, out);                \
        else if (self->is_cblas)                                                                   \
            *out = y ? ((T(*)(int, in, int, in, int))f)((int)k, x, 1, y, 1)                        \
                     : ((T(*)(int, in, int))f)((int)k, x, 1);                                      \
        else                                                                                       \
            *out = y ? ((T(*)(size_t, in, in))f)(k, x, y) : ((T(*)(size_t, in))f)(k, x);           \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
DEFINE_CALL(float)
DEFINE_CALL(double)

static lb_status run(const lbi_staged *staged, unsigned passes)
{
    const foreign *self = (const foreign *)staged->contender;
    for (int view = 0; self->is_cblas && view < LBI_VIEWS; view++)
        if (lbi_problem_count(staged->problem, view) > INT_MAX)
            return lbi_fail(LB_ERROR_UNSUPPORTED, "CBLAS takes fewer than 2^31 elements");
    fenv_t callers;
    fegetenv(&callers);
    lbi_watch_enter(self->suspect, LB_WHILE_RUNNING, 0, NULL);
    fesetenv(&self->symbol.modes);
    for (unsigned i = 0; i < passes; i++)
        (staged->views.at[LBI_OUT].type == LB_F64 ? call_double : call_float)(self, staged);
    fesetenv(&callers);
    lbi_watch_leave(self->suspect);
    return LB_OK;
}

static void release(lbi_contender *contender)
{
    foreign *self = (foreign *)contender;
    lbi_watch_enter(self->suspect, LB_WHILE_UNLOADING, 0, NULL);
    lbi_plugin_unload(&self->plugin);
    lbi_watch_leave(self->suspect);
}

static void write_function(FILE *out, const char *impl, const lbi_problem *problem)
{
    const char *in = value_type(problem, 0), *result = value_type(problem, LBI_OUT);
    bool native = strcmp(impl, "native") == 0, pair = problem->views.count == 2;
    bool product = problem->op->form == LBI_PRODUCT;
    (void)fputs("__attribute__((visibility(\"default\"))) ", out);
    if (product)
        (void)fprintf(out,
                      "void lbi_reduce(size_t m, size_t k, size_t n, const %s *x, const %s *y, "
                      "%s *restrict out) {\n",
                      in, in, result);
    else
        (void)fprintf(out, "%s lbi_reduce(size_t n, const %s *x%s) {\n", result, in,
                      pair ? ", __typeof__(x) y" : "");
    if (!native)
        (void)fprintf(out, "%s\n#line 1 \"expression\"\n%s\n;", product ? "" : "return", impl);
    else if (product)
        (void)fprintf(out,
                      "memset(out, 0, m * n * sizeof *out);\n"
                      "for (size_t i = 0; i < m; i++) for (size_t p = 0; p < k; p++)\n"
                      "for (size_t j = 0; j < n; j++)\n"
                      "out[i * n + j] += (%s)x[i * k + p] * y[p * n + j];",
                      result);
    else
        (void)fprintf(out, "%s s = 0; for (size_t i = 0; i < n; i++) s += (%s)x[i]%s; return s;",
                      result, result, pair ? " * y[i]" : "");
    (void)fputs("}\n", out);
}

static lb_status compile(foreign *self, const lb_kernel_options *code, const lbi_problem *problem)
{
    lbi_program program;
    lbi_text text;
    LBI_TRY(lbi_text_open(&text));
    write_function(text.out, code->impl, problem);
    LBI_TRY(lbi_text_finish(&text, LB_OK));
    lb_status status = lbi_program_create(&program, self->base.device, code, 0, text.text);
    free(text.text);
    (void)snprintf(program.what, sizeof program.what, "the %s '%.100s' in %s", problem->op->name,
                   code->impl,
                   problem->op->form == LBI_PRODUCT ? "m, k, n, x, y and out"
                   : problem->views.count == 2      ? "n, x and y"
                                                    : "n and x");
    if (status == LB_OK)
        status = lbi_cc_build(&program.source, &self->plugin);
    lbi_program_free(&program);
    if (status != LB_OK)
        return status;
    self->symbol.function = lbi_library_function(self->plugin.library, "lbi_reduce");
    self->symbol.modes = self->plugin.modes;
    if (!self->symbol.function)
        return lbi_fail(LB_ERROR_COMPILE, "the function has no C name; '%s' must compile C",
                        lbi_cc_command());
    return LB_OK;
}

static lb_status load(foreign *self, const lb_kernel_options *code, const lbi_problem *problem)
{
    const char *name = strrchr(code->library, ':') + 1, *usual = lbi_cblas_name(problem);
    self->is_cblas = strncmp(name, "cblas_", 6) == 0;
    if (self->is_cblas && (!usual || strcmp(name, usual) != 0))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s is not the %s from %s to %s; in CBLAS that is %s",
                        name, problem->op->name, value_type(problem, 0),
                        value_type(problem, LBI_OUT), usual ? usual : "missing");
    char label[LBI_LABEL_SIZE];
    return lbi_symbol_open(&self->symbol, code, label, sizeof label);
}

lb_status lbi_foreign_open(lb_device *device, const lb_kernel_options *code,
                           const lbi_problem *problem, lbi_contender **contender)
{
    foreign *self = malloc(sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    *self = (foreign){.base = {device, "code other than lastbit's", true, run, release},
                      .suspect = lbi_suspect_of(device, code)};
    *contender = &self->base;
    lbi_watch_enter(self->suspect, code->library ? LB_WHILE_LOADING : LB_WHILE_COMPILING, 0, NULL);
    lb_status status = (code->library ? load : compile)(self, code, problem);
    lbi_watch_leave(self->suspect);
    return status;
}
