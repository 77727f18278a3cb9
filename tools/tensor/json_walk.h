/* Reading a long JSON object member by member. Jansson parses each key and value; the tree of a
 * whole checkpoint's header would take ten times the memory of its text. */
#ifndef LBI_TENSOR_JSON_WALK_H
#define LBI_TENSOR_JSON_WALK_H

#include <jansson.h>

#include "tensor/tensor.h"

typedef struct lbi_json_walk {
    const char *path, *part; /* for messages: the file, and what the text is to it */
    const char *at, *end;
} lbi_json_walk;

/* Called before a member's value, which it must read with one of the two functions below. */
typedef lb_status (*lbi_member_fn)(void *context, const char *key, lbi_json_walk *walk);

/* The caller frees *value. An array or object may have up to 1 MiB of text. */
lb_status lbi_json_take(lbi_json_walk *walk, json_t **value);
lb_status lbi_json_members(lbi_json_walk *walk, lbi_member_fn visit, void *context);

bool lbi_json_object_is_next(lbi_json_walk *walk);

/* Visits the members of the one object that fills `length` bytes of the file, from `start`. */
lb_status lbi_json_walk_file(const lbi_tensor *file, const char *part, uint64_t start,
                             size_t length, lbi_member_fn visit, void *context);

#endif
