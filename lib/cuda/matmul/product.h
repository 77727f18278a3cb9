/* A matrix product as the kernels take it, and the routes that compute one. */
#ifndef LBI_CUDA_MATMUL_PRODUCT_H
#define LBI_CUDA_MATMUL_PRODUCT_H

#include "cuda/gpu.h"
#include "cuda/sources/matmul/arguments.h"

#define LBI_MM_MOST_BATCH 65535 /* in one grid */
#define LBI_MM_PATCH_THREADS 128

typedef struct lbi_mm_job {
    lbi_gpu_call *call;
    lb_type type, out_type;
    int a_layout, b_layout;
    lbi_mm_product product;
} lbi_mm_job;

static inline int64_t lbi_mm_parts(int64_t count, int64_t size)
{
    return (count + size - 1) / size;
}

static inline int64_t lbi_mm_least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The kernel lbi_mm_NAME of sources/matmul/NAME.cu. `size` is its ROWS or MODULI. */
lb_status lbi_mm_kernel(const lbi_mm_job *job, const char *name, int threads, int size,
                        lbi_cu_kernel *kernel);

/* The kernel that settles patches, which serves every layout. */
lb_status lbi_mm_patch_kernel(const lbi_mm_job *job, lbi_cu_kernel *kernel);

/* The estimate in integers, and how many moduli it takes. k may not be zero. */
lb_status lbi_mm_by_residues(const lbi_mm_job *job);
int lbi_mm_moduli(const lbi_mm_job *job);

/* The constants for that many moduli. */
const lbi_mm_basis *lbi_mm_basis_of(int count);

#endif
