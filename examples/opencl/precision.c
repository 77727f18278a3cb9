/* Runs precision.cl, one kernel with an exact and a fast division and square root, and prints the
 * error of each. It uses the first OpenCL device, no build flag and no lastbit library.
 *
 *   lastbit emit div sqrt --target opencl > exact.cl
 *   lastbit emit div sqrt --target opencl --mode fast > fast.cl
 *   cc precision.c -o precision -lOpenCL -lm
 *   cat exact.cl fast.cl precision.cl | ./precision
 */
#include <math.h>
#include <stdint.h>

#include "host.h"

#define COUNT (1 << 18)
#define GROUP_SIZE 64

static float operands[COUNT][2];
static float results[COUNT][4];
static char source[1 << 20];

/* Uniform in (0, 16]. */
static float random_operand(void)
{
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1;
    return (float)((state >> 40) + 1) * 0x1p-20f;
}

/* A quotient or root of floats is never so near a tie that a double would be on its other side. */
static void print_error(const char *name, int column)
{
    double largest = 0;
    int wrong = 0;
    for (int i = 0; i < COUNT; i++) {
        double x = operands[i][0];
        double exact = column < 2 ? x / operands[i][1] : sqrt(x);
        double ulps = ldexp(fabs(results[i][column] - exact), 23 - ilogb(exact));
        largest = fmax(largest, ulps);
        wrong += !(ulps <= 0.5);
    }
    printf("%-17s largest error %.3f ULP, %d of %d misrounded\n", name, largest, wrong, COUNT);
}

int main(void)
{
    for (int i = 0; i < COUNT; i++) {
        operands[i][0] = random_operand();
        operands[i][1] = random_operand();
    }
    source[fread(source, 1, sizeof source - 1, stdin)] = '\0';
    host on = start(source, "");
    cl_kernel kernel = find_kernel(&on, "precision");
    pass_array(&on, kernel, 0, operands, sizeof operands);
    cl_mem out = pass_array(&on, kernel, 1, results, sizeof results);
    launch(&on, kernel, COUNT, GROUP_SIZE);
    read_array(&on, out, results, sizeof results);
    puts(on.name);
    print_error("lb_div_f32", 0);
    print_error("lb_div_f32_fast", 1);
    print_error("lb_sqrt_f32", 2);
    print_error("lb_sqrt_f32_fast", 3);
    return 0;
}
