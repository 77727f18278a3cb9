/* The tokens of PTX, for scan and for lowering. It needs only libc, and allocates nothing. */
#ifndef LBI_PTX_LEXER_H
#define LBI_PTX_LEXER_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Any other character is a token by itself, and its own kind. */
enum {
    LBI_TOKEN_END = 0,          /* empty, at a zero byte */
    LBI_TOKEN_WORD = 'w',       /* with its dots: ld.param.f32, %r1, 0f3F800000, kind::tf32 */
    LBI_TOKEN_STRING = '"',     /* with its quotes */
    LBI_TOKEN_OPEN_STRING = 'o' /* whose line ends before it does */
};

/* A place in a text that ends with a zero byte. It starts zeroed but for `at`. */
typedef struct lbi_ptx_cursor {
    const char *at;
    uint64_t newlines; /* that it has passed */
    char comment;      /* the second character of the comment that it is in, or 0 */
} lbi_ptx_cursor;

/* 'w' for a character of a word, ' ' for a blank, and anything else for the rest. */
static inline char lbi_ptx_class_of(char c)
{
    /* clang-format off */
    static const char classes[256] =
        ".........  .  .................."  /* controls */
        " ...ww........w.wwwwwwwwww......"  /* from the space to ? */
        ".wwwwwwwwwwwwwwwwwwwwwwwwww....w"  /* from @ to _ */
        ".wwwwwwwwwwwwwwwwwwwwwwwwww";      /* from ` to z */
    /* clang-format on */
    return classes[(unsigned char)c];
}

static inline bool lbi_ptx_is_word_character(char c)
{
    return lbi_ptx_class_of(c) == 'w';
}

/* Passes blanks and comments, and returns whether a token then starts before `limit`. If not, a
 * reader with more text may go on from the cursor. It may pass the byte at `limit`. */
static inline bool lbi_ptx_pass_blanks(lbi_ptx_cursor *cursor, const char *limit)
{
    const char *at = cursor->at;
    while (at < limit) {
        if (cursor->comment == '/') {
            const char *ending = memchr(at, '\n', (size_t)(limit - at));
            cursor->comment = ending ? 0 : '/';
            at = ending ? ending : limit;
        } else if (cursor->comment && at[0] == '*' && at[1] == '/') {
            cursor->comment = 0;
            at += 2;
        } else if (cursor->comment || lbi_ptx_class_of(*at) == ' ') {
            cursor->newlines += *at++ == '\n';
        } else if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            cursor->comment = at[1];
            at += 2;
        } else {
            break;
        }
    }
    cursor->at = at;
    return at < limit;
}

/* Passes the token that starts at *place, and returns its kind. */
static inline char lbi_ptx_pass_token(const char **place)
{
    const char *at = *place;
    char kind = *at;
    if (lbi_ptx_is_word_character(kind)) {
        kind = LBI_TOKEN_WORD;
        for (bool scope = true; scope; at += scope ? 2 : 0) {
            while (lbi_ptx_is_word_character(*at))
                at++;
            scope = at[0] == ':' && at[1] == ':';
        }
    } else if (kind == '"') {
        for (at++; *at && *at != '"' && *at != '\n';)
            at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\') ? 2 : 1;
        kind = *at == '"' ? LBI_TOKEN_STRING : LBI_TOKEN_OPEN_STRING;
        at += *at == '"';
    } else if (kind) {
        at++;
    }
    *place = at;
    return kind;
}

#endif
