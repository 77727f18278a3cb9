/* A correctly rounded dot product in two passes, on the first OpenCL device. The large products
 * cancel, so a sum in floats would lose the small ones. It links no lastbit library.
 *
 *   cc dot.c -o dot -I PREFIX/include -lOpenCL
 *   ./dot '-I PREFIX/include -cl-fast-relaxed-math'
 */
#include <lastbit/accumulator.h>

#include "host.h"

#define COUNT 999999
#define GROUPS 32
#define GROUP_SIZE 64

static const char source[] = "#include <lastbit/opencl_sums.h>\n"
                             "LB_SUM_KERNELS(f32)\n";

static float x[COUNT], y[COUNT];
static lb_accumulator parts[GROUPS];

static void pass_count(cl_kernel kernel, cl_uint index, cl_ulong count)
{
    require(clSetKernelArg(kernel, index, sizeof count, &count), "pass a count");
}

int main(int argc, char **argv)
{
    for (int i = 0; i < COUNT; i++) {
        x[i] = (const float[]){1e30f, 0.5f, -1e30f}[i % 3];
        y[i] = i % 3 == 1 ? 2 : 1e30f;
    }
    host on = start(source, argc > 1 ? argv[1] : "");

    /* Each group sums one share of the products, exactly. */
    cl_kernel first = find_kernel(&on, "lb_dot_parts_f32");
    pass_count(first, 0, COUNT);
    pass_array(&on, first, 1, x, sizeof x);
    pass_array(&on, first, 2, y, sizeof y);
    cl_mem shares = pass_array(&on, first, 3, parts, sizeof parts);
    launch(&on, first, (size_t)GROUPS * GROUP_SIZE, GROUP_SIZE);

    /* One group merges the shares, and rounds their sum over 1. */
    float result = 0;
    cl_kernel second = find_kernel(&on, "lb_round_parts_f32");
    pass_count(second, 0, GROUPS);
    require(clSetKernelArg(second, 1, sizeof(cl_mem), &shares), "pass the shares");
    pass_count(second, 2, 1);
    cl_mem out = pass_array(&on, second, 3, &result, sizeof result);
    launch(&on, second, GROUP_SIZE, GROUP_SIZE);

    read_array(&on, out, &result, sizeof result);
    printf("%s\n%.1f\n", on.name, result);
    return 0;
}
