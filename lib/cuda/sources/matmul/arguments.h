/* What the host tells the kernels of a matrix product. It compiles as C and as CUDA.
 *
 * A *line* is a row of a or a column of b: the k factors that one operand gives to a result. A
 * *patch* is a square of results, whose undecided ones are marked in one word for each row.
 */
#ifndef LBI_CUDA_MATMUL_ARGUMENTS_H
#define LBI_CUDA_MATMUL_ARGUMENTS_H

#ifdef __CUDACC__
#include "walk.h"
#else
#include "cuda/sources/walk.h"
#endif

#define LBI_MM_PATCH 32
#define LBI_MM_GROUP 16 /* the lines that a warp loads together */
#define LBI_MM_TILE 64  /* the side of a block's results, in the estimate in doubles */

/* How an operand can be loaded. */
#define LBI_MM_SCATTERED 0 /* element by element */
#define LBI_MM_ALONG 1     /* each line is dense, and aligned to 16 bytes */
#define LBI_MM_ACROSS 2    /* the lines interleave, and all are in aligned pairs */

/* b is held transposed, so that its rows are its lines. */
typedef struct lbi_mm_matrix {
    char *data;
    long long row_step, column_step;
} lbi_mm_matrix;

/* Block y of a grid takes entry `first` + y of the batch. */
typedef struct lbi_mm_product {
    long long m, n, k, first;
    lbi_mm_matrix a, b, bias, out;
    int bias_type;
    int crowd; /* with more undecided results than this, a patch is settled as a whole */
    lbi_gpu_walk batch;
} lbi_mm_product;

/* The rest serves the estimate in integers. Residues are stored in blocks of 128 lines by 128
 * factors, and a tile of results is one block of a by two of b. */
#define LBI_MM_BLOCK 128
#define LBI_MM_BLOCK_BYTES (LBI_MM_BLOCK * LBI_MM_BLOCK)
#define LBI_MM_MOST_FACTORS 32768 /* whose products of bytes fit an int */
#define LBI_MM_PACK_BYTES 32 /* a group that is packed has a line for each element in so many */
#define LBI_MM_STAGES 4
#define LBI_MM_MOST_MODULI 20
#define LBI_MM_FRACTION_BITS 19
#define LBI_MM_LIMB_BITS 23
#define LBI_MM_LIMBS(moduli) ((moduli) <= 12 ? 2 : (moduli) <= 16 ? 3 : 4) /* of one integer */

/* A line is 2^unit (integers + rests). `norm` bounds the 2-norm of their sum, and is infinite or
 * NaN if a factor is. `inexact` counts the rests that are not zero, and `rest` is its root. */
typedef struct lbi_mm_line {
    float norm, inexact, rest;
    int unit;
} lbi_mm_line;

/* With P the product of the moduli, numbers of many words start at their lowest. */
typedef struct lbi_mm_modulus {
    unsigned value, inverse;                                   /* p, and 2^32 / p rounded up */
    unsigned shares[LBI_MM_LIMBS(LBI_MM_MOST_MODULI)], offset; /* as pack.cu explains */
    unsigned weight[5];                                        /* 1 mod p, and 0 mod the others */
    unsigned fraction; /* weight / P, truncated to LBI_MM_FRACTION_BITS */
} lbi_mm_modulus;

typedef struct lbi_mm_basis {
    int norm_bits; /* lines are scaled to a norm under 2^norm_bits */
    unsigned minus_product[5];
    /* In word [g][c], byte i is byte c of 2^64 weight / P, truncated, for modulus 4 g + i. */
    unsigned turns[LBI_MM_MOST_MODULI / 4][8];
    double turn_unit; /* P / 2^64 */
    lbi_mm_modulus moduli[LBI_MM_MOST_MODULI];
} lbi_mm_basis;

/* One operand's part of the workspace. */
typedef struct lbi_mm_side {
    lbi_mm_line *lines;      /* [batch][128 blocks] */
    unsigned char *residues; /* [batch][modulus][blocks][depth][block] */
    int blocks;
    int groups; /* to pack in this launch */
} lbi_mm_side;

/* The part of a product that the workspace holds at one time. */
typedef struct lbi_mm_panel {
    lbi_mm_side a, b;
    unsigned *sums;      /* [batch][row of patches][patch][modulus][256] */
    unsigned *undecided; /* [batch][patch][row] */
    long long start;     /* the first factor that is packed */
    int depth;           /* the blocks of factors from there */
    int batch;
} lbi_mm_panel;

#endif
