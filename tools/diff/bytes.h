/* Comparing elements that are not of an lb_type: they are equal if their bytes are. */
#ifndef LBI_DIFF_BYTES_H
#define LBI_DIFF_BYTES_H

#include "diff/scorer.h"
#include "tensor/tensor.h"

/* `results` holds elements of tensors like `tensor`. */
void lbi_compare_bytes(lbi_scorer *scorer, const lbi_tensor *tensor, const lbi_results *results);

#endif
