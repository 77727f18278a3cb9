/* The names that all the languages share. */
#ifndef LBI_SCAN_NAMES_H
#define LBI_SCAN_NAMES_H

#include "scan/statement.h"

/* As in lastbit's catalogue; NULL for LBI_FUNCTION_NONE. */
const char *lbi_function_name(unsigned function);

/* By any of its names; LBI_FUNCTION_NONE if it has none. */
uint8_t lbi_function_by_name(lbi_span name);

/* The step of a PTX or LLVM mnemonic, or of an intrinsic's stem; LBI_STEP_OPAQUE if it has none. */
lbi_step lbi_step_named(lbi_span name);

/* Whether the operation may be reported, and so needs its spelling. */
bool lbi_needs_spelling(const lbi_operation *operation);

/* Whether a source file belongs to a toolchain or to lastbit, so that its caller is to blame. */
bool lbi_is_library_source(const char *path);

#endif
