/* The kernels that we generate compile with the real NVRTC, which needs no GPU. */
#include <elf.h>
#include <stdio.h>

#include "compile/nvrtc.h"
#include "device/impl.h"
#include "testing.h"

static lbi_nvrtc nvrtc;

static lb_status compile_all(const char *architecture, const lb_kernel_options *options,
                             size_t count)
{
    lb_device device = {.kind = LBI_DEVICE_CUDA};
    (void)snprintf(device.architecture, sizeof device.architecture, "%s", architecture);
    lbi_program program;
    lbi_cubin cubin;
    assert_ok(
        lbi_program_create(&program, &device, options, count,
                           lbi_embedded_text(lbi_device_sources, "device/sources/map_kernel.inc")));
    lb_status status = lbi_nvrtc_compile(&nvrtc, architecture, &program.source, &cubin);
    if (status == LB_OK)
        assert_memory_equal(cubin.image, ELFMAG, SELFMAG);
    lbi_cubin_free(&cubin);
    lbi_program_free(&program);
    return status;
}

static lb_status compile_map(const char *architecture, lb_kernel_options options)
{
    return compile_all(architecture, &options, 1);
}

static void every_operation_compiles(void **state)
{
    (void)state;
    lb_kernel_options all[256];
    size_t count = 0;
    for (size_t i = 0; lb_op_at(i); i++) {
        all[count++] = (lb_kernel_options){.op = lb_op_at(i)};
        all[count++] = (lb_kernel_options){.op = lb_op_at(i), .impl = "native"};
    }
    assert_ok(compile_all("sm_75", all, count));
}

static void each_type_and_mode_compiles(void **state)
{
    (void)state;
    lb_kernel_options some[] = {choose("fma", NULL, NULL), choose("exp", NULL, NULL),
                                choose("exp", NULL, NULL), choose("to_f64", NULL, NULL),
                                choose("log", "lb_log_f32_vendor(x)", NULL)};
    size_t count = sizeof some / sizeof *some;
    some[1].mode = LB_VENDOR;
    some[2].mode = LB_FAST;
    for (lb_type type = LB_F32; type < LB_F64; type++) {
        for (size_t i = 0; i < count; i++)
            some[i].type = type;
        assert_ok(compile_all("sm_90", some, count));
    }
}

static void hostile_flags_are_accepted(void **state)
{
    (void)state;
    const char *flags[] = {"--use_fast_math", " -ftz=true\t-fmad=false ", "-G"};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        assert_ok(compile_map("sm_80", choose("pow", NULL, flags[i])));
}

static void expressions_see_lastbit_and_special_values(void **state)
{
    (void)state;
    assert_ok(
        compile_map("sm_80", choose("exp", "x == INFINITY ? NAN : lb_exp_f32(x) // a", NULL)));
}

static void failures_quote_the_log(void **state)
{
    (void)state;
    assert_refused(compile_map("sm_80", choose("exp", "exppf(x)", NULL)), LB_ERROR_COMPILE,
                   "\"exppf\" is undefined");
    assert_refused(compile_map("sm_80", choose("exp", "x + y", NULL)), LB_ERROR_COMPILE,
                   "\"y\" is undefined");
    assert_refused(compile_map("sm_80", choose("exp", "x", "--no-such-flag")), LB_ERROR_COMPILE,
                   "unrecognized option --no-such-flag");
    assert_refused(compile_map("sm_80", choose("exp", "x", "-dlto")), LB_ERROR_COMPILE,
                   "no machine code");
}

/* Forty values live across a loop do not fit in 24 registers. */
static int spill_bytes(const char *flags, bool count_spills)
{
    lbi_source source = {.what = "the test",
                         .text =
                             "extern \"C\" __global__ void crowded(float *p, int n) {\n"
                             "  float v[40];\n"
                             "  for (int i = 0; i < 40; i++) v[i] = p[i];\n"
                             "  while (n--) for (int i = 0; i < 40; i++) v[i] *= v[(i+1) % 40];\n"
                             "  for (int i = 0; i < 40; i++) p[i] = v[i] + v[i / 2];\n"
                             "}\n",
                         .flags = flags,
                         .count_spills = count_spills};
    lbi_cubin cubin;
    assert_ok(lbi_nvrtc_compile(&nvrtc, "sm_80", &source, &cubin));
    int bytes = lbi_cubin_spill_bytes(&cubin, "crowded");
    lbi_cubin_free(&cubin);
    return bytes;
}

static void spills_are_counted_on_request(void **state)
{
    (void)state;
    assert_true(spill_bytes("--maxrregcount=24", true) > 0);
    assert_int_equal(spill_bytes(NULL, true), 0);
    assert_int_equal(spill_bytes(NULL, false), -1);
}

int main(void)
{
    if (lbi_nvrtc_open(&nvrtc, LBI_CUDA_MAJOR) != LB_OK) {
        puts(lb_last_error());
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_operation_compiles),
        cmocka_unit_test(each_type_and_mode_compiles),
        cmocka_unit_test(hostile_flags_are_accepted),
        cmocka_unit_test(expressions_see_lastbit_and_special_values),
        cmocka_unit_test(failures_quote_the_log),
        cmocka_unit_test(spills_are_counted_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
