/* Writes a formula as the settings of sources/formula.cu. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "variant.h"

/* A failure to write shows when the stream is closed. */
#define PRINT(...) (void)fprintf(to, __VA_ARGS__)

static void print_operands(FILE *to, const lbi_step *step)
{
    for (int k = 0; k < step->arity; k++)
        PRINT("%sv%d[i]", k ? "," : "", step->in[k]);
}

/* The expression of a step that needs no branch. */
static void print_plain(FILE *to, const lbi_step *step)
{
    const char *from = lbi_type_text(step->from);
    if (step->known == LBI_CONSTANT)
        PRINT("0x%" PRIx64 "ULL", step->bits);
    else if (step->known == LBI_FROM_HOST)
        PRINT("SCALAR(%d)", step->scalar);
    else if (step->op > LBI_STEP_to_f64) {
        PRINT("step_%s(", lbi_step_name(step->op));
        print_operands(to, step);
        PRINT(")");
    } else if (step->from <= LB_F64)
        PRINT("lbi_%s_%s(v%d[i])", from, lbi_step_name(step->op), step->in[0]);
    else
        PRINT("bits_of((%s)INTEGER_%s(v%d[i]))", step->type == LB_F32 ? "float" : "double", from,
              step->in[0]);
}

static void print_step(FILE *to, int place, const lbi_step *step, bool uniform)
{
    static const char *const modes[] = {"EXACT", "VENDOR", "FAST"};
    const char *lanes = uniform ? "1" : "LANES";
    int bytes = (int)lbi_type_bytes(step->type);
    bool narrows = step->op <= LBI_STEP_to_f64 && step->from == LB_F32 && bytes == 2;
    if (lbi_step_writes(step)) {
        PRINT(" %s(%d,%d,", step->op == LBI_STEP_store ? "STORE" : "FLAG", step->place, bytes);
        print_operands(to, step);
    } else if (step->known == LBI_ON_DEVICE && (step->op < LBI_STEP_to_f32 || narrows)) {
        PRINT(" CALL(v%d,%s,%d,%d,", place, lanes, bytes, step->type);
        if (narrows)
            PRINT("NARROWED");
        else
            PRINT("%s_%d", modes[step->mode], bytes);
        PRINT(",%s,%d,", lbi_step_name(step->op), step->arity);
        print_operands(to, step);
    } else {
        PRINT(" PLAIN(v%d,%s,%d,", place, lanes, bytes);
        if (step->op != LBI_STEP_load)
            print_plain(to, step);
        else if (uniform)
            PRINT("SINGLE(%d,%d)", step->place, bytes);
        else
            PRINT("LOADED(%d)", step->place);
    }
    PRINT(")");
}

static void print_headers(FILE *to, const lb_formula *formula)
{
    PRINT("#define LBI_ONLY_CHOSEN\n");
    for (const lbi_step *step = formula->steps; step < formula->steps + formula->count; step++) {
        if (step->mode == LB_VENDOR)
            PRINT(LBI_GPU_MAY_FUSE);
        else if (step->op < LBI_STEP_to_f32 && step->known == LBI_ON_DEVICE)
            PRINT("#include <lastbit/kernel/generated/ops/%s%s.h>\n", lbi_step_name(step->op),
                  step->type == LB_F64                             ? "_f64"
                  : step->type == LB_F32 && step->mode == LB_EXACT ? "_f32"
                                                                   : "");
    }
}

static void print_formula(FILE *to, const lb_formula *formula, const lbi_variant *variant)
{
    bool uniform[LB_FORMULA_STEPS];
    lbi_formula_uniform(formula, variant->singles, uniform);
    print_headers(to, formula);
    PRINT("#define THREADS %d\n#define LANES %d\n#define RUNS %d\n#define VIEWS %d\n"
          "#define SCALARS %d\n#define GROUPS %d\n#define WALKS %d\n#define LOADS(X)",
          LBI_FORMULA_THREADS, variant->lanes, variant->runs, formula->views, formula->scalars,
          variant->groups, variant->layout == LBI_ONE_WALK);
    for (int k = 0; k < formula->views; k++)
        if ((formula->loads & ~variant->singles) >> k & 1)
            PRINT(" X(%d,%d)", k, (int)lbi_type_bytes(formula->types[k]));
    for (int once = 1; once >= 0; once--) {
        PRINT("\n#define %s", once ? "ONCE" : "EACH_RUN");
        for (int i = 0; i < formula->count; i++) {
            const lbi_step *step = &formula->steps[i];
            if (uniform[i] == once && (step->known == LBI_ON_DEVICE || step->last_use))
                print_step(to, i, step, once);
        }
    }
}

lb_status lbi_variant_compile(const lbi_gpu_call *call, const lb_formula *formula,
                              lbi_variant *variant)
{
    char *text = NULL;
    size_t length = 0;
    FILE *to = open_memstream(&text, &length);
    if (!to)
        return lbi_out_of_memory();
    print_formula(to, formula, variant);
    bool failed = ferror(to);
    lb_status status = fclose(to) || failed ? lbi_out_of_memory()
                                            : lbi_gpu_kernel(call, &variant->kernel, "formula.cu",
                                                             "lbi_formula", "%s\n", text);
    free(text);
    return status;
}
