/* Fast div: OpenCL's own approximation, which promises no bits. */
#ifndef LBI_FAST_DIV_F32_H
#define LBI_FAST_DIV_F32_H

#if defined(__OPENCL_C_VERSION__)
#define LBI_FAST_DIV
LBI_INLINE lbi_bits lbi_div_f32_fast(lbi_bits x, lbi_bits y)
{
    return as_uint(native_divide(as_float(x), as_float(y)));
}
#endif

#endif
