/* The single-precision primitives of every SIMD target, from its operations on bits (lbi_f32_*). */
#ifndef LBI_TARGET_VECTOR_FLOATS_H
#define LBI_TARGET_VECTOR_FLOATS_H

#define LBI_HAS_FLOATS 1

typedef struct {
    lbi_bits bits;
} lbi_floats;

LBI_INLINE lbi_floats lbi_as_floats(lbi_bits a)
{
    return (lbi_floats){a};
}

LBI_INLINE lbi_bits lbi_as_bits(lbi_floats a)
{
    return a.bits;
}

LBI_INLINE lbi_floats lbi_float_of(float value)
{
    lbi_u32 bits;
    memcpy(&bits, &value, sizeof bits);
    return (lbi_floats){lbi_bits_of(bits)};
}

LBI_INLINE lbi_floats lbi_float_from_int(lbi_bits a)
{
    typedef float converted __attribute__((vector_size(4 * LBI_LANES)));
    return (lbi_floats){(lbi_bits) __builtin_convertvector((lbi_mask)a, converted)};
}

#define LBI_ON_BITS(name, first, second)                                                           \
    LBI_INLINE lbi_floats lbi_float_##name(lbi_floats a, lbi_floats b)                             \
    {                                                                                              \
        return (lbi_floats){lbi_f32_##name((first).bits, (second).bits)};                          \
    }
LBI_ON_BITS(add, a, b)
LBI_ON_BITS(sub, a, b)
LBI_ON_BITS(mul, a, b)
LBI_ON_BITS(div, a, b)
/* x86 gives its second operand if either is NaN, so `a` goes there. NEON gives the NaN. */
LBI_ON_BITS(min, b, a)
LBI_ON_BITS(max, b, a)

LBI_INLINE lbi_floats lbi_float_fma(lbi_floats a, lbi_floats b, lbi_floats c)
{
    return (lbi_floats){lbi_f32_fma(a.bits, b.bits, c.bits)};
}

LBI_INLINE lbi_floats lbi_float_sqrt(lbi_floats a)
{
    return (lbi_floats){lbi_f32_sqrt(a.bits)};
}

LBI_INLINE lbi_floats lbi_float_negate(lbi_floats a)
{
    return (lbi_floats){lbi_f32_negate(a.bits)};
}

LBI_INLINE lbi_floats lbi_float_abs(lbi_floats a)
{
    return (lbi_floats){lbi_f32_abs(a.bits)};
}

#endif
