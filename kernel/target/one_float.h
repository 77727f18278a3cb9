/* Floats on targets with one lane. */
#ifndef LBI_TARGET_ONE_FLOAT_H
#define LBI_TARGET_ONE_FLOAT_H

typedef float lbi_floats;

LBI_INLINE lbi_floats lbi_float_of(float value)
{
    return value;
}

LBI_INLINE lbi_floats lbi_as_floats(lbi_bits a)
{
    return lbi_f32_value(a);
}

LBI_INLINE lbi_bits lbi_as_bits(lbi_floats a)
{
    return lbi_f32_bits(a);
}

LBI_INLINE lbi_floats lbi_float_from_int(lbi_bits a)
{
    return (float)(int)a;
}

#endif
