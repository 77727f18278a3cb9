/* run_lanes NAME: as run_emitted, but eight lanes at a time through cuda_lanes.h, on the CPU. */
#include <cstdio>
#include <cstring>

#include <lastbit/kernel/generated/ops/div.h>
#include <lastbit/kernel/generated/ops/exp_f64.h>
#include <lastbit/kernel/generated/ops/log.h>
#include <lastbit/kernel/generated/ops/pow_f32.h>
#include <lastbit/kernel/generated/ops/pow_f64.h>

static lbi_u32 __byte_perm(lbi_u32 a, lbi_u32 b, lbi_u32 choices)
{
    lbi_u64 bytes = (lbi_u64)b << 32 | a;
    lbi_u32 out = 0;
    for (int i = 0; i < 4; i++)
        out |= (lbi_u32)(bytes >> 8 * (choices >> 4 * i & 7) & 0xff) << 8 * i;
    return out;
}

#define lbi_apart(a) (a)

/* GCC's pragma does not take the macro's place in a template. */
#undef LBI_UNROLL
#define LBI_UNROLL
#include <lastbit/kernel/stages/cuda_lanes.h>

const int LANES = 8;

static void pow_f32(const lbi_u32 (&in)[LANES][2], lbi_u32 (&out)[LANES])
{
    LBI_LANES_F32(lbi_pow, 2);
}

static void log_f32(const lbi_u32 (&in)[LANES][2], lbi_u32 (&out)[LANES])
{
    lbi_join_few<lbi_log_f32_marks_few>(in, out, LBI_STAGE(lbi_log_f32_estimate, 1), LBI_STAGE(lbi_log_f32_exact, 1));
}

static void div_f32(const lbi_u32 (&in)[LANES][2], lbi_u32 (&out)[LANES])
{
    lbi_join_few<lbi_div_f32_marks_few>(in, out, LBI_STAGE(lbi_div_f32_estimate, 2), LBI_STAGE(lbi_div_f32_exact, 2));
}

static void log_f16(const lbi_u32 (&in)[LANES][2], lbi_u32 (&out)[LANES])
{
    constexpr lbi_format format = LBI_TO_F16;
    LBI_LANES_WIDENED(lbi_log, 1);
}

static void div_bf16(const lbi_u32 (&in)[LANES][2], lbi_u32 (&out)[LANES])
{
    constexpr lbi_format format = LBI_TO_BF16;
    LBI_LANES_WIDENED(lbi_div, 2);
}

/* A made-up estimate, which spoils some lanes in each way that calls for the fallback. */
static void div_f16(const lbi_u32 (&in)[LANES][2], lbi_u32 (&out)[LANES])
{
    auto right = [](const lbi_u32 *x) { return lbi_div_f16_exact(x[0], x[1]); };
    auto estimate = [=](const lbi_u32 *x) {
        lbi_u32 way = (x[0] + x[1]) % 7;
        lbi_u32 value = way < 2 ? LBI_F32_ONE : lbi_widen_f16(right(x));
        return lbi_bracket{value, way == 0 ? 0 : value, way == 1};
    };
    lbi_join_pairs<LBI_TO_F16>(in, out, estimate, right);
}

#if LBI_HAS_FUSED
static void pow_f64(const lbi_u64 (&in)[LANES][2], lbi_u64 (&out)[LANES])
{
    LBI_LANES_F64(lbi_pow, 2);
}

static void exp_f64(const lbi_u64 (&in)[LANES][2], lbi_u64 (&out)[LANES])
{
    LBI_LANES_F64(lbi_exp, 1);
}
#endif

template <class Word> static int run(void (*function)(const Word (&)[LANES][2], Word (&)[LANES]))
{
    lbi_u64 rows[LANES][3] = {};
    while (size_t count = fread(rows, sizeof *rows, LANES, stdin)) {
        Word in[LANES][2];
        Word out[LANES];
        LBI_EACH(i, LANES) LBI_EACH(k, 2) in[i][k] = (Word)rows[i][k];
        function(in, out);
        for (size_t i = 0; i < count; i++) {
            lbi_u64 word = out[i];
            fwrite(&word, sizeof word, 1, stdout);
        }
    }
    return 0;
}

int main(int, char **argv)
{
#if LBI_HAS_FUSED
    if (strstr(argv[1], "f64"))
        return run(strcmp(argv[1], "lb_pow_f64") == 0 ? pow_f64 : exp_f64);
#endif
    return run(strcmp(argv[1], "lb_pow_f32") == 0   ? pow_f32
               : strcmp(argv[1], "lb_log_f32") == 0 ? log_f32
               : strcmp(argv[1], "lb_div_f32") == 0 ? div_f32
               : strcmp(argv[1], "lb_log_f16") == 0 ? log_f16
               : strcmp(argv[1], "lb_div_f16") == 0 ? div_f16
                                                    : div_bf16);
}
