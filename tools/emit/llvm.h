/* LLVM IR: the source of the c or opencl target, compiled by clang and made fit to link anywhere.
 */
#ifndef LBI_EMIT_LLVM_H
#define LBI_EMIT_LLVM_H

#include "emit/ptx.h"

/* In all of these `triple` is NULL for this machine. */

/* LB_OK if the triple is well formed, and can keep the mode's promise. */
lb_status lbi_llvm_require(const char *triple, lb_mode mode);

/* Whether vendor mode is NVRTC's. Otherwise, where there is one, it is libm's. */
bool lbi_llvm_is_nvptx(const char *triple);

/* Sets *text, which the caller frees. */
lb_status lbi_llvm_code(const char *triple, lbi_ptx_compiler *compiler, const lbi_call *calls,
                        char **text);

#endif
