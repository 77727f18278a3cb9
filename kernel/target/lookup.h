/* Small tables of floats whose row differs by lane. A row has 2, 4 or 12 floats, and a table has 8,
 * 16, 32, 64 or 128 rows. The index counts modulo their number.
 *
 * A table that fits in registers is stored by columns, and one instruction reads a column. The
 * others are stored by rows, and one load reads a lane's row. A table of twelve is stored as three
 * tables of four, except on NVIDIA's GPUs, where it is stored by columns.
 */
#ifndef LBI_TARGET_LOOKUP_H
#define LBI_TARGET_LOOKUP_H

typedef struct {
    lbi_floats at[2];
} lbi_two;

typedef struct {
    lbi_floats at[4];
} lbi_four;

typedef struct {
    lbi_four part[3];
} lbi_twelve;

#if LBI_LANES > 1

#define LBI_BY_COLUMNS(rows) (LBI_LANES == 16 || (rows) == 8)

LBI_INLINE lbi_floats lbi_lookup_column(const float *column, int rows, lbi_bits index)
{
#if LBI_LANES == 16
    if (rows >= 32) {
        __m512 found = _mm512_permutex2var_ps(_mm512_loadu_ps(column), (__m512i)index,
                                              _mm512_loadu_ps(column + 16));
        LBI_UNROLL
        for (int first = 32; first < rows; first += 32) {
            /* Of the parts whose bits an index has, its own comes last. */
            __mmask16 lanes = _mm512_testn_epi32_mask((__m512i)~index, _mm512_set1_epi32(first));
            __m512 part = _mm512_permutex2var_ps(_mm512_loadu_ps(column + first), (__m512i)index,
                                                 _mm512_loadu_ps(column + first + 16));
            found = _mm512_mask_blend_ps(lanes, found, part);
        }
        return lbi_as_floats((lbi_bits)found);
    }
    __m512 all =
        rows == 8 ? _mm512_broadcast_f32x8(_mm256_loadu_ps(column)) : _mm512_loadu_ps(column);
    return lbi_as_floats((lbi_bits)_mm512_permutexvar_ps((__m512i)index, all));
#else
    (void)rows;
    return lbi_as_floats(
        (lbi_bits)_mm256_permutevar8x32_ps(_mm256_loadu_ps(column), (__m256i)index));
#endif
}

#if LBI_LANES == 8
typedef union {
    lbi_bits all;
    lbi_u32 each[LBI_LANES];
} lbi_stored_rows;

/* Reading the rows' numbers back from memory is quicker than extracting each. */
LBI_INLINE lbi_stored_rows lbi_rows_stored(lbi_bits places)
{
    lbi_stored_rows rows = {places};
    __asm__("" : "+m"(rows.all));
    return rows;
}

/* Four rows of two, those of lanes i, i + 1, i + 4 and i + 5. A broadcast costs only its load. */
LBI_INLINE __m256 lbi_rows_of_two(const float *table, const lbi_u32 *rows)
{
#define LBI_ROW(i) _mm256_broadcast_sd((const double *)(const void *)table + rows[i])
    return _mm256_castpd_ps(_mm256_blend_pd(_mm256_blend_pd(LBI_ROW(0), LBI_ROW(1), 2),
                                            _mm256_blend_pd(LBI_ROW(4), LBI_ROW(5), 8), 12));
#undef LBI_ROW
}
#endif

LBI_INLINE lbi_two lbi_lookup_two(const float *table, int rows, lbi_bits index)
{
    lbi_two out;
#if LBI_LANES == 8
    if (!LBI_BY_COLUMNS(rows)) {
        lbi_stored_rows stored = lbi_rows_stored(index & (lbi_u32)(rows - 1));
        __m256 a = lbi_rows_of_two(table, stored.each);
        __m256 b = lbi_rows_of_two(table, stored.each + 2);
        out.at[0] = lbi_as_floats((lbi_bits)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)));
        out.at[1] = lbi_as_floats((lbi_bits)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1)));
        return out;
    }
#endif
    out.at[0] = lbi_lookup_column(table, rows, index);
    out.at[1] = lbi_lookup_column(table + rows, rows, index);
    return out;
}

LBI_INLINE lbi_four lbi_lookup_four(const float *table, int rows, lbi_bits index)
{
    lbi_four out;
#if LBI_LANES == 8
    if (!LBI_BY_COLUMNS(rows)) {
        lbi_stored_rows stored = lbi_rows_stored((index & (lbi_u32)(rows - 1)) * 4);
        __m256 row[4];
        LBI_UNROLL
        for (int i = 0; i < 4; i++)
            row[i] = _mm256_loadu2_m128(table + stored.each[i + 4], table + stored.each[i]);
        __m256 low[] = {_mm256_unpacklo_ps(row[0], row[1]), _mm256_unpacklo_ps(row[2], row[3])};
        __m256 high[] = {_mm256_unpackhi_ps(row[0], row[1]), _mm256_unpackhi_ps(row[2], row[3])};
        out.at[0].bits = (lbi_bits)_mm256_shuffle_ps(low[0], low[1], _MM_SHUFFLE(1, 0, 1, 0));
        out.at[1].bits = (lbi_bits)_mm256_shuffle_ps(low[0], low[1], _MM_SHUFFLE(3, 2, 3, 2));
        out.at[2].bits = (lbi_bits)_mm256_shuffle_ps(high[0], high[1], _MM_SHUFFLE(1, 0, 1, 0));
        out.at[3].bits = (lbi_bits)_mm256_shuffle_ps(high[0], high[1], _MM_SHUFFLE(3, 2, 3, 2));
        return out;
    }
#endif
    LBI_UNROLL
    for (int i = 0; i < 4; i++, table += rows)
        out.at[i] = lbi_lookup_column(table, rows, index);
    return out;
}

#elif LBI_ON_PTX

#if defined(__OPENCL_C_VERSION__)
/* For the reason that opencl_rows.h gives. The string `words` lists each float's bits. */
#define LBI_FLOATS_IN_PTX(name, words)                                                             \
    LBI_INLINE lbi_u64 name(void)                                                                  \
    {                                                                                              \
        lbi_u64 address;                                                                           \
        asm("{.global .align 128 .b32 lbi_floats[] = {" words "}; mov.u64 %0, lbi_floats;}"        \
            : "=l"(address));                                                                      \
        return address;                                                                            \
    }
typedef lbi_u64 lbi_float_table;

LBI_INLINE lbi_u64 lbi_table_address(lbi_float_table table)
{
    return table;
}
#else
/* Stated, so that emit leaves out the tables that are written for it. */
#undef LBI_FLOATS_IN_PTX
#define LBI_BY_COLUMNS(rows) 0
typedef const float *lbi_float_table;

LBI_INLINE lbi_u64 lbi_table_address(lbi_float_table table)
{
    lbi_u64 address;
    asm("cvta.to.global.u64 %0, %1;" : "=l"(address) : "l"(table));
    return address;
}
#endif

/* A sum, and not an or: the driver ignores a large alignment when it places a module's data. */
LBI_INLINE lbi_u64 lbi_row_address(lbi_float_table table, int rows, lbi_bits index, lbi_u32 bytes)
{
    return lbi_mad_wide32(index & (lbi_u32)(rows - 1), bytes, lbi_table_address(table));
}

LBI_INLINE lbi_two lbi_lookup_two(lbi_float_table table, int rows, lbi_bits index)
{
    lbi_two out;
    asm("ld.global.nc.v2.f32 {%0, %1}, [%2];"
        : "=f"(out.at[0]), "=f"(out.at[1])
        : "l"(lbi_row_address(table, rows, index, sizeof out)));
    return out;
}

LBI_INLINE lbi_four lbi_lookup_four(lbi_float_table table, int rows, lbi_bits index)
{
    lbi_four out;
    asm("ld.global.nc.v4.f32 {%0, %1, %2, %3}, [%4];"
        : "=f"(out.at[0]), "=f"(out.at[1]), "=f"(out.at[2]), "=f"(out.at[3])
        : "l"(lbi_row_address(table, rows, index, sizeof out)));
    return out;
}

/* Lanes that read rows of four contend for the cache's banks, which halves its rate. In a column
 * of 32 rows each has its own bank. */
LBI_INLINE lbi_twelve lbi_lookup_twelve(lbi_float_table table, int rows, lbi_bits index)
{
    lbi_u64 address = lbi_row_address(table, rows, index, sizeof(float));
    lbi_twelve out;
    LBI_UNROLL
    for (int i = 0; i < 12; i++, address += (lbi_u64)rows * sizeof(float))
        asm("ld.global.nc.f32 %0, [%1];" : "=f"(out.part[i / 4].at[i % 4]) : "l"(address));
    return out;
}

#else

#undef LBI_FLOATS_IN_PTX
#define LBI_BY_COLUMNS(rows) 0

LBI_INLINE lbi_two lbi_lookup_two(LBI_IN_TABLE float *table, int rows, lbi_bits index)
{
    LBI_IN_TABLE float *row = &table[(size_t)(index & (lbi_u32)(rows - 1)) * 2];
    lbi_two out = {{row[0], row[1]}};
    return out;
}

LBI_INLINE lbi_four lbi_lookup_four(LBI_IN_TABLE float *table, int rows, lbi_bits index)
{
    LBI_IN_TABLE float *row = &table[(size_t)(index & (lbi_u32)(rows - 1)) * 4];
    lbi_four out = {{row[0], row[1], row[2], row[3]}};
    return out;
}

#endif

#if !LBI_ON_PTX
LBI_INLINE lbi_twelve lbi_lookup_twelve(LBI_IN_TABLE float *table, int rows, lbi_bits index)
{
    size_t next = (size_t)rows * 4;
    lbi_twelve out = {{lbi_lookup_four(table, rows, index),
                       lbi_lookup_four(table + next, rows, index),
                       lbi_lookup_four(table + 2 * next, rows, index)}};
    return out;
}
#endif

#endif
