/* Tables whose row differs by lane, for NVIDIA's OpenCL.
 *
 * There lanes take turns to read __constant memory, which costs ten times a function's arithmetic.
 * OpenCL C 1.2 has no global variables, and a generic address of a constant is refused in programs
 * with __constant arguments. So inline PTX declares the table, once for each place that reads it.
 */
#ifndef LBI_TARGET_OPENCL_ROWS_H
#define LBI_TARGET_OPENCL_ROWS_H

typedef __global const double (*lbi_ptx_rows)[2];

/* `words` is a string that lists the bits of each double. */
#define LBI_ROWS_IN_PTX(name, words)                                                               \
    LBI_INLINE lbi_ptx_rows name(void)                                                             \
    {                                                                                              \
        lbi_u64 address;                                                                           \
        asm("{.global .align 16 .b64 lbi_rows[] = {" words "}; mov.u64 %0, lbi_rows;}"             \
            : "=l"(address));                                                                      \
        return (lbi_ptx_rows)address;                                                              \
    }

LBI_INLINE lbi_dd lbi_wide_pair_lookup(lbi_ptx_rows table, lbi_bits row)
{
    lbi_dd pair;
    asm("ld.global.nc.v2.f64 {%0, %1}, [%2];"
        : "=d"(pair.hi), "=d"(pair.lo)
        : "l"((lbi_u64)(table + row)));
    return pair;
}

#endif
