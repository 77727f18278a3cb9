#include "replay.h"

void lbi_words_start(lbi_words *words)
{
    words->at = words->first;
    words->count = 0;
    words->room = LBI_FIRST_WORDS;
}

void lbi_words_free(lbi_words *words)
{
    if (words->at != words->first)
        PyMem_Free(words->at);
}

lbi_word *lbi_words_add(lbi_words *words, size_t count)
{
    if (words->count + count > words->room) {
        size_t room = 4 * words->count + count;
        lbi_word *larger = PyMem_Malloc(room * sizeof *larger);
        if (!larger)
            return NULL;
        memcpy(larger, words->at, words->count * sizeof *larger);
        lbi_words_free(words);
        words->at = larger;
        words->room = room;
    }
    words->count += count;
    return words->at + words->count - count;
}

void lbi_values_start(lbi_values *values)
{
    lbi_words_start(&values->tensors);
    lbi_words_start(&values->numbers);
}

void lbi_values_free(lbi_values *values)
{
    lbi_words *lists[] = {&values->tensors, &values->numbers};
    for (int k = 0; k < 2; k++) {
        for (size_t i = 0; i < lists[k]->count; i++)
            Py_XDECREF(lists[k]->at[i].object);
        lbi_words_free(lists[k]);
    }
}
