/* The function that is being read. A long one is judged in windows that overlap, so memory is
 * bounded and each statement is judged once, with its neighbours in view. */
#ifndef LBI_SCAN_CODE_H
#define LBI_SCAN_CODE_H

#include "scan/graph.h"
#include "scan/judge.h"

typedef struct lbi_code {
    lbi_report *report;
    lbi_statement *statements;
    size_t room, count;
    size_t judged;   /* so many at the front are only context */
    bool partial;    /* some of the function is out of view */
    bool reportable; /* else the window need not be judged */
    lbi_kernel kernel;
    char *name;
    size_t name_room;
    lbi_graph graph;
    lbi_flushes flushes;
} lbi_code;

/* Names the function, which may yet prove to be a declaration. */
void lbi_code_name(lbi_code *code, lbi_span name);
void lbi_code_begin(lbi_code *code);
void lbi_code_add(lbi_code *code, const lbi_statement *statement);
void lbi_code_end(lbi_code *code);
void lbi_code_free(lbi_code *code);

#endif
