/* Reading a long JSON object member by member. Jansson parses each key and value; the tree of a
 * whole checkpoint's header would take ten times the memory of its text. */
#ifndef LBI_TENSOR_JSON_WALK_H
#define LBI_TENSOR_JSON_WALK_H

#include <jansson.h>

#include "tensor/tensor.h"

typedef struct lbi_json_walk {
    const lbi_tensor *file;
    const char *part; /* for messages: what the text is to the file */
    uint64_t at, end;
    lb_status status; /* of reading the file */
    uint64_t window_at, window_end;
    unsigned char window[1 << 14];
} lbi_json_walk;

/* Called before a member's value, which it must read with one of the four functions below. */
typedef lb_status (*lbi_member_fn)(void *context, const char *key, lbi_json_walk *walk);

/* The caller frees *value. It may have up to 1 MiB of text, except that the second function takes,
 * and the third passes over, a string of any length. */
lb_status lbi_json_take(lbi_json_walk *walk, json_t **value);
lb_status lbi_json_take_text(lbi_json_walk *walk, json_t **value);
lb_status lbi_json_skip(lbi_json_walk *walk);
lb_status lbi_json_members(lbi_json_walk *walk, lbi_member_fn visit, void *context);

bool lbi_json_object_is_next(lbi_json_walk *walk);

/* Visits the members of the one object that fills `length` bytes of the file, from `start`. */
lb_status lbi_json_walk_file(const lbi_tensor *file, const char *part, uint64_t start,
                             size_t length, lbi_member_fn visit, void *context);

#endif
