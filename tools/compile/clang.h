/* Running the user's clang as far as LLVM IR. */
#ifndef LBI_COMPILE_CLANG_H
#define LBI_COMPILE_CLANG_H

#include <lastbit/tools/status.h>

#include "compile/source.h"

/* Sets *ir, which the caller frees. `triple` is NULL for this machine. */
lb_status lbi_clang_ir(const lbi_source *source, const char *triple, char **ir);

#endif
