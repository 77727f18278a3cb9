/* The tokens of one line of LLVM IR. */
#ifndef LBI_SCAN_IR_TOKENS_H
#define LBI_SCAN_IR_TOKENS_H

#include "scan/store.h"

#define LBI_LONGEST_LINE_MIB 4

/* `kind` is 'w' for a word, '0' for a number, '"' for a string, one of "%@!#" for a name that
 * starts so, 0 at the end or at a comment, and otherwise the character. */
typedef struct lbi_ir_token {
    lbi_span text; /* without the sign of its kind, or quotes */
    char kind;
} lbi_ir_token;

lbi_ir_token lbi_ir_take(lbi_span *rest);

static inline bool lbi_ir_is(lbi_ir_token token, const char *word)
{
    return token.kind == 'w' && lbi_span_take(&token.text, word) &&
           token.text.start == token.text.end;
}

/* Undoes a string's escapes, into *buffer, which grows. A zero becomes a blank. False if memory ran
 * out. */
bool lbi_ir_unescape(lbi_span text, char **buffer, size_t *room);

#endif
