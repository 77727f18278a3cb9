/* What the C from ptx_in_c.py runs on: a GPU's number formats, NaNs and approximations. */
#ifndef LBI_TESTS_PTX_MACHINE_H
#define LBI_TESTS_PTX_MACHINE_H

#include <tgmath.h>

#include "serve.h"

typedef uint64_t word;

static word _r_tid_x;
static const word _r_ctaid_x = 0;
static const word _r_ntid_x = 1;

#define SAME_BITS(to, from, value)                                                                 \
    ((union {                                                                                      \
         from a;                                                                                   \
         to b;                                                                                     \
     }){.a = (value)}                                                                              \
         .b)
#define from_f16(bits) ((float)SAME_BITS(_Float16, uint16_t, bits))
#define from_bf16(bits) from_f32((bits) << 16)
#define from_f32(bits) SAME_BITS(float, uint32_t, bits)
#define from_f64(bits) SAME_BITS(double, uint64_t, bits)
#define to_f64(number) SAME_BITS(uint64_t, double, number)

static word to_f32(float number)
{
    return isnan(number) ? 0x7fffffff : SAME_BITS(uint32_t, float, number);
}

static word to_f16(double number)
{
    return isnan(number) ? 0x7fff : SAME_BITS(uint16_t, _Float16, number);
}

static word to_bf16(float number)
{
    word bits = to_f32(number);
    return isnan(number) ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

#define flushed(number) (fpclassify(number) == FP_SUBNORMAL ? (number)*0 : (number))

/* An approximation in f64 reads and writes only the high word. */
#define leading_f32(number) ((double)(number))
#define leading_f64(number) from_f64(to_f64(number) >> 32 << 32)

static word approximate_f64(double exact)
{
    return (isnan(exact) ? 0x7fffffff : to_f64(flushed(exact)) >> 32) << 32;
}

/* Either neighbour of the exact value, by the parity of its bits. */
static word approximate_f32(double exact)
{
    float near = (float)exact;
    if (isnormal(near) && near != exact && __builtin_parityll(to_f64(exact)))
        near = nextafter(near, exact > near ? INFINITY : -INFINITY);
    return to_f32(flushed(near));
}

static double extreme(double a, double b, int greater, int keeps_nan, int of_sizes)
{
    if (keeps_nan && isunordered(a, b))
        return NAN;
    if (of_sizes)
        return extreme(fabs(a), fabs(b), greater, 0, 0) * copysign(1, a) * copysign(1, b);
    if (a == b)
        return !signbit(a) == greater ? a : b;
    return greater ? fmax(a, b) : fmin(a, b);
}

static word insert(word field, word base, word first, word length)
{
    word mask = (length < 64 ? ((word)1 << length) - 1 : ~(word)0) << first;
    return (base & ~mask) | (field << first & mask);
}

static word permute(word low, word high, word choices)
{
    word out = 0;
    for (int i = 0; i < 4; i++, choices >>= 4) {
        word byte = (high << 32 | low) >> (choices & 7) * 8 & 255;
        out |= (choices & 8 ? (byte >> 7) * 255 : byte) << i * 8;
    }
    return out;
}

static void *checked(word address, word size)
{
    if (address % size)
        give_up("misaligned address");
    return (void *)address;
}

static void launch(void (*kernel)(void *, void *), row *rows, const request *asked)
{
    uint64_t count = asked->count;
    for (_r_tid_x = 0; _r_tid_x < count; _r_tid_x++)
        kernel(&rows, &count);
}

#endif
