/* The file that receives a result: its format, the result's name in it, and its header. */
#ifndef LBI_TENSOR_OUTPUT_H
#define LBI_TENSOR_OUTPUT_H

#include "tensor/replace.h"
#include "tensor/safetensors.h"

typedef struct lbi_output {
    lbi_replacement replacement;
    lbi_tensor old;           /* only the file that is replaced, if there is one */
    lbi_safetensors contents; /* empty for a .npy file */
} lbi_output;

/* Waits for the turn to write. It comes before the operands are opened, since one of them may be in
 * the output. Whatever it returns, lbi_output_end must follow. */
lb_status lbi_output_claim(lbi_output *output, const lb_apply_options *options);

/* Given the type, shape and preferred order of `result`, writes the header and fills in the rest.
 */
lb_status lbi_output_begin(lbi_output *output, const lb_apply_options *options,
                           const lbi_tensor operands[LBI_OPERANDS], lbi_tensor *result);
void lbi_output_end(lbi_output *output);

#endif
