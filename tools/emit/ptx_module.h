/* PTX as NVRTC writes it, in tokens and statements. Everything points into the caller's text. */
#ifndef LBI_EMIT_PTX_MODULE_H
#define LBI_EMIT_PTX_MODULE_H

#include <lastbit/tools/status.h>

#include "compile/directive.h"

/* A token is a word, dots included (ld.param.f32, %r1, 0f3F800000), a string, or one mark. */
typedef struct lbi_tokens {
    const lbi_span *start;
    const lbi_span *end;
} lbi_tokens;

typedef enum lbi_ptx_kind {
    LBI_PTX_OPEN,
    LBI_PTX_CLOSE,
    LBI_PTX_LABEL,
    LBI_PTX_PRAGMA,
    LBI_PTX_DECLARATION,
    LBI_PTX_INSTRUCTION
} lbi_ptx_kind;

typedef struct lbi_ptx_statement {
    lbi_ptx_kind kind;
    lbi_tokens tokens;    /* without the final ; or : */
    const lbi_span *word; /* the opcode, state space or label; it follows any @guard */
    const struct lbi_ptx_statement *visible; /* the latest declaration in scope before this */
} lbi_ptx_statement;

typedef const lbi_ptx_statement *lbi_ptx_place;

typedef struct lbi_ptx_function {
    lbi_span name;
    const lbi_ptx_statement *result;     /* NULL, or its declaration */
    const lbi_ptx_statement *parameters; /* their declarations, up to `start` */
    const lbi_ptx_statement *start;      /* the body, with its braces */
    const lbi_ptx_statement *end;
} lbi_ptx_function;

typedef struct lbi_ptx_module {
    lbi_span *tokens;
    lbi_ptx_statement *statements;
    size_t statement_count;
    lbi_ptx_function *functions;
    size_t function_count;
    const lbi_ptx_statement *variables; /* the last; `visible` leads to the others */
} lbi_ptx_module;

/* Anything unforeseen is LB_ERROR_UNSUPPORTED. Free `module` whatever the status. */
lb_status lbi_ptx_read(const char *text, lbi_ptx_module *module);
void lbi_ptx_free(lbi_ptx_module *module);

/* The failure for PTX that cannot be rewritten, quoting the line from `place`. */
lb_status lbi_ptx_refuse(const char *why, const char *place);

/* NULL unless the module defines it. */
const lbi_ptx_function *lbi_ptx_find_function(const lbi_ptx_module *module, lbi_span name);

/* The declaration of `name` that is in scope at a statement, or NULL. */
const lbi_ptx_statement *lbi_ptx_find_declaration(const lbi_ptx_statement *at, lbi_span name);

/* An instruction's operand, counting from 0; empty past the last. */
lbi_tokens lbi_ptx_operand(const lbi_ptx_statement *instruction, int index);

/* Whether a token names something, unlike a number, a mark or a .directive. */
bool lbi_ptx_is_name(lbi_span token);

/* Whether an opcode is `stem` followed by a dot or nothing; and whether it has a part (".f32"). */
bool lbi_ptx_is(const lbi_ptx_statement *statement, const char *stem);
bool lbi_ptx_has(const lbi_ptx_statement *statement, const char *part);

#endif
