#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static void add(lbi_words *words, const char *start, size_t length)
{
    char *word = strndup(start, length);
    char **items = word ? realloc(words->items, (words->count + 2) * sizeof *items) : NULL;
    if (!items) {
        free(word);
        words->failed = true;
        return;
    }
    items[words->count++] = word;
    items[words->count] = NULL;
    words->items = items;
}

void lbi_words_add(lbi_words *words, const char *word)
{
    add(words, word, strlen(word));
}

void lbi_words_split(lbi_words *words, const char *text)
{
    while (!lbi_is_blank(text)) {
        text += strspn(text, LBI_BLANKS);
        size_t length = strcspn(text, LBI_BLANKS);
        add(words, text, length);
        text += length;
    }
}

void lbi_words_free(lbi_words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (lbi_words){0};
}

bool lbi_is_blank(const char *text)
{
    return !text || !text[strspn(text, LBI_BLANKS)];
}

bool lbi_has_word(const char *text, const char *word)
{
    while (!lbi_is_blank(text)) {
        text += strspn(text, LBI_BLANKS);
        size_t length = strcspn(text, LBI_BLANKS);
        if (length == strlen(word) && strncmp(text, word, length) == 0)
            return true;
        text += length;
    }
    return false;
}
