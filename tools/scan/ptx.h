/* Reading PTX from any compiler. What is not understood passes as an opaque statement, where the
 * reader of emit/, which must rewrite all that it reads, refuses. */
#ifndef LBI_SCAN_PTX_H
#define LBI_SCAN_PTX_H

#include "scan/code.h"
#include "scan/ptx_lines.h"

#define LBI_DEEPEST_SCOPE 256
#define LBI_KNOWN_OPCODES 512

typedef struct lbi_ptx {
    lbi_code *code;
    lbi_lexer tokens;
    lbi_ptx_lines lines;
    lbi_place place;
    uint64_t assembly_line; /* of the IR that holds this text as inline assembly, or 0 */

    /* A name that an inner scope declares is told apart by the number of that scope. */
    struct {
        uint32_t number;
        size_t hidden_count;
    } scopes[LBI_DEEPEST_SCOPE];
    size_t depth;
    uint32_t scope_count;
    lbi_map declared;
    struct lbi_hidden {
        lbi_key name;
        uint32_t scope;
    } * hidden;
    size_t hidden_room, hidden_count;

    struct {
        lbi_key key;
        lbi_operation operation;
        uint8_t form;
    } opcodes[LBI_KNOWN_OPCODES];
} lbi_ptx;

void lbi_ptx_scan(lbi_ptx *ptx, int file);
void lbi_ptx_release(lbi_ptx *ptx);

/* Starts on inline assembly. Its operands are then named by lbi_ptx_argument. */
void lbi_ptx_begin_assembly(lbi_ptx *ptx, const lbi_statement *call);
lbi_key lbi_ptx_argument(const lbi_ptx *ptx, size_t index);
/* `text` writes them as $0, $1 and so on. */
void lbi_ptx_read_assembly(lbi_ptx *ptx, const char *text);

/* For ptx_instruction.c: the name that the token at hand stands for. */
lbi_key lbi_ptx_name(const lbi_ptx *ptx);
lbi_key lbi_ptx_label(const lbi_ptx *ptx, lbi_key word, size_t levels_out);
lbi_statement lbi_ptx_here(const lbi_ptx *ptx, lbi_step step);

/* Reads an instruction, with its guard, or a label. */
void lbi_ptx_read_instruction(lbi_ptx *ptx);

#endif
