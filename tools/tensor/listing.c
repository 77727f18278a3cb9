#include "tensor/listing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/scratch.h"
#include "tensor/transfer.h"

/* The fuzzers set a smaller one, so that their short inputs reach the file. */
#ifndef LBI_RUN_BYTES
#define LBI_RUN_BYTES (2U << 20)
#endif
#define MOST_HELD (LBI_RUN_BYTES / sizeof(lbi_stored_copy) + 1)

typedef struct lbi_run {
    uint64_t at, end; /* the records that are not merged yet */
    lbi_stored_copy *first;
} lbi_run;

static lb_status refuse_file(void)
{
    return lbi_fail(
        LB_ERROR_FILE,
        "cannot keep the names of so many tensors: %s; set TMPDIR to a folder with room",
        strerror(errno));
}

static lb_status flush(lbi_listing *self)
{
    return fflush(self->file) == 0 && !ferror(self->file) ? LB_OK : refuse_file();
}

static lb_status read_bytes(const lbi_listing *self, uint64_t at, void *to, size_t bytes)
{
    const lbi_tensor file = {.path = "a temporary file", .file = fileno(self->file)};
    return lbi_read_at(&file, at, to, bytes);
}

/* Replaces *record. */
static lb_status read_record(const lbi_listing *self, uint64_t at, lbi_stored_copy **record)
{
    size_t size = 0;
    LBI_TRY(read_bytes(self, at, &size, sizeof size));
    free(*record);
    *record = malloc(size);
    if (!*record)
        return lbi_out_of_memory();
    LBI_TRY(read_bytes(self, at, *record, size));
    lbi_stored_copy_link(*record);
    return LB_OK;
}

static int compare(const void *first, const void *second, void *listing)
{
    const lbi_stored_copy *const *a = first, *const *b = second;
    return ((const lbi_listing *)listing)->order(&(*a)->stored, &(*b)->stored);
}

static void sort_held(lbi_listing *self)
{
    if (self->held_count)
        qsort_r((void *)self->held, self->held_count, sizeof(lbi_stored_copy *), compare, self);
}

static void free_held(lbi_listing *self)
{
    while (self->held_count)
        free(self->held[--self->held_count]);
    self->held_bytes = 0;
}

static lb_status open_file(lbi_listing *self)
{
    int file = -1;
    LBI_TRY(lbi_scratch_open_unnamed(&file));
    self->file = fdopen(file, "w");
    if (self->file)
        return LB_OK;
    close(file);
    return lbi_out_of_memory();
}

static lb_status write_run(lbi_listing *self)
{
    if (!self->file)
        LBI_TRY(open_file(self));
    lbi_run *runs = reallocarray(self->runs, self->run_count + 1, sizeof *runs);
    if (!runs)
        return lbi_out_of_memory();
    self->runs = runs;
    runs[self->run_count++] = (lbi_run){self->table, self->table + self->held_bytes, NULL};
    self->table += self->held_bytes;
    sort_held(self);
    for (size_t i = 0; i < self->held_count; i++)
        fwrite(self->held[i], self->held[i]->size, 1, self->file);
    free_held(self);
    return flush(self);
}

lb_status lbi_listing_add(lbi_listing *listing, const lbi_stored *tensor)
{
    if (listing->held_bytes >= LBI_RUN_BYTES)
        LBI_TRY(write_run(listing));
    if (!listing->held)
        listing->held = (lbi_stored_copy **)malloc(MOST_HELD * sizeof(lbi_stored_copy *));
    lbi_stored_copy *record = listing->held ? lbi_stored_copy_of(tensor) : NULL;
    if (!record)
        return lbi_out_of_memory();
    listing->held[listing->held_count++] = record;
    listing->held_bytes += record->size;
    listing->count++;
    return LB_OK;
}

/* The runs after `run` are in the order of their first records. This moves it in among them. */
static lb_status take_place(lbi_listing *self, lbi_run *run)
{
    LBI_TRY(read_record(self, run->at, &run->first));
    lbi_run moved = *run, *last = self->runs + self->run_count - 1;
    for (; run < last && self->order(&run[1].first->stored, &moved.first->stored) < 0; run++)
        run[0] = run[1];
    *run = moved;
    return LB_OK;
}

static lb_status merge(lbi_listing *self)
{
    for (size_t i = self->run_count; i > 0; i--)
        LBI_TRY(take_place(self, &self->runs[i - 1]));
    for (lbi_run *least = self->runs; least < self->runs + self->run_count;) {
        fwrite(&least->at, sizeof least->at, 1, self->file);
        least->at += least->first->size;
        if (least->at == least->end)
            least++;
        else
            LBI_TRY(take_place(self, least));
    }
    return flush(self);
}

lb_status lbi_listing_sort(lbi_listing *listing)
{
    if (!listing->file) {
        sort_held(listing);
        return LB_OK;
    }
    LBI_TRY(write_run(listing));
    return merge(listing);
}

void lbi_listing_free(lbi_listing *listing)
{
    free_held(listing);
    free((void *)listing->held);
    for (size_t i = 0; i < listing->run_count; i++)
        free(listing->runs[i].first);
    free(listing->runs);
    free(listing->latest);
    if (listing->file)
        fclose(listing->file);
}

lb_status lbi_listing_at(lbi_listing *listing, size_t index, const lbi_stored **tensor)
{
    uint64_t at = 0;
    if (listing->file) {
        LBI_TRY(read_bytes(listing, listing->table + index * sizeof at, &at, sizeof at));
        LBI_TRY(read_record(listing, at, &listing->latest));
    }
    *tensor = &(listing->file ? listing->latest : listing->held[index])->stored;
    return LB_OK;
}

lb_status lbi_listing_find(lbi_listing *listing, const char *name, size_t *index)
{
    for (size_t low = 0, high = listing->count; low < high;) {
        const lbi_stored *middle = NULL;
        *index = low + (high - low) / 2;
        LBI_TRY(lbi_listing_at(listing, *index, &middle));
        int order = lbi_stored_by_name(middle, &(lbi_stored){.name = name});
        if (order == 0)
            return LB_OK;
        if (order < 0)
            low = *index + 1;
        else
            high = *index;
    }
    *index = listing->count;
    return LB_OK;
}
