/* Arithmetic on doubles in standard OpenCL C, under strict flags. */
#ifndef LBI_TARGET_OPENCL_STRICT_H
#define LBI_TARGET_OPENCL_STRICT_H

LBI_INLINE lbi_wide lbi_widen(lbi_bits a)
{
    return (double)as_float(a);
}

LBI_INLINE lbi_bits lbi_narrow(lbi_wide a)
{
    return as_uint((float)a);
}

LBI_INLINE lbi_wide lbi_wide_add(lbi_wide a, lbi_wide b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a + b;
}

LBI_INLINE lbi_wide lbi_wide_sub(lbi_wide a, lbi_wide b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a - b;
}

LBI_INLINE lbi_wide lbi_wide_mul(lbi_wide a, lbi_wide b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a * b;
}

LBI_INLINE lbi_wide lbi_wide_mad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return fma(a, b, c);
}

LBI_INLINE lbi_wide lbi_wide_msub(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return fma(a, b, -c);
}

LBI_INLINE lbi_wide lbi_wide_nmad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return fma(-a, b, c);
}

LBI_INLINE lbi_wide lbi_wide_residue(lbi_wide a, lbi_wide b, lbi_wide k)
{
    return fma(a, b, -k);
}

LBI_INLINE lbi_bits lbi_f32_add(lbi_bits a, lbi_bits b)
{
    return lbi_as_bits(lbi_float_add(lbi_as_floats(a), lbi_as_floats(b)));
}

LBI_INLINE lbi_bits lbi_f32_sub(lbi_bits a, lbi_bits b)
{
    return lbi_f32_add(a, lbi_f32_negate(b));
}

/* OpenCL keeps a float reciprocal within 2.5 ULP, and rsqrt within 2; the steps are cuda.h's. */
LBI_INLINE lbi_wide lbi_wide_div(lbi_wide a, lbi_wide b)
{
    /* The seed sees only the significand, so b may lie beyond the range of floats. */
    lbi_u32 high = lbi_high_word(b);
    lbi_u32 seed = lbi_rcp_seed((high << 3 & 0x007fffffU) | 0x3f800000U);
    lbi_u32 scale = ((2 * 1023U - 127) << 20) - (high & 0xfff00000U);
    double r = lbi_wide_from_words((seed >> 3) + scale, 0);
    double e = fma(-b, r, 1.0);
    return a * fma(r, fma(e, e, e), r);
}

LBI_INLINE lbi_wide lbi_wide_rsqrt(lbi_wide a)
{
    double r = lbi_widen(lbi_rsqrt_seed(lbi_narrow(a)));
    double e = fma(-a, r * r, 1.0);
    return fma(r * e, fma(e, 0.375, 0.5), r);
}

LBI_INLINE lbi_wide lbi_wide_sqrt(lbi_wide a)
{
    return sqrt(a);
}

LBI_INLINE lbi_bits lbi_apart(lbi_bits a)
{
    return a;
}

LBI_INLINE lbi_wide lbi_wide_abs(lbi_wide a)
{
    return fabs(a);
}

LBI_INLINE lbi_wide lbi_wide_clamp(lbi_wide a, double limit)
{
    lbi_u32 size = min(lbi_high_word(a) & 0x7fffffffU, lbi_high_word(limit));
    return lbi_wide_from_words((lbi_high_word(a) & 0x80000000U) | size, lbi_low_word(a));
}

LBI_INLINE lbi_mask lbi_wide_differ(lbi_wide a, lbi_wide b)
{
    return a != b;
}

LBI_INLINE lbi_mask lbi_wide_less(lbi_wide a, lbi_wide b)
{
    return a < b;
}

LBI_INLINE lbi_wide lbi_wide_negate(lbi_wide a)
{
    return -a;
}

/* Unlike those of floats, these are correctly rounded on every device. */
LBI_INLINE lbi_wide lbi_f64_div(lbi_wide a, lbi_wide b)
{
    return a / b;
}

LBI_INLINE lbi_wide lbi_f64_rcp(lbi_wide a)
{
    return 1.0 / a;
}

LBI_INLINE lbi_wide lbi_f64_sqrt(lbi_wide a)
{
    return sqrt(a);
}

/* By bits: a compiler may take any NaN for another. */
LBI_INLINE lbi_wide lbi_f64_canonical(lbi_wide a)
{
    lbi_u64 bits = as_ulong(a);
    return as_double(bits << 1 > LBI_U64(0xffe) << 52 ? LBI_U64(0x7ff8) << 48 : bits);
}

#endif
