/* The wide primitives for NVIDIA's GPUs, in CUDA and in OpenCL: inline PTX, for the reasons in
 * ptx.h. The target first defines the words of a double. */
#ifndef LBI_TARGET_PTX_WIDE_H
#define LBI_TARGET_PTX_WIDE_H

LBI_INLINE lbi_wide lbi_widen(lbi_bits a)
{
    double wide;
    asm("cvt.f64.f32 %0, %1;" : "=d"(wide) : "r"(a));
    return wide;
}

LBI_INLINE lbi_bits lbi_narrow(lbi_wide a)
{
    lbi_bits bits;
    asm("cvt.rn.f32.f64 %0, %1;" : "=r"(bits) : "d"(a));
    return bits;
}

#define LBI_PTX_BINARY(name)                                                                       \
    LBI_INLINE lbi_wide lbi_wide_##name(lbi_wide a, lbi_wide b)                                    \
    {                                                                                              \
        asm(#name ".rn.f64 %0, %0, %1;" : "+d"(a) : "d"(b));                                       \
        return a;                                                                                  \
    }
LBI_PTX_BINARY(add)
LBI_PTX_BINARY(sub)
LBI_PTX_BINARY(mul)

LBI_INLINE lbi_wide lbi_wide_mad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    asm("fma.rn.f64 %0, %0, %1, %2;" : "+d"(a) : "d"(b), "d"(c));
    return a;
}

LBI_INLINE lbi_wide lbi_wide_msub(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return lbi_wide_mad(a, b, -c);
}

LBI_INLINE lbi_wide lbi_wide_nmad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return lbi_wide_mad(-a, b, c);
}

LBI_INLINE lbi_wide lbi_wide_residue(lbi_wide a, lbi_wide b, lbi_wide k)
{
    return lbi_wide_msub(a, b, k);
}

/* Merged with its neighbours, a masked index takes four instructions to an address, not two. */
LBI_INLINE lbi_bits lbi_apart(lbi_bits a)
{
    asm("mov.b32 %0, %0;" : "+r"(a));
    return a;
}

LBI_INLINE lbi_wide lbi_wide_rcp_seed(lbi_wide b)
{
    asm("rcp.approx.ftz.f64 %0, %0;" : "+d"(b));
    return b;
}

/* a / b from q = a r. With r = (1 - e) / b and |e| < 2^-18, it is q (1 + e + e^2) within 2^-54. */
LBI_INLINE lbi_wide lbi_wide_refine(lbi_wide q, lbi_wide b, lbi_wide r)
{
    double e = lbi_wide_mad(-b, r, 1);
    return lbi_wide_mad(q, lbi_wide_mad(e, e, e), q);
}

LBI_INLINE lbi_wide lbi_wide_div(lbi_wide a, lbi_wide b)
{
    double r = lbi_wide_rcp_seed(b);
    return lbi_wide_refine(lbi_wide_mul(a, r), b, r);
}

/* The subtraction folds into the first product. */
#define LBI_HAS_LOG_RATIO
LBI_INLINE lbi_wide lbi_wide_log_ratio(lbi_wide m)
{
    double b = lbi_wide_add(m, 1);
    double r = lbi_wide_rcp_seed(b);
    return lbi_wide_refine(lbi_wide_mad(m, r, -r), b, r);
}

LBI_INLINE lbi_wide lbi_wide_rsqrt_seed(lbi_wide a)
{
    asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(a));
    return a;
}

/* With a r^2 = 1 - e and |e| < 2^-17, 1 / sqrt(a) = r (1 + e/2 + 3e^2/8) to within 2^-52. */
LBI_INLINE lbi_wide lbi_wide_rsqrt(lbi_wide a)
{
    double r = lbi_wide_rsqrt_seed(a);
    double e = lbi_wide_mad(-a, lbi_wide_mul(r, r), 1);
    return lbi_wide_mad(lbi_wide_mul(r, e), lbi_wide_mad(e, 0.375, 0.5), r);
}

/* The same steps, on g = a r. Half of g's rounding error goes with e. */
LBI_INLINE lbi_wide lbi_wide_sqrt(lbi_wide a)
{
    double r = lbi_wide_rsqrt_seed(a);
    double g = lbi_wide_mul(a, r);
    double e = lbi_wide_mad(-g, r, 1);
    return lbi_wide_mad(lbi_wide_mul(g, e), lbi_wide_mad(e, 0.375, 0.5), g);
}

LBI_INLINE lbi_wide lbi_wide_abs(lbi_wide a)
{
    asm("abs.f64 %0, %0;" : "+d"(a));
    return a;
}

/* High words order as floats do, and the hardware has no minimum of doubles. */
LBI_INLINE lbi_wide lbi_wide_clamp(lbi_wide a, double limit)
{
    lbi_u32 high = lbi_high_word(a);
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 860
    asm("min.xorsign.abs.f32 %0, %0, %1;" : "+r"(high) : "r"(lbi_high_word(limit)));
#else
    asm("min.f32 %0, %0, %1;" : "+r"(high) : "r"(lbi_high_word(limit)));
    asm("max.f32 %0, %0, %1;" : "+r"(high) : "r"(lbi_high_word(-limit)));
#endif
    return lbi_wide_from_words(high, lbi_low_word(a));
}

#define LBI_PTX_COMPARE_WIDE(name, test)                                                           \
    LBI_INLINE lbi_mask lbi_wide_##name(lbi_wide a, lbi_wide b)                                    \
    {                                                                                              \
        lbi_u32 out;                                                                               \
        asm("{.reg .pred p; setp." test ".f64 p, %1, %2; selp.u32 %0, 1, 0, p;}"                   \
            : "=r"(out)                                                                            \
            : "d"(a), "d"(b));                                                                     \
        return out != 0;                                                                           \
    }
LBI_PTX_COMPARE_WIDE(differ, "neu")
LBI_PTX_COMPARE_WIDE(less, "lt")

LBI_INLINE lbi_wide lbi_wide_negate(lbi_wide a)
{
    return -a;
}

LBI_INLINE lbi_wide lbi_f64_div(lbi_wide a, lbi_wide b)
{
    asm("div.rn.f64 %0, %0, %1;" : "+d"(a) : "d"(b));
    return a;
}

LBI_INLINE lbi_wide lbi_f64_rcp(lbi_wide a)
{
    asm("rcp.rn.f64 %0, %0;" : "+d"(a));
    return a;
}

LBI_INLINE lbi_wide lbi_f64_sqrt(lbi_wide a)
{
    asm("sqrt.rn.f64 %0, %0;" : "+d"(a));
    return a;
}

LBI_INLINE lbi_wide lbi_f64_canonical(lbi_wide a)
{
    asm("{.reg .pred p; setp.nan.f64 p, %0, %0; selp.f64 %0, 0d7FF8000000000000, %0, p;}"
        : "+d"(a));
    return a;
}

#endif
