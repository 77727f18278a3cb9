/* The kernels of a formula. */
#ifndef LBI_CUDA_FORMULA_VARIANT_H
#define LBI_CUDA_FORMULA_VARIANT_H

#include "cuda/gpu.h"
#include "tensor/formula.h"

#define LBI_FORMULA_THREADS 128
/* Every driver takes this many words as a kernel's argument. */
#define LBI_FORMULA_WORDS 512

typedef enum lbi_layout {
    LBI_ONE_DENSE,
    LBI_MANY_DENSE,
    LBI_ONE_WALK
} lbi_layout;

/* sources/formula.cu explains the numbers. */
typedef struct lbi_variant {
    lbi_layout layout;
    unsigned singles;
    int lanes, runs, groups;
    lbi_cu_kernel kernel;
} lbi_variant;

/* Compiles it at its first use. It lasts as long as the process. */
lb_status lbi_variant_find(const lbi_gpu_call *call, const lb_formula *formula, lbi_layout layout,
                           unsigned singles, const lbi_variant **variant);

/* Sets the kernel of a variant that has its other fields. */
lb_status lbi_variant_compile(const lbi_gpu_call *call, const lb_formula *formula,
                              lbi_variant *variant);

#endif
