/* A stream of PTX, one token at a time. Lines may be of any length. */
#ifndef LBI_SCAN_PTX_TOKENS_H
#define LBI_SCAN_PTX_TOKENS_H

#include "ptx/lexer.h"
#include "scan/stream.h"

#define LBI_LONGEST_TOKEN 65536

typedef struct lbi_lexer {
    lbi_stream stream;
    lbi_span text; /* lives until the next token; a string's is without its quotes */
    lbi_key key;   /* of a word */
    char kind;
} lbi_lexer;

/* After a failure, every token is the end. */
void lbi_lexer_next(lbi_lexer *tokens);

static inline bool lbi_lexer_take(lbi_lexer *tokens, char kind)
{
    bool found = tokens->kind == kind;
    if (found)
        lbi_lexer_next(tokens);
    return found;
}

static inline bool lbi_lexer_is_at(const lbi_lexer *tokens, const char *word)
{
    lbi_span text = tokens->text;
    return tokens->kind == LBI_TOKEN_WORD && lbi_span_take(&text, word) && text.start == text.end;
}

/* Takes a decimal number; 0 if there is none. */
uint32_t lbi_lexer_take_number(lbi_lexer *tokens);

#endif
