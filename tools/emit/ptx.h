/* PTX, compiled by the user's NVRTC and then rewritten. */
#ifndef LBI_EMIT_PTX_H
#define LBI_EMIT_PTX_H

#include "compile/nvrtc.h"
#include "emit/outline.h"
#include "emit/ptx_kernel.h"

typedef struct lbi_ptx_compiler {
    const char *path;         /* of the library, or NULL to search */
    const char *architecture; /* "sm_90", or NULL for the oldest */
    lbi_nvrtc nvrtc;          /* zero until it is needed */
} lbi_ptx_compiler;

lb_status lbi_ptx_open(lbi_ptx_compiler *compiler);

/* These set *text, which the caller frees. */

/* One block in LLVM's syntax. */
lb_status lbi_ptx_inline(lbi_ptx_compiler *compiler, const lbi_ptx_kernel *kernel, char **text);

/* A .func for each call. */
lb_status lbi_ptx_functions(lbi_ptx_compiler *compiler, const lbi_call *calls, char **text);

/* Functions of CUDA or C around inline assembly. The caller frees code->text. */
lb_status lbi_ptx_vendor_code(lbi_ptx_compiler *compiler, const lbi_call *calls,
                              lbi_vendor_code *code);

#endif
