#include "tensor/shards.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/json_walk.h"
#include "tensor/pickle.h"
#include "tensor/transfer.h"

/* A variant's index is called like model.safetensors.index.fp16.json. */
#define INDEX "*.safetensors.index*.json"
#define PICKLES_INDEX "pytorch_model*.bin.index*.json"
#define SHARD "*" LBI_SAFETENSORS_SUFFIX

/* Hidden files are not meant: macOS puts a ._NAME beside each file that it copies. */
static bool matches(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, FNM_PERIOD) == 0;
}

static char *path_in(const char *folder, const char *name)
{
    char *path = NULL;
    return asprintf(&path, "%s/%s", folder, name) < 0 ? NULL : path;
}

static lb_status add_file(void *context, const char *tensor, const char *name)
{
    (void)tensor;
    lbi_shards *self = context;
    if (json_object_get(self->files, name))
        return LB_OK;
    char **paths = reallocarray(self->paths, self->count + 1, sizeof *paths);
    if (!paths)
        return lbi_out_of_memory();
    self->paths = paths;
    json_t *number = json_integer((json_int_t)self->count);
    paths[self->count++] = path_in(self->folder, name);
    return json_object_set_new_nocheck(self->files, name, number) == 0 && paths[self->count - 1]
               ? LB_OK
               : lbi_out_of_memory();
}

/* A visit to each entry of an index: a tensor's name, and its file's. */
typedef struct visitor {
    lb_status (*visit)(void *context, const char *tensor, const char *file);
    void *context;
} visitor;

static lb_status read_entry(void *context, const char *tensor, lbi_json_walk *walk)
{
    const visitor *self = context;
    json_t *file = NULL;
    lb_status status = lbi_json_take(walk, &file);
    const char *name = json_string_value(file);
    if (status == LB_OK && name && strcmp(name, lbi_printable_of(name).text) == 0)
        status = self->visit(self->context, tensor, name);
    else if (status == LB_OK)
        status = lbi_fail(LB_ERROR_FILE, "'%s' has a damaged index: tensor '%s' has no file; %s",
                          walk->file->path, lbi_printable_of(tensor).text, LBI_AGAIN);
    json_decref(file);
    return status;
}

static lb_status read_field(void *context, const char *key, lbi_json_walk *walk)
{
    return strcmp(key, "weight_map") == 0 ? lbi_json_members(walk, read_entry, context)
                                          : lbi_json_skip(walk);
}

static lb_status read_index(const char *path, visitor each)
{
    lbi_tensor file = {.path = path};
    uint64_t size = 0;
    lb_status status = lbi_open_file(&file, &size);
    if (status == LB_OK && size > LBI_SAFETENSORS_LONGEST_HEADER)
        status = lbi_fail(LB_ERROR_FILE, "'%s' is over the limit of %u bytes for an index", path,
                          LBI_SAFETENSORS_LONGEST_HEADER);
    if (status == LB_OK)
        status = lbi_json_walk_file(&file, "index", 0, (size_t)size, read_field, &each);
    if (file.file >= 0)
        close(file.file);
    return status;
}

/* Takes `path`, which may be NULL for want of memory. */
static lb_status follow_index(lbi_shards *self, char *path)
{
    self->index = path;
    lb_status status = path ? read_index(path, (visitor){add_file, self}) : lbi_out_of_memory();
    if (status != LB_OK || self->count)
        return status;
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' is not a checkpoint's index: it has no 'weight_map' that lists tensors",
                    path);
}

/* A file that the index leaves out may be the real weights, so it is never passed over. */
static lb_status add_entries(lbi_shards *self, struct dirent **entries, int count)
{
    lb_status status = LB_OK;
    for (int i = 0; i < count && status == LB_OK && !self->index; i++)
        if (matches(INDEX, entries[i]->d_name))
            status = follow_index(self, path_in(self->folder, entries[i]->d_name));
    bool has_pickles = false;
    for (int i = 0; i < count && status == LB_OK; i++) {
        const char *name = entries[i]->d_name;
        has_pickles = has_pickles || matches(LBI_PICKLED_SHARDS, name);
        if (!matches(SHARD, name) || json_object_get(self->files, name))
            continue;
        status = !self->index ? add_file(self, NULL, name)
                              : lbi_fail(LB_ERROR_FILE,
                                         "'%s' holds '%s', which '%s' does not list; name the "
                                         "file or the index that you mean",
                                         self->folder, lbi_printable_of(name).text, self->index);
    }
    if (status != LB_OK || self->count)
        return status;
    if (has_pickles)
        return lbi_pickle_refuse_folder(self->folder);
    return lbi_fail(LB_ERROR_FILE,
                    "the folder '%s' holds no .safetensors file; name a file, or the folder that "
                    "holds a checkpoint's shards",
                    self->folder);
}

/* A model may keep some of its weights in subfolders, as sentence-transformers' do. */
static lb_status refuse_deeper_files(const lbi_shards *self)
{
    FTS *tree = fts_open((char *[]){self->folder, NULL}, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    if (!tree)
        return lbi_out_of_memory();
    lb_status status = LB_OK;
    for (FTSENT *entry = fts_read(tree); entry && status == LB_OK; entry = fts_read(tree)) {
        if (entry->fts_level > 0 && entry->fts_name[0] == '.')
            fts_set(tree, entry, FTS_SKIP);
        const char *name = entry->fts_path + MIN(strlen(self->folder), entry->fts_pathlen);
        name += strspn(name, "/");
        if (entry->fts_level > 1 && matches(SHARD, entry->fts_name) &&
            !json_object_get(self->files, name))
            status =
                lbi_fail(LB_ERROR_FILE,
                         "'%s' also holds '%s', which would go unread; name the file, the index "
                         "or the subfolder that you mean",
                         self->folder, lbi_printable_of(name).text);
    }
    fts_close(tree);
    return status;
}

static lb_status read_folder(lbi_shards *self)
{
    struct dirent **entries = NULL;
    int count = scandir(self->folder, &entries, NULL, versionsort);
    if (count < 0)
        return lbi_fail(LB_ERROR_FILE, "cannot read '%s': %s", self->folder, strerror(errno));
    lb_status status = add_entries(self, entries, count);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return status == LB_OK ? refuse_deeper_files(self) : status;
}

bool lbi_shards_are_meant(const char *path)
{
    return lbi_is_folder(path) || lbi_ends_with(path, ".json");
}

lb_status lbi_shards_find(lbi_shards *shards, const char *path)
{
    bool is_folder = lbi_is_folder(path);
    char *copy = strdup(path);
    shards->folder = copy ? strdup(is_folder ? copy : dirname(copy)) : NULL;
    free(copy);
    shards->files = json_object();
    if (!shards->folder || !shards->files)
        return lbi_out_of_memory();
    if (is_folder)
        return read_folder(shards);
    const char *slash = strrchr(path, '/');
    if (matches(PICKLES_INDEX, slash ? slash + 1 : path))
        return lbi_pickle_refuse_folder(shards->folder);
    return follow_index(shards, strdup(path));
}

void lbi_shards_free(lbi_shards *shards)
{
    for (size_t i = 0; i < shards->count; i++)
        free(shards->paths[i]);
    free(shards->paths);
    json_decref(shards->files);
    free(shards->index);
    free(shards->folder);
}

typedef struct vetting {
    const lbi_shards *shards;
    lbi_listing *names;
} vetting;

static lb_status vet_entry(void *context, const char *tensor, const char *file)
{
    const vetting *self = context;
    const lbi_stored *found = NULL;
    size_t index = 0;
    LBI_TRY(lbi_listing_find(self->names, tensor, &index));
    if (index < self->names->count)
        LBI_TRY(lbi_listing_at(self->names, index, &found));
    if (found && found->shard == json_integer_value(json_object_get(self->shards->files, file)))
        return LB_OK;
    return lbi_fail(LB_ERROR_FILE, "'%s' puts tensor '%s' in '%s', which lacks it; " LBI_AGAIN,
                    self->shards->index, lbi_printable_of(tensor).text, file);
}

lb_status lbi_shards_vet(const lbi_shards *shards, lbi_listing *names)
{
    vetting self = {shards, names};
    return shards->index ? read_index(shards->index, (visitor){vet_entry, &self}) : LB_OK;
}
