/* The state of ptx_block.c, and how it writes what it does not change. A callee becomes a nested
 * block. Names carry the depth of the call, so that a callee's do not hide its caller's. */
#ifndef LBI_EMIT_PTX_WRITER_H
#define LBI_EMIT_PTX_WRITER_H

#include <stdio.h>

#include "emit/ptx_block.h"
#include "emit/ptx_fuse.h"

#define LBI_DEEPEST_CALL 8

/* One copy of a function. */
typedef struct lbi_ptx_frame {
    const lbi_ptx_function *function;
    lbi_ptx_fusion *fusions;
    lbi_ptx_place at;
} lbi_ptx_frame;

typedef struct lbi_ptx_writer {
    const lbi_ptx_module *module;
    lbi_block_style style;
    FILE *out;
    bool *used; /* for each statement of the module: whether the block names what it declares */
    bool hides_operands;
    lbi_ptx_frame frames[LBI_DEEPEST_CALL];
    int depth;
    lb_status status;
} lbi_ptx_writer;

/* Notes the first failure. */
void lbi_ptx_give_up(lbi_ptx_writer *w, const char *why, lbi_ptx_place s);

/* %r1 becomes lbi0_r1 and $L1 becomes lbi0n_SL1. A variable has depth -1, and t becomes lbi_t. */
void lbi_ptx_write_name(lbi_ptx_writer *w, int depth, lbi_span name);

/* Parts of the statement `s`, renamed. */
void lbi_ptx_write_tokens(lbi_ptx_writer *w, lbi_ptx_place s, lbi_tokens tokens);
void lbi_ptx_write_operand(lbi_ptx_writer *w, const char *before, lbi_ptx_place s, int index,
                           const char *after);
void lbi_ptx_write_guard(lbi_ptx_writer *w, lbi_ptx_place s);

/* These replace .param, and ld.param and st.param (ptx_parameters.c). */
void lbi_ptx_declare_parameter(lbi_ptx_writer *w, lbi_ptx_place s);
void lbi_ptx_write_parameter_access(lbi_ptx_writer *w, lbi_ptx_place s);

#endif
