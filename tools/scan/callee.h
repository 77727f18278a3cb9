/* What the name of a called function means. */
#ifndef LBI_SCAN_CALLEE_H
#define LBI_SCAN_CALLEE_H

#include "scan/statement.h"

/* A callee, mangled or not. The spelling and the width are left alone: *plain is what to spell. */
lbi_operation lbi_call_operation(lbi_span callee, lbi_span *plain);

/* Of __expf and its kin, which nvcc -G leaves as functions. For PTX only: a C library gives such
 * names to precise functions. */
lbi_function lbi_cuda_intrinsic(lbi_span name);

#endif
