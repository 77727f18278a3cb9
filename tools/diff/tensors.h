/* Streaming two tensors of one shape and type past each other. */
#ifndef LBI_DIFF_TENSORS_H
#define LBI_DIFF_TENSORS_H

#include "diff/scorer.h"
#include "tensor/tensor.h"

typedef struct lbi_tensor_job {
    lbi_tensor a;
    lbi_tensor others[1 + LBI_OPERANDS]; /* B, and then the operands, which broadcast to A */
    size_t arity;                        /* 0 without an operation */
    lb_progress_fn progress;             /* or NULL; counts bytes of A, from `done` */
    void *progress_user;
    uint64_t done, total;
} lbi_tensor_job;

lb_status lbi_diff_tensors(const lbi_tensor_job *job, lbi_scorer *scorer);

#endif
