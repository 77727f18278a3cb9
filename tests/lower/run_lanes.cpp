/* run_lanes NAME: as run_emitted, but eight lanes at a time through lanes.cuh, on the CPU. */
#include <cstdio>
#include <cstring>

#include <lastbit/kernel/op/div.h>
#include <lastbit/kernel/op/log.h>
#include <lastbit/kernel/op/pow_f32.h>

/* GCC's pragma does not take the macro's place in a template. */
#undef LBI_UNROLL
#define LBI_UNROLL
#include "lower/sources/lanes.cuh"

const int LANES = 8;

static void pow_f32(const lbi_u32 (&in)[LANES][2], lbi_u32 (&out)[LANES])
{
    LBI_LANES_F32(lbi_pow, 2);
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

int main(int, char **argv)
{
    auto function = strcmp(argv[1], "lb_pow_f32") == 0   ? pow_f32
                    : strcmp(argv[1], "lb_log_f16") == 0 ? log_f16
                                                         : div_bf16;
    lbi_u64 rows[LANES][3] = {};
    while (size_t count = fread(rows, sizeof *rows, LANES, stdin)) {
        lbi_u32 in[LANES][2];
        lbi_u32 out[LANES];
        LBI_EACH(i, LANES) LBI_EACH(k, 2) in[i][k] = (lbi_u32)rows[i][k];
        function(in, out);
        for (size_t i = 0; i < count; i++) {
            lbi_u64 word = out[i];
            fwrite(&word, sizeof word, 1, stdout);
        }
    }
    return 0;
}
