/* Source lines in PTX. Compilers name the files after the code, so a second reader runs ahead. */
#ifndef LBI_SCAN_PTX_LINES_H
#define LBI_SCAN_PTX_LINES_H

#include "scan/ptx_tokens.h"

/* Closed, it knows no file. */
typedef struct lbi_ptx_lines {
    lbi_lexer ahead;
    uint64_t module;       /* how many .version directives the first reader has passed */
    uint64_t ahead_module; /* and the second */
    bool open, loaded;
    uint64_t loaded_module;
    struct lbi_ptx_source {
        const char *path;
        bool library;
    } * sources;
    size_t room, count;
    lbi_map by_number, by_name; /* positions in `sources`, plus 1 */
    /* Places in libraries, and the user's lines that they were last inlined at. */
    lbi_map calls; /* positions in `callers`, plus 1 */
    lbi_place *callers;
    size_t caller_room;
} lbi_ptx_lines;

void lbi_ptx_lines_open(lbi_ptx_lines *lines, lbi_report *report, int file);
void lbi_ptx_lines_close(lbi_ptx_lines *lines);

/* Takes a .loc directive. Gives its innermost place that is in no library, if it has one. */
lbi_place lbi_ptx_lines_place(lbi_ptx_lines *lines, lbi_lexer *tokens);

/* Takes a .file directive. */
void lbi_ptx_lines_pass_file(lbi_lexer *tokens);

#endif
