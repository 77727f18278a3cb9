/* What an opcode of PTX means. */
#ifndef LBI_SCAN_OPCODE_H
#define LBI_SCAN_OPCODE_H

#include "scan/statement.h"

/* An opcode with its modifiers, "ex2.approx.ftz.f32". The spelling is left NULL. */
lbi_operation lbi_ptx_operation(lbi_span opcode);

#endif
