#include "tensor/checkpoint.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/npy.h"
#include "tensor/pickle.h"
#include "tensor/transfer.h"

static bool is_named_with_names(const char *path)
{
    return lbi_safetensors_is_named(path) || lbi_ends_with(path, ".npz") ||
           fnmatch("*.index*.json", path, 0) == 0 || lbi_is_folder(path);
}

const char *lb_tensor_cut_name(char *path)
{
    if (access(path, F_OK) == 0)
        return NULL;
    for (char *colon = strchr(path, ':'); colon; colon = strchr(colon + 1, ':')) {
        *colon = '\0';
        if (is_named_with_names(path))
            return colon[1] ? colon + 1 : NULL;
        *colon = ':';
    }
    return NULL;
}

bool lbi_checkpoint_is_meant(const lbi_tensor *file)
{
    return is_named_with_names(file->path) || lbi_npy_is_meant(file) ||
           lbi_safetensors_is_in(file) || lbi_starts_with(file, LBI_ZIP_MAGIC "\3\4") ||
           lbi_pickle_is_in(file);
}

static lb_status copy_handle(lbi_tensor *file)
{
    file->file = fcntl(file->file, F_DUPFD_CLOEXEC, 0);
    return file->file >= 0
               ? LB_OK
               : lbi_fail(LB_ERROR_FILE, "cannot open '%s': %s", file->path, strerror(errno));
}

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
        return lbi_safetensors_list(&self->names, 0, file, self->file_size);
    if (lbi_starts_with(file, LBI_ZIP_MAGIC) && !lbi_pickle_is_in(file))
        return lbi_npz_open(file, self->file_size, &self->names, &self->npz);
    self->has_names = false;
    return LB_OK;
}

static lb_status list_shards(lbi_checkpoint *self)
{
    LBI_TRY(lbi_shards_find(&self->shards, self->path));
    self->listed = calloc(self->shards.count, sizeof *self->listed);
    if (!self->listed)
        return lbi_out_of_memory();
    for (uint32_t shard = 0; shard < self->shards.count; shard++) {
        LBI_TRY(turn_to(self, self->shards.paths[shard]));
        fstat(self->file.file, &self->listed[shard]);
        LBI_TRY(lbi_safetensors_list(&self->names, shard, &self->file, self->file_size));
    }
    return LB_OK;
}

static lb_status refuse_twice(const lbi_checkpoint *self, const lbi_stored *a, const lbi_stored *b)
{
    if (a->shard == b->shard)
        return lbi_safetensors_refuse_duplicate(self->path, a->name);
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' and '%s' both hold tensor '%s', so they are not shards of one "
                    "checkpoint; name the file that you mean",
                    self->shards.paths[MIN(a->shard, b->shard)],
                    self->shards.paths[MAX(a->shard, b->shard)], lbi_printable_of(a->name).text);
}

static lb_status sort_names(lbi_checkpoint *self)
{
    lbi_stored_copy *before = NULL;
    lb_status status = lbi_listing_sort(&self->names);
    for (size_t i = 0; i < self->names.count && status == LB_OK; i++) {
        const lbi_stored *next = NULL;
        status = lbi_listing_at(&self->names, i, &next);
        if (status == LB_OK && before && strcmp(before->stored.name, next->name) == 0)
            status = refuse_twice(self, &before->stored, next);
        free(before);
        before = status == LB_OK ? lbi_stored_copy_of(next) : NULL;
        if (status == LB_OK && !before)
            status = lbi_out_of_memory();
    }
    free(before);
    return status;
}

static lb_status list(lbi_checkpoint *self)
{
    self->names.order = lbi_stored_by_name;
    LBI_TRY(lbi_shards_are_meant(self->path) ? list_shards(self) : list_file(self));
    LBI_TRY(sort_names(self));
    return lbi_shards_vet(&self->shards, &self->names);
}

lb_status lbi_checkpoint_open(lbi_checkpoint *checkpoint, const char *path)
{
    *checkpoint = (lbi_checkpoint){.path = path, .has_names = true};
    return list(checkpoint);
}

lb_status lbi_checkpoint_open_file(lbi_checkpoint *checkpoint, const lbi_tensor *file,
                                   uint64_t size)
{
    *checkpoint =
        (lbi_checkpoint){.path = file->path, .has_names = true, .file = *file, .file_size = size};
    lb_status status = copy_handle(&checkpoint->file);
    return status == LB_OK ? list(checkpoint) : status;
}

void lbi_checkpoint_close(lbi_checkpoint *checkpoint)
{
    close_file(checkpoint);
    lbi_npz_close(checkpoint->npz);
    lbi_shards_free(&checkpoint->shards);
    lbi_listing_free(&checkpoint->names);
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
        return lbi_npy_inspect(tensor, checkpoint->file_size, raw_is_bf16);
    if (!checkpoint->npz)
        return lbi_safetensors_describe(stored, tensor);
    status = lbi_npz_unpack(checkpoint->npz, stored, tensor);
    tensor->named = true;
    snprintf(tensor->name, sizeof tensor->name, "%s", stored->name);
    return status == LB_OK ? lbi_npy_inspect(tensor, stored->bytes, raw_is_bf16) : status;
}

static lb_status refuse_dtype(const lbi_checkpoint *self, const lbi_tensor *tensor)
{
    if (self->npz || !self->has_names)
        return lbi_npy_refuse_dtype(tensor);
    return lbi_fail(LB_ERROR_UNSUPPORTED,
                    "tensor '%s' of '%s' has dtype %s; choose one of F16, BF16, F32 or F64",
                    lbi_printable_of(tensor->name).text, tensor->path,
                    lbi_printable_of(tensor->other.name).text);
}

lb_status lbi_checkpoint_take(lbi_checkpoint *checkpoint, const char *name, lbi_wanted wanted,
                              lbi_tensor *tensor)
{
    const lbi_stored *stored = NULL;
    size_t index = 0;
    lb_status status = LB_OK;
    if (checkpoint->has_names)
        status = lbi_safetensors_choose(&checkpoint->names, checkpoint->path, name, &index);
    if (checkpoint->has_names && status == LB_OK)
        status = lbi_listing_at(&checkpoint->names, index, &stored);
    if (status == LB_OK)
        status = lbi_checkpoint_describe(checkpoint, stored, wanted.raw_is_bf16, tensor);
    if (status == LB_OK && !wanted.any_dtype && !lb_type_name(tensor->type))
        status = refuse_dtype(checkpoint, tensor);
    tensor->path = checkpoint->path;
    if (status != LB_OK) {
        tensor->file = -1;
        return status;
    }
    status = copy_handle(tensor);
    if (checkpoint->npz)
        lbi_npz_let_go(checkpoint->npz);
    return status;
}
