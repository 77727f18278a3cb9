/* Containers: arrays that grow, maps from hashes, and strings that are kept once. Each starts
 * zeroed. */
#ifndef LBI_SCAN_STORE_H
#define LBI_SCAN_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/mix.h"
#include "compile/directive.h"

#define LBI_COUNT(array) (sizeof(array) / sizeof *(array))

/* Makes room for `count` items; new ones are zero. False if memory ran out. */
bool lbi_reserve(void *items_address, size_t *room, size_t count, size_t size);
#define LBI_RESERVE(items, room, count)                                                            \
    ((count) <= (room) || lbi_reserve(&(items), &(room), count, sizeof *(items)))

/* A name stands for itself by 64 bits, and is never 0. */
typedef uint64_t lbi_key;

static inline lbi_key lbi_key_with(lbi_key key, uint64_t part)
{
    return lbi_mix(lbi_mix(key) + part) | 1;
}

static inline lbi_key lbi_key_of(lbi_span text)
{
    lbi_key key = UINT64_C(0x6a09e667f3bcc909);
    for (const char *at = text.start; at < text.end; at++) {
        key = (key ^ (unsigned char)*at) * LBI_ROOT_3;
        key ^= key >> 29;
    }
    return key | 1;
}

typedef struct lbi_map {
    struct lbi_map_slot *slots;
    size_t room, count;
    uint32_t age; /* slots of another age are empty */
} lbi_map;

/* 0 if the key is absent. */
uint32_t lbi_map_get(const lbi_map *map, lbi_key key);
bool lbi_map_put(lbi_map *map, lbi_key key, uint32_t value);
/* Takes constant time. */
void lbi_map_clear(lbi_map *map);
void lbi_map_free(lbi_map *map);

typedef struct lbi_strings {
    lbi_map index;
    char **items;
    size_t room, count, bytes;
} lbi_strings;

/* NULL if memory ran out. */
const char *lbi_strings_keep(lbi_strings *strings, lbi_span text);
void lbi_strings_free(lbi_strings *strings);

lbi_span lbi_span_of(const char *text);

/* Moves past `prefix` if it is there. */
static inline bool lbi_span_take(lbi_span *text, const char *prefix)
{
    const char *at = text->start;
    for (; *prefix; prefix++, at++)
        if (at == text->end || *at != *prefix)
            return false;
    text->start = at;
    return true;
}

/* Takes decimal digits: 0 if there are none, and UINT32_MAX at most. */
uint32_t lbi_span_take_number(lbi_span *text);
/* The first `part` within `text`, or NULL. */
const char *lbi_span_find(lbi_span text, const char *part);
/* Takes what precedes the next `mark`, and passes the mark. */
lbi_span lbi_span_take_part(lbi_span *rest, char mark);

#endif
