#include "emit/ptx_kernel.h"

#include "emit/ptx_block.h"

static bool is_short(lb_type type)
{
    return lb_type_size(type) == 2;
}

/* The function of floats or doubles that vendor mode wraps. */
static void write_native(FILE *out, const lbi_ptx_kernel *kernel, const char *name)
{
    const char *type = kernel->call->type == LB_F64 ? "double" : "float";
    (void)fprintf(out, "static __device__ __forceinline__ %s %s_native(", type, name);
    lbi_write_operands(out, type, kernel->arity);
    if (kernel->body)
        (void)fprintf(out, ")\n{\n#line 1 \"body\"\n%s\n}\n", kernel->body);
    else
        (void)fprintf(out, ")\n{\nreturn %s;\n}\n",
                      lbi_native_expression(kernel->call, LB_TARGET_CUDA));
}

/* A 16-bit NaN stays as the hardware narrows it, as it does in PyTorch. */
static void write_vendor_work(FILE *out, const lbi_ptx_kernel *kernel, const char *name)
{
    lb_type type = kernel->call->type;
    const char *from_bits = type == LB_F64 ? "__longlong_as_double" : "__uint_as_float";
    const char *to_bits = type == LB_F64 ? "__double_as_longlong" : "__float_as_uint";
    for (int i = 0; i < kernel->lanes; i++) {
        (void)fprintf(out, "out[%d] = %s(%s_native(", i, to_bits, name);
        for (int k = 0; k < kernel->arity; k++)
            (void)fprintf(out, "%s%s(%s(in[%d][%d]))", k ? ", " : "", from_bits,
                          is_short(type) ? "LBI_LOW" : "", i, k);
        (void)fputs("));\n", out);
    }
    if (is_short(type))
        (void)fputs("lbi_in_pairs(out, [](lbi_u32 low, lbi_u32 high) {\n"
                    "    return lbi_narrow_pair(low, high, format);\n});\n",
                    out);
}

static void write_exact_work(FILE *out, const lbi_call *call)
{
    const char *op = call->op->name;
    if (!is_short(call->type))
        (void)fprintf(out, "LBI_LANES_F%d(lbi_%s, %d);\n", lbi_register_bits(call->type), op,
                      call->op->arity);
    else
        (void)fprintf(out,
                      "#if lbi_%s_if_single(1, 0)\nLBI_LANES_SINGLE(lbi_%s, %d);\n#else\n"
                      "LBI_LANES_WIDENED(lbi_%s, %d);\n#endif\n",
                      op, op, call->op->arity, op, call->op->arity);
}

static void write_fast_work(FILE *out, const lbi_ptx_kernel *kernel)
{
    const lbi_call *call = kernel->call;
    const char *op = call->op->name;
    if (call->type == LB_F64)
        (void)fprintf(out,
                      "#if lbi_%s_f64_if_fast(1, 0)\nLBI_EACH(i, %d) { auto a = in[i]; "
                      "out[i] = lbi_f64_bits(lbi_%s_f64_fast(LBI_ARGS_%d(LBI_ITEM_64))); }\n",
                      op, kernel->lanes, op, kernel->arity);
    else
        (void)fprintf(
            out,
            "#if lbi_%s_if_fast(1, 0)\n"
            "LBI_EACH(i, %d) { auto a = in[i]; out[i] = lbi_%s_f32_fast(LBI_ARGS_%d(%s)); }\n",
            op, kernel->lanes, op, kernel->arity,
            is_short(call->type) ? "LBI_ITEM_16" : "LBI_ITEM");
    if (is_short(call->type))
        (void)fputs("lbi_in_pairs(out, [](lbi_u32 low, lbi_u32 high) {\n"
                    "    return lbi_to_pair(low, high, format);\n});\n",
                    out);
    (void)fputs("#else\n", out);
    write_exact_work(out, call);
    (void)fputs("#endif\n", out);
}

static void write_work(FILE *out, const lbi_ptx_kernel *kernel, const char *name)
{
    const lbi_call *call = kernel->call;
    if (is_short(call->type))
        (void)fprintf(out, "constexpr lbi_format format = LBI_TO_%s;\n(void)format;\n",
                      call->type == LB_F16 ? "F16" : "BF16");
    if (call->mode == LB_VENDOR)
        write_vendor_work(out, kernel, name);
    else if (call->op->converts)
        (void)fprintf(out, "LBI_EACH(i, %d) out[i] = lbi_%s_to_%s(in[i][0]);\n", kernel->lanes,
                      lb_type_name(call->type), lb_type_name(call->op->result));
    else if (call->mode == LB_FAST)
        write_fast_work(out, kernel);
    else
        write_exact_work(out, call);
}

int lbi_register_bits(lb_type type)
{
    return type == LB_F64 ? 64 : 32;
}

static const char *word_type(int bits)
{
    return bits == 64 ? "unsigned long long" : "unsigned";
}

void lbi_write_ptx_kernel(FILE *out, const lbi_ptx_kernel *kernel, const char *name)
{
    const lbi_call *call = kernel->call;
    if (call->mode != LB_VENDOR || is_short(call->type))
        (void)fputs("#include <lastbit/kernel/stages/cuda_lanes.h>\n", out);
    if (call->mode == LB_VENDOR)
        write_native(out, kernel, name);
    else
        lbi_write_include(out, call);
    int bits = lbi_register_bits(call->type);
    int result_bits = kernel->body ? bits : lbi_register_bits(lbi_result_type(call));
    (void)fprintf(out, "extern \"C\" __global__ void %s()\n{\n%s in[%d][%d];\n%s out[%d];\n", name,
                  word_type(bits), kernel->lanes, kernel->arity, word_type(result_bits),
                  kernel->lanes);
    /* Volatile statements keep their order, so no result is written before an operand is read. */
    int step = kernel->packed ? 2 : 1;
    for (int k = 0; k < kernel->arity; k++)
        for (int i = 0; i < kernel->lanes; i += step) {
            (void)fprintf(out, "asm volatile(\"mov.b%d %%0, %s%d;\" : \"=%s\"(in[%d][%d]));\n",
                          bits, LBI_PTX_OPERAND, ((k + 1) * kernel->lanes + i) / step,
                          bits == 64 ? "l" : "r", i, k);
            if (kernel->packed)
                (void)fprintf(out, "in[%d][%d] = in[%d][%d] >> 16;\n", i + 1, k, i, k);
        }
    write_work(out, kernel, name);
    for (int i = 0; i < kernel->lanes; i += step) {
        if (kernel->packed)
            (void)fprintf(out, "out[%d] = lbi_pair_of(out[%d], out[%d]);\n", i, i, i + 1);
        (void)fprintf(out, "asm volatile(\"mov.b%d %s%d, %%0;\" :: \"%s\"(out[%d]));\n",
                      result_bits, LBI_PTX_OPERAND, i / step, result_bits == 64 ? "l" : "r", i);
    }
    (void)fputs("}\n", out);
}
