/* run_emitted NAME [hostile|flushing]: reads operands x, y and z as 64-bit words, and writes the
 * results. It is C and C++. emitted.h declares the functions, and CALLS(X), which applies X to each
 * one's name, operand type, result type and arguments. */
#include "emitted.h"

#include <errno.h>
#include <fenv.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Both flush subnormal operands and results, and "hostile" also rounds upward. */
static int set_modes(const char *name)
{
#if defined(__x86_64__)
    unsigned modes = 0x9fc0;
    __asm__ volatile("ldmxcsr %0" : : "m"(modes));
#elif defined(__aarch64__)
    __asm__ volatile("msr fpcr, %0" : : "r"(1UL << 24));
#endif
    return fesetround(strcmp(name, "hostile") == 0 ? FE_UPWARD : FE_TONEAREST);
}

#define DEFINE(name, operand, result, arguments)                                                   \
    static uint64_t run_##name(const uint64_t *words)                                              \
    {                                                                                              \
        operand in[3];                                                                             \
        for (int k = 0; k < 3; k++)                                                                \
            memcpy(&in[k], &words[k], sizeof *in);                                                 \
        result out = name arguments;                                                               \
        uint64_t word = 0;                                                                         \
        memcpy(&word, &out, sizeof out);                                                           \
        return word;                                                                               \
    }
CALLS(DEFINE)

int main(int argc, char **argv)
{
    uint64_t (*function)(const uint64_t *) = NULL;
#define CHOOSE(name, operand, result, arguments)                                                   \
    if (argc > 1 && strcmp(argv[1], #name) == 0)                                                   \
        function = run_##name;
    CALLS(CHOOSE)
    if (!function || (argc > 2 && set_modes(argv[2]) != 0))
        return 2;
    uint64_t words[3];
    while (fread(words, sizeof words, 1, stdin) == 1) {
        errno = 0;
        uint64_t result = function(words);
        if (errno)
            return 1;
        fwrite(&result, sizeof result, 1, stdout);
    }
    return 0;
}
