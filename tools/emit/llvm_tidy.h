/* What makes clang's IR fit to link into any module of its triple. */
#ifndef LBI_EMIT_LLVM_TIDY_H
#define LBI_EMIT_LLVM_TIDY_H

#include <lastbit/tools/status.h>

/* Precedes the name of each function that the IR is to define, and is removed. */
#define LBI_EXPORTED "lbi_exported_"

/* Sets *text, which the caller frees. `provider` is as for lbi_write_notice. */
lb_status lbi_llvm_tidy(const char *ir, const char *provider, char **text);

#endif
