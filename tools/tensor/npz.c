#include "tensor/npz.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/scratch.h"
#include "tensor/archive.h"
#include "tensor/transfer.h"

#define SUFFIX ".npy"
#define COPY_BYTES (1U << 18)

struct lbi_npz {
    const char *path;
    lbi_archive archive;
    int temporary;
    bool is_filled;
    uint64_t unpacked;        /* the `from` of the array that fills it */
    char label[2 * PATH_MAX]; /* that array, in messages */
    char buffer[COPY_BYTES];
};

static lb_status refuse_temporary(const lbi_npz *self)
{
    return lbi_fail(LB_ERROR_FILE, "cannot unpack '%s': %s; set TMPDIR to a folder with room",
                    self->path, strerror(errno));
}

static lb_status list_array(lbi_npz *self, uint64_t number, lbi_listing *names)
{
    zip_stat_t facts;
    uint64_t index = 0;
    LBI_TRY(lbi_archive_turn_to(&self->archive, number, &index));
    if (zip_stat_index(self->archive.zip, index, 0, &facts) != 0)
        return lbi_archive_refuse(self->path, zip_strerror(self->archive.zip));
    if (!lbi_ends_with(facts.name, SUFFIX))
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' is a zip archive, but not a .npz file: '%s' in it is no .npy file; "
                        "write the tensors with numpy.savez",
                        self->path, lbi_printable_of(facts.name).text);
    char *name = strndup(facts.name, strlen(facts.name) - strlen(SUFFIX));
    lbi_stored array = {.name = name, .dtype = "", .bytes = facts.size, .from = number};
    lb_status status = name ? lbi_listing_add(names, &array) : lbi_out_of_memory();
    free(name);
    return status;
}

lb_status lbi_npz_open(const lbi_tensor *file, uint64_t size, lbi_listing *names, lbi_npz **npz)
{
    lbi_npz *self = *npz = calloc(1, sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    self->path = file->path;
    self->temporary = -1;
    LBI_TRY(lbi_archive_open(&self->archive, file, size));
    for (uint64_t i = 0; i < self->archive.count; i++)
        LBI_TRY(list_array(self, i, names));
    return LB_OK;
}

void lbi_npz_let_go(lbi_npz *npz)
{
    if (npz->temporary >= 0)
        close(npz->temporary);
    npz->temporary = -1;
    npz->is_filled = false;
}

void lbi_npz_close(lbi_npz *npz)
{
    if (!npz)
        return;
    lbi_archive_close(&npz->archive);
    lbi_npz_let_go(npz);
    free(npz);
}

/* The CRC is checked by the read that finds the end. */
static lb_status copy_out(lbi_npz *self, zip_file_t *member, uint64_t bytes, const lbi_tensor *to)
{
    uint64_t done = 0;
    for (int64_t got = 1; got > 0 && done <= bytes; done += (uint64_t)got) {
        got = zip_fread(member, self->buffer, sizeof self->buffer);
        if (got < 0)
            return lbi_archive_refuse(self->label, zip_file_strerror(member));
        if (lbi_write_at(to, done, self->buffer, (size_t)got) != LB_OK)
            return refuse_temporary(self);
    }
    return done == bytes ? LB_OK
                         : lbi_archive_refuse(self->label, "its size is not the one listed");
}

lb_status lbi_npz_unpack(lbi_npz *npz, const lbi_stored *array, lbi_tensor *tensor)
{
    lb_status status = npz->temporary < 0 ? lbi_scratch_open_unnamed(&npz->temporary) : LB_OK;
    tensor->path = npz->label;
    tensor->file = npz->temporary;
    if (status != LB_OK || (npz->is_filled && npz->unpacked == array->from))
        return status;
    snprintf(npz->label, sizeof npz->label, "%s:%s", npz->path, lbi_printable_of(array->name).text);
    uint64_t index = 0;
    LBI_TRY(lbi_archive_turn_to(&npz->archive, array->from, &index));
    zip_file_t *member = zip_fopen_index(npz->archive.zip, index, 0);
    status = member ? copy_out(npz, member, array->bytes, tensor)
                    : lbi_archive_refuse(npz->label, zip_strerror(npz->archive.zip));
    if (member)
        zip_fclose(member);
    npz->is_filled = status == LB_OK;
    npz->unpacked = array->from;
    return status;
}
