/* Bitcode and SPIR-V, through LLVM's own tools. */
#ifndef LBI_SCAN_DISASSEMBLE_H
#define LBI_SCAN_DISASSEMBLE_H

#include "scan/ptx.h"

void lbi_scan_binary(lbi_ptx *ptx, int file, bool spirv);

/* Copies a file or a pipe, from where it stands. False after a failure, which is reported. */
bool lbi_copy_file(lbi_report *report, int from, int to);

#endif
