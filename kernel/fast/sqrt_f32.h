/* Fast sqrt: OpenCL's own approximation, which promises no bits. */
#ifndef LBI_FAST_SQRT_F32_H
#define LBI_FAST_SQRT_F32_H

#if defined(__OPENCL_C_VERSION__)
#define LBI_FAST_SQRT
LBI_INLINE lbi_bits lbi_sqrt_f32_fast(lbi_bits x)
{
    return as_uint(native_sqrt(as_float(x)));
}
#endif

#endif
