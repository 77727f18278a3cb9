/* A compiler's argument list. No shell ever sees it. */
#ifndef LBI_BASE_WORDS_H
#define LBI_BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
typedef struct lbi_words {
    char **items; /* ends with NULL, once there is a word */
    size_t count;
    bool failed; /* memory ran out, so a word is missing */
} lbi_words;

/* What separates words. */
#define LBI_BLANKS " \t\r\n"

/* Adds one word, whatever it holds. */
void lbi_words_add(lbi_words *words, const char *word);

/* Adds each word of `text`, which may be NULL. */
void lbi_words_split(lbi_words *words, const char *text);

void lbi_words_free(lbi_words *words);

/* Whether `text` is NULL or holds no word. */
bool lbi_is_blank(const char *text);

/* Whether `word` is one of the words of `text`, which may be NULL. */
bool lbi_has_word(const char *text, const char *word);

#endif
