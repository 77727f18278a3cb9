/* Applies every function to one tensor on every device, and compares lastbit with the platform's
 * own functions for accuracy and speed. Exits with 1 if lastbit is wrong or two digests differ. */
#include <inttypes.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <lastbit/lastbit.h>
#include <lastbit/tools.h>

#define SIDE 512
#define ELEMENTS ((size_t)SIDE * SIDE)

static float x[ELEMENTS], y[ELEMENTS], z[ELEMENTS], out[ELEMENTS];

static void require(lb_status status)
{
    if (status != LB_OK) {
        fprintf(stderr, "lastbit-demo: %s\n", lb_last_error());
        exit(2);
    }
}

/* Each value is a 24-bit integer times a power of two, so every machine makes the same tensor. */
static void fill_tensors(void)
{
    uint64_t state = 1;
    for (size_t i = 0; i < ELEMENTS; i++) {
        state = state * UINT64_C(6364136223846793005) + 1;
        x[i] = (float)((state >> 40) + 1) * 0x1p-21f;
        y[i] = (float)(state >> 16 & 0xffffff) * 0x1p-21f - 4;
        z[ELEMENTS - 1 - i] = y[i];
    }
}

/* The digest of all the functions' results, stacked into one tensor. */
static uint64_t digest_on(lb_device *device)
{
    uint64_t total = 0;
    for (size_t i = 0; lb_op_at(i); i++) {
        lb_kernel_options options = {.size = sizeof options, .op = lb_op_at(i)};
        lb_kernel *kernel = NULL;
        uint64_t part = 0;
        require(lb_kernel_create(device, &options, &kernel));
        require(lb_kernel_run_operands(kernel, ELEMENTS, (const void *[]){x, y, z}, out));
        lb_kernel_destroy(kernel);
        require(lb_tensor_digest(LB_F32, i * ELEMENTS, ELEMENTS, out, &part));
        total += part;
    }
    return total;
}

static void add_check(lb_checklist *list, const lb_op *op, const char *impl)
{
    lb_kernel_options kernel = {.size = sizeof kernel, .op = op, .impl = impl};
    lb_check_options inputs = {.size = sizeof inputs,
                               .x = x,
                               .y = lb_op_arity(op) >= 2 ? y : NULL,
                               .z = lb_op_arity(op) == 3 ? z : NULL,
                               .input_count = ELEMENTS};
    require(lb_checklist_add(list, &kernel, &inputs));
}

static uint64_t count_next_wrong(lb_checklist *list)
{
    lb_check_result result = {.size = sizeof result};
    require(lb_checklist_run_next(list, &result));
    return result.wrong.count;
}

/* `op_at` gives the operations, and NULL past the last. A list builds all its programs at once. */
static bool show_wrong(lb_device *device, const lb_op *(*op_at)(size_t))
{
    lb_checklist *list = NULL;
    require(lb_checklist_create(device, &list));
    for (size_t i = 0; op_at(i); i++) {
        add_check(list, op_at(i), "native");
        add_check(list, op_at(i), NULL);
    }
    bool right = true;
    for (size_t i = 0; op_at(i); i++) {
        uint64_t theirs = count_next_wrong(list);
        uint64_t ours = count_next_wrong(list);
        printf("  %-13s %10" PRIu64 " %10" PRIu64 "\n", lb_op_name(op_at(i)), theirs, ours);
        right = right && ours == 0;
    }
    lb_checklist_destroy(list);
    return right;
}

static const lb_op *div_and_exp(size_t index)
{
    const lb_op *op = NULL;
    if (index < 2)
        require(lb_op_find(index == 0 ? "div" : "exp", &op));
    return op;
}

/* OpenCL's compilers can take a second for each kernel, so there two functions stand for all. */
static bool show_briefly(lb_device *device)
{
    bool right = show_wrong(device, div_and_exp);
    printf("\n  For the rest: lastbit check all --samples 1e6 --device %s\n",
           lb_device_spec(device));
    return right;
}

static void show_speed(lb_device *device, const char *name)
{
    const lb_op *op = NULL;
    require(lb_op_find(name, &op));
    lb_bench_options options = {.size = sizeof options, .ops = &op, .op_count = 1};
    lb_bench_report *report = NULL;
    require(lb_bench_run(device, &options, &report));
    const char *workload = "";
    for (size_t i = 0; i < lb_bench_row_count(report); i++) {
        lb_bench_row row = {.size = sizeof row};
        require(lb_bench_row_at(report, i, &row));
        if (!row.op || strcmp(row.inputs, "ordinary") != 0)
            continue;
        if (strcmp(row.workload, workload) != 0)
            printf("\n  %s, %-9s", name, row.workload);
        workload = row.workload;
        printf("  %s %.2f", row.contender, 1 / row.ns_per_element);
    }
    lb_bench_report_destroy(report);
}

static bool show_digest(lb_device *device, uint64_t expected)
{
    uint64_t digest = digest_on(device);
    bool cpu = strcmp(lb_device_spec(device), "cpu") == 0;
    printf("  Digest %016" PRIx64 "  %s%s\n", digest, cpu ? lb_cpu_path() : lb_device_spec(device),
           digest == expected ? "" : "  DIFFERS");
    return digest == expected;
}

/* A process keeps one CPU path for life, so this program starts again for each of the others. */
static bool show_digest_on_path(const char *path, uint64_t expected)
{
    char digest[17];
    snprintf(digest, sizeof digest, "%016" PRIx64, expected);
    char *arguments[] = {"lastbit-demo", "--expect-digest", digest, NULL};
    pid_t child = 0;
    int status = 0;
    setenv("LASTBIT_CPU", path, 1);
    if (posix_spawn(&child, "/proc/self/exe", NULL, NULL, arguments, environ) != 0) {
        fprintf(stderr, "lastbit-demo: cannot start itself for the %s path\n", path);
        exit(2);
    }
    return waitpid(child, &status, 0) == child && status == 0;
}

static bool show_in_full(lb_device *device, uint64_t expected)
{
    bool fine = show_wrong(device, lb_op_at);
    bool cpu = strcmp(lb_device_spec(device), "cpu") == 0;
    printf("\n  Billions of results a second%s", cpu ? ", on one core" : "");
    show_speed(device, "exp");
    show_speed(device, "sin");
    show_speed(device, "pow");
    printf("\n\n");
    fine = show_digest(device, expected) && fine;
    for (size_t i = 0; cpu && lb_cpu_path_at(i); i++)
        if (strcmp(lb_cpu_path_at(i), lb_cpu_path()) != 0)
            fine = show_digest_on_path(lb_cpu_path_at(i), expected) && fine;
    return fine;
}

static bool show_device(const char *spec, uint64_t expected)
{
    lb_device *device = NULL;
    if (lb_device_open(spec, &device) != LB_OK) {
        printf("\n%s: skipped: %s\n", spec, lb_last_error());
        return true;
    }
    lb_device_info info = {.size = sizeof info};
    require(lb_device_describe(device, &info));
    printf("\n%s: %s", lb_device_spec(device), lb_device_name(device));
    if (info.platform)
        printf(", by %s, %s fp64", info.platform, info.fp64 ? "with" : "without");
    printf("\n\n  Wrong results   platform    lastbit\n");
    bool fine = info.platform ? show_briefly(device) : show_in_full(device, expected);
    lb_device_close(device);
    return fine;
}

static bool show_devices(uint64_t expected)
{
    bool fine = true;
    printf("Every function on a %d x %d f32 tensor, x in (0, 8] and y, z in [-4, 4).\n"
           "A result is wrong unless it is the exact value rounded once, as MPFR gives it.\n",
           SIDE, SIDE);
    for (size_t k = 0; lb_device_kind_at(k); k++) {
        size_t count = 0;
        if (lb_device_count(lb_device_kind_at(k), &count) != LB_OK)
            printf("\n%s: skipped: %s\n", lb_device_kind_at(k), lb_last_error());
        for (size_t i = 0; i < count; i++) {
            char spec[64];
            snprintf(spec, sizeof spec, "%s:%zu", lb_device_kind_at(k), i);
            fine = show_device(spec, expected) && fine;
        }
    }
    if (fine)
        printf("\nlastbit: no wrong results, and every digest is %016" PRIx64 ".\n", expected);
    else
        printf("\nlastbit FAILED: a result was wrong or a digest differed. Please report this.\n");
    return fine;
}

int main(int argc, char **argv)
{
    bool digest_only = argc == 3 && strcmp(argv[1], "--expect-digest") == 0;
    if (argc > 1 && !digest_only) {
        fprintf(stderr, "Usage: lastbit-demo [--expect-digest HEX]\n");
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    fill_tensors();
    lb_device *cpu = NULL;
    require(lb_device_open("cpu", &cpu));
    bool fine =
        digest_only ? show_digest(cpu, strtoull(argv[2], NULL, 16)) : show_devices(digest_on(cpu));
    lb_device_close(cpu);
    return fine ? 0 : 1;
}
