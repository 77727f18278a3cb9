/* Each scalar f32 function of one operand against its array function, in a thread that flushes
 * subnormals. Scalar calls have estimates of their own, and must raise no exception but inexact.
 *
 *   test_scalars [STEP [OP]]    takes one input in STEP; 1 tries them all
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/lastbit.h>

#define BLOCK 4096

typedef struct {
    const char *name;
    float (*scalar)(float);
    void (*array)(size_t, const float *, float *);
} function;

#define ENTRY_1(op) {#op, lb_##op##_f32, lb_##op##_f32_array},
#define ENTRY_2(op)
#define ENTRY_3(op)
#define ENTRY(op, arity) ENTRY_##arity(op)
static const function functions[] = {LBI_OPS(ENTRY)};

static void flush_subnormals(void)
{
#if defined(__x86_64__)
    __builtin_ia32_ldmxcsr(0x9f80);
#elif defined(__aarch64__)
    __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)1 << 24));
#endif
}

/* Arm keeps its flags apart from its modes, so there the flags of an unusual operand stay too. */
static int has_raised(void)
{
#if defined(__x86_64__)
    return (__builtin_ia32_stmxcsr() & 0x1f) != 0;
#else
    return 0;
#endif
}

typedef union {
    float values[BLOCK];
    uint32_t bits[BLOCK];
} block;

static int is_right(const function *op, uint64_t step)
{
    static block x, one, all;
    for (uint64_t first = 0; first >> 32 == 0; first += step * BLOCK) {
        for (uint64_t i = 0; i < BLOCK; i++)
            x.bits[i] = (uint32_t)(first + i * step);
        op->array(BLOCK, x.values, all.values);
        flush_subnormals();
        for (int i = 0; i < BLOCK; i++)
            one.values[i] = op->scalar(x.values[i]);
        if (!has_raised() && memcmp(one.bits, all.bits, sizeof one.bits) == 0)
            continue;
        for (int i = 0; i < BLOCK; i++) {
            flush_subnormals();
            one.values[i] = op->scalar(x.values[i]);
            if (has_raised() || one.bits[i] != all.bits[i]) {
                printf("%s(bits:0x%08x) gives 0x%08x for 0x%08x%s\n", op->name, x.bits[i],
                       one.bits[i], all.bits[i], has_raised() ? ", and raises an exception" : "");
                break;
            }
        }
        return 0;
    }
    return 1;
}

int main(int count, char **arguments)
{
    uint64_t step = count > 1 ? strtoull(arguments[1], NULL, 10) : 4099;
    int tried = 0;
    int right = 0;
    for (size_t i = 0; step && i < sizeof functions / sizeof *functions; i++)
        if (count <= 2 || strcmp(arguments[2], functions[i].name) == 0) {
            tried++;
            right += is_right(&functions[i], step);
        }
    printf("%d of %d functions agree, on path %s\n", right, tried, lb_cpu_path());
    return !tried || right < tried;
}
