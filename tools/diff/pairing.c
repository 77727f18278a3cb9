#include "diff/pairing.h"

#include <stdlib.h>

#include "base/error.h"

#define PAIRS_PER_MARK 64

static lb_status read_next(lbi_pairing *self, lbi_pair *pair)
{
    lbi_cursor *at = &self->cursor;
    const lbi_stored **stored = pair->stored;
    *pair = (lbi_pair){.bytes_before = at->bytes_before};
    for (int i = 0; i < 2; i++)
        if (at->next[i] < self->names[i]->count)
            LBI_TRY(lbi_listing_at(self->names[i], at->next[i], &stored[i]));
    int order = stored[0] && stored[1] ? lbi_stored_by_name(stored[0], stored[1]) : 0;
    if (order && !self->is_chosen)
        stored[order < 0] = NULL;
    for (int i = 0; i < 2; i++)
        at->next[i] += stored[i] != NULL;
    at->bytes_before += stored[0] ? stored[0]->bytes : 0;
    at->pair++;
    return LB_OK;
}

lb_status lbi_pair_all(lbi_pairing *pairing)
{
    const lbi_cursor *at = &pairing->cursor;
    size_t a = pairing->names[0]->count, b = pairing->names[1]->count;
    pairing->marks = calloc((a + b) / PAIRS_PER_MARK + 1, sizeof *pairing->marks);
    if (!pairing->marks)
        return lbi_out_of_memory();
    while (pairing->is_chosen ? at->pair == 0 : at->next[0] < a || at->next[1] < b) {
        if (at->pair % PAIRS_PER_MARK == 0)
            pairing->marks[at->pair / PAIRS_PER_MARK] = *at;
        LBI_TRY(read_next(pairing, &(lbi_pair){0}));
    }
    pairing->count = at->pair;
    pairing->bytes = at->bytes_before;
    return LB_OK;
}

lb_status lbi_pair_one(lbi_pairing *pairing, const size_t chosen[2])
{
    pairing->is_chosen = true;
    pairing->cursor = (lbi_cursor){.next = {chosen[0], chosen[1]}};
    return lbi_pair_all(pairing);
}

void lbi_pairing_free(lbi_pairing *pairing)
{
    free(pairing->marks);
}

lb_status lbi_pair_at(lbi_pairing *pairing, size_t index, lbi_pair *pair)
{
    if (pairing->cursor.pair != index)
        pairing->cursor = pairing->marks[index / PAIRS_PER_MARK];
    do
        LBI_TRY(read_next(pairing, pair));
    while (pairing->cursor.pair <= index);
    return LB_OK;
}
