#include "tensor/checkpoint.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/npy.h"
#include "tensor/pickle.h"
#include "tensor/transfer.h"

static void close_file(lbi_checkpoint *self)
{
    if (self->file.path && self->file.file >= 0)
        close(self->file.file);
}

static lb_status turn_to(lbi_checkpoint *self, const char *path)
{
    if (self->file.path == path && self->file.file >= 0)
        return LB_OK;
    close_file(self);
    self->file.path = path;
    return lbi_open_file(&self->file, &self->file_size);
}

static lb_status list_file(lbi_checkpoint *self)
{
    const lbi_tensor *file = &self->file;
    lb_status status = turn_to(self, self->path);
    if (status != LB_OK)
        return status;
    if (lbi_safetensors_is_meant(file))
        return lbi_safetensors_list(&self->contents, file, self->file_size);
    if (lbi_starts_with(file, LBI_ZIP_MAGIC) && !lbi_pickle_is_in(file))
        return lbi_npz_open(file, &self->contents, &self->npz);
    self->has_names = false;
    return LB_OK;
}

static lb_status list_shards(lbi_checkpoint *self)
{
    lbi_safetensors *contents = &self->contents;
    lb_status status = lbi_shards_find(&self->shards, self->path);
    if (status != LB_OK)
        return status;
    self->listed = calloc(self->shards.count, sizeof *self->listed);
    if (!self->listed)
        return lbi_out_of_memory();
    for (uint32_t shard = 0; shard < self->shards.count && status == LB_OK; shard++) {
        size_t first = contents->count;
        status = turn_to(self, self->shards.paths[shard]);
        if (status == LB_OK) {
            fstat(self->file.file, &self->listed[shard]);
            status = lbi_safetensors_list(contents, &self->file, self->file_size);
        }
        for (size_t i = first; i < contents->count; i++)
            contents->tensors[i].shard = shard;
    }
    return status;
}

static lb_status sort_names(lbi_checkpoint *self)
{
    lbi_stored *tensors = self->contents.tensors;
    if (tensors)
        qsort(tensors, self->contents.count, sizeof *tensors, lbi_stored_by_name);
    for (size_t i = 1; tensors && i < self->contents.count; i++) {
        const lbi_stored *a = &tensors[i - 1], *b = &tensors[i];
        if (strcmp(a->name, b->name) != 0)
            continue;
        if (a->shard == b->shard)
            return lbi_fail(LB_ERROR_FILE, "'%s' has a duplicate of tensor '%s'; " LBI_AGAIN,
                            self->path, lbi_printable_of(a->name).text);
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' and '%s' both hold tensor '%s', so they are not shards of one "
                        "checkpoint; name the file that you mean",
                        self->shards.paths[a->shard], self->shards.paths[b->shard],
                        lbi_printable_of(a->name).text);
    }
    return LB_OK;
}

lb_status lbi_checkpoint_open(lbi_checkpoint *checkpoint, const char *path)
{
    *checkpoint = (lbi_checkpoint){.path = path, .has_names = true};
    lb_status status = lbi_shards_are_meant(path) ? list_shards(checkpoint) : list_file(checkpoint);
    if (status == LB_OK)
        status = sort_names(checkpoint);
    return status == LB_OK ? lbi_shards_vet(&checkpoint->shards, &checkpoint->contents) : status;
}

void lbi_checkpoint_close(lbi_checkpoint *checkpoint)
{
    close_file(checkpoint);
    lbi_npz_close(checkpoint->npz);
    lbi_shards_free(&checkpoint->shards);
    lbi_safetensors_free(&checkpoint->contents);
    free(checkpoint->listed);
}

static lb_status reopen_shard(lbi_checkpoint *self, uint32_t shard)
{
    const struct stat *then = &self->listed[shard];
    struct stat now;
    lb_status status = turn_to(self, self->shards.paths[shard]);
    if (status != LB_OK || (fstat(self->file.file, &now) == 0 && now.st_size == then->st_size &&
                            now.st_mtim.tv_sec == then->st_mtim.tv_sec &&
                            now.st_mtim.tv_nsec == then->st_mtim.tv_nsec))
        return status;
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' changed while it was read; wait until its writer has finished",
                    self->file.path);
}

lb_status lbi_checkpoint_describe(lbi_checkpoint *checkpoint, const lbi_stored *stored,
                                  bool raw_is_bf16, lbi_tensor *tensor)
{
    lb_status status =
        stored && checkpoint->shards.count ? reopen_shard(checkpoint, stored->shard) : LB_OK;
    *tensor = checkpoint->file;
    if (status != LB_OK)
        return status;
    if (!stored)
        return lbi_npy_inspect_any(tensor, checkpoint->file_size, raw_is_bf16);
    if (!checkpoint->npz)
        return lbi_safetensors_describe(stored, tensor);
    status = lbi_npz_unpack(checkpoint->npz, stored, tensor);
    return status == LB_OK ? lbi_npy_inspect_any(tensor, stored->bytes, raw_is_bf16) : status;
}
