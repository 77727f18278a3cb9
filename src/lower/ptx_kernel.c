#include "lower/ptx_kernel.h"

#include "lower/ptx_block.h"
#include "lower/text.h"

/* The lanes' estimates run side by side, and share one branch. One copy of the later stages then
 * serves each marked lane in turn. Indices are all constants, which keeps the arrays in registers.
 */
static const char joined_lanes[] =
    "lbi_estimate all[LANES];\n"
    "int any = 0;\n"
    "EACH(i) {\n"
    "    all[i] = STAGE(estimate)(OPERANDS(in[i]));\n"
    "    out[i] = all[i].value;\n"
    "    any |= all[i].unsure | all[i].edge;\n"
    "}\n"
    "if (LBI_RARELY(any)) {\n"
    "    unsigned unsure = 0, edge = 0;\n"
    "    EACH(i) {\n"
    "        unsure |= all[i].unsure ? 1U << i : 0;\n"
    "        edge |= all[i].edge ? 1U << i : 0;\n"
    "    }\n"
    "    unsigned left = unsure | edge;\n"
    "    LBI_LOOP do {\n"
    "        unsigned lane = left & -left;\n"
    "        lbi_estimate one = {out[0], (unsure & lane) != 0, (edge & lane) != 0};\n"
    "        lbi_u32 given[ARITY];\n"
    "        EACH(i) {\n"
    "            bool here = i == 0 || lane == 1U << i;\n"
    "            one.value = here ? out[i] : one.value;\n"
    "            LBI_UNROLL for (int k = 0; k < ARITY; k++)\n"
    "                given[k] = here ? in[i][k] : given[k];\n"
    "        }\n"
    "        one = STAGE(edges)(OPERANDS(given), one);\n"
    "        if (LBI_RARELY(one.unsure))\n"
    "            one.value = STAGE(accurate)(OPERANDS(given));\n"
    "        EACH(i) out[i] = lane == 1U << i ? one.value : out[i];\n"
    "        left ^= lane;\n"
    "    } while (left);\n"
    "}\n";

static void write_macros(FILE *out, const lbi_ptx_kernel *kernel)
{
    (void)fprintf(out, "#define LANES %d\n#define ARITY %d\n#define OPERANDS(a) a[0]",
                  kernel->lanes, kernel->arity);
    for (int k = 1; k < kernel->arity; k++)
        (void)fprintf(out, ", a[%d]", k);
    (void)fputs("\n#define EACH(i) _Pragma(\"unroll\") for (int i = 0; i < LANES; i++)\n", out);
}

static void write_native(FILE *out, const lbi_ptx_kernel *kernel, const char *name)
{
    const char *type = kernel->call->type == LB_F64 ? "double" : "float";
    (void)fprintf(out, "static __device__ __forceinline__ %s %s_native(", type, name);
    lbi_write_operands(out, type, kernel->arity);
    if (kernel->body)
        (void)fprintf(out, ")\n{\n%s\n}\n", kernel->body);
    else
        (void)fprintf(out, ")\n{\nreturn %s;\n}\n", kernel->call->op->native_cuda);
}

static void write_work(FILE *out, const lbi_ptx_kernel *kernel, const char *name)
{
    const lbi_call *call = kernel->call;
    if (call->mode == LB_VENDOR) {
        (void)fprintf(out, "EACH(i) out[i] = %s_native(OPERANDS(in[i]));\n", name);
        return;
    }
    (void)fprintf(out, "#define STAGE(stage) lbi_%s_f32_##stage\n%s#undef STAGE\n", call->op->name,
                  joined_lanes);
}

void lbi_write_ptx_kernel(FILE *out, const lbi_ptx_kernel *kernel, const char *name)
{
    const lbi_call *call = kernel->call;
    bool wide = call->type == LB_F64;
    const char *type = call->mode != LB_VENDOR ? "lbi_u32" : wide ? "double" : "float";
    const char *place = call->mode != LB_VENDOR ? "r" : wide ? "d" : "f";
    if (call->mode == LB_VENDOR)
        write_native(out, kernel, name);
    else
        (void)fprintf(out, "#include <lastbit/kernel/op/%s_f32.h>\n", call->op->name);
    write_macros(out, kernel);
    (void)fprintf(out, "extern \"C\" __global__ void %s()\n{\n%s in[LANES][ARITY], out[LANES];\n",
                  name, type);
    /* Volatile statements keep their order, so no result is written before an operand is read. */
    for (int k = 0; k < kernel->arity; k++)
        for (int i = 0; i < kernel->lanes; i++)
            (void)fprintf(out, "asm volatile(\"mov.b%d %%0, %s%d;\" : \"=%s\"(in[%d][%d]));\n",
                          wide ? 64 : 32, LBI_PTX_OPERAND, (k + 1) * kernel->lanes + i, place, i,
                          k);
    write_work(out, kernel, name);
    for (int i = 0; i < kernel->lanes; i++)
        (void)fprintf(out, "asm volatile(\"mov.b%d %s%d, %%0;\" :: \"%s\"(out[%d]));\n",
                      wide ? 64 : 32, LBI_PTX_OPERAND, i, place, i);
    (void)fputs("}\n#undef LANES\n#undef ARITY\n#undef OPERANDS\n", out);
}
