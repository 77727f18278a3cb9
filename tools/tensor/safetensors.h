/* .safetensors files: a header's length in 8 bytes, that header in JSON, and then the tensors, end
 * to end, in C order. All numbers are little-endian. */
#ifndef LBI_TENSOR_SAFETENSORS_H
#define LBI_TENSOR_SAFETENSORS_H

#include <jansson.h>

#include "tensor/listing.h"

#define LBI_SAFETENSORS_SUFFIX ".safetensors"
#define LBI_SAFETENSORS_PREFIX 8
#define LBI_SAFETENSORS_LONGEST_HEADER 100000000U
#define LBI_SAFETENSORS_METADATA "__metadata__"

/* All that a file holds, so that it can be written again. All zeros is an empty one. */
typedef struct lbi_safetensors {
    json_t *metadata;    /* or NULL */
    lbi_stored *tensors; /* in the file's order */
    size_t count, room;
    uint64_t data_size;
    lbi_stored_copy *records; /* hold the names, dtypes and extents */
} lbi_safetensors;

/* Reading: safetensors.c. */

/* Whether a path ends like such a file's, and whether an open file starts like one. */
bool lbi_safetensors_is_named(const char *path);
bool lbi_safetensors_is_in(const lbi_tensor *file);

static inline bool lbi_safetensors_is_meant(const lbi_tensor *file)
{
    return lbi_safetensors_is_named(file->path) || lbi_safetensors_is_in(file);
}

/* Adds a file's tensors to `names` as those of this shard, and checks that they fill the file
 * exactly. */
lb_status lbi_safetensors_list(lbi_listing *names, uint32_t shard, const lbi_tensor *file,
                               uint64_t size);

/* Fills empty contents, and checks the same. Free them whatever the status. */
lb_status lbi_safetensors_read(lbi_safetensors *contents, const lbi_tensor *file, uint64_t size);

lb_status lbi_safetensors_refuse_duplicate(const char *path, const char *name);

/* Adds a tensor, with copies of its name, dtype and extents. */
lb_status lbi_safetensors_add(lbi_safetensors *contents, lbi_stored tensor);
void lbi_safetensors_free(lbi_safetensors *contents);

/* Text from a file, fit for a message: cut short, and without control characters. */
typedef struct lbi_printable {
    char text[200];
} lbi_printable;

lbi_printable lbi_printable_of(const char *text);

/* Choosing a tensor: safetensors_find.c. */

const char *lbi_safetensors_dtype(lb_type type);

/* Sets *index to that of the one called `name`, or for NULL of the only one. */
lb_status lbi_safetensors_choose(lbi_listing *names, const char *path, const char *name,
                                 size_t *index);

/* Fills in `tensor`, whose path is set. A dtype that is not ours gives a type without a name. */
lb_status lbi_safetensors_describe(const lbi_stored *stored, lbi_tensor *tensor);

/* Writing, in this order: safetensors_write.c. */

/* Adds a tensor, or replaces the one of that name. Sets its name and its orders. */
lb_status lbi_safetensors_put(lbi_safetensors *contents, const char *name, lbi_tensor *tensor);

/* Writes the header to the file of the tensor that was put, and sets that tensor's `start`. */
lb_status lbi_safetensors_write_header(lbi_safetensors *contents, lbi_tensor *tensor);

/* Copies the other tensors from the file that was read. `progress` counts the steps. */
uint64_t lbi_safetensors_copy_steps(const lbi_safetensors *contents);
lb_status lbi_safetensors_copy(const lbi_safetensors *contents, const lbi_tensor *from,
                               const lbi_tensor *to, lb_progress_fn progress, void *user);

#endif
