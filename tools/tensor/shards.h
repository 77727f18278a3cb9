/* Finding the .safetensors files of a checkpoint that is a folder or an index. */
#ifndef LBI_TENSOR_SHARDS_H
#define LBI_TENSOR_SHARDS_H

#include "tensor/safetensors.h"

/* All zeros is an empty one. */
typedef struct lbi_shards {
    char *folder;  /* as the user reached it: a download cache's files are links out of it */
    char *index;   /* its path, or NULL */
    json_t *files; /* from each file's name in the folder to its number */
    char **paths;  /* by number */
    size_t count;
} lbi_shards;

/* Whether a path is a folder, or is named like an index. */
bool lbi_shards_are_meant(const char *path);

/* Free `shards` whatever the status. */
lb_status lbi_shards_find(lbi_shards *shards, const char *path);
void lbi_shards_free(lbi_shards *shards);

/* Checks that each tensor of the index is in the file that it gives. */
lb_status lbi_shards_vet(const lbi_shards *shards, lbi_listing *names);

#endif
