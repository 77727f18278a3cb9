#include "scan/store.h"

#include <stdlib.h>
#include <string.h>

typedef struct lbi_map_slot {
    lbi_key key;
    uint32_t value, age;
} slot;

bool lbi_reserve(void *items_address, size_t *room, size_t count, size_t size)
{
    if (count <= *room)
        return true;
    size_t wanted = *room ? *room : 16;
    while (wanted < count)
        wanted *= 2;
    char *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = reallocarray(items, wanted, size);
    if (!items)
        return false;
    memset(items + *room * size, 0, (wanted - *room) * size);
    memcpy(items_address, &items, sizeof items);
    *room = wanted;
    return true;
}

/* The key's slot, or the empty one where it belongs. */
static slot *find(const lbi_map *map, lbi_key key)
{
    for (size_t at = (size_t)((key * LBI_ROOT_5) >> 32);; at++) {
        slot *found = &map->slots[at & (map->room - 1)];
        if (found->age != map->age || found->key == key)
            return found;
    }
}

uint32_t lbi_map_get(const lbi_map *map, lbi_key key)
{
    if (!map->count)
        return 0;
    const slot *found = find(map, key);
    return found->age == map->age ? found->value : 0;
}

static bool grow(lbi_map *map)
{
    lbi_map grown = {.room = map->room ? 2 * map->room : 64, .count = map->count, .age = 1};
    grown.slots = calloc(grown.room, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (const slot *old = map->slots; map->count && old < map->slots + map->room; old++)
        if (old->age == map->age)
            *find(&grown, old->key) = (slot){old->key, old->value, grown.age};
    free(map->slots);
    *map = grown;
    return true;
}

bool lbi_map_put(lbi_map *map, lbi_key key, uint32_t value)
{
    if (2 * map->count >= map->room && !grow(map))
        return false;
    slot *found = find(map, key);
    map->count += found->age != map->age;
    *found = (slot){key, value, map->age};
    return true;
}

void lbi_map_clear(lbi_map *map)
{
    map->count = 0;
    if (++map->age == 0)
        lbi_map_free(map);
}

void lbi_map_free(lbi_map *map)
{
    free(map->slots);
    *map = (lbi_map){0};
}

const char *lbi_strings_keep(lbi_strings *strings, lbi_span text)
{
    lbi_key key = lbi_key_of(text);
    uint32_t known = lbi_map_get(&strings->index, key);
    if (known)
        return strings->items[known - 1];
    if (!LBI_RESERVE(strings->items, strings->room, strings->count + 1))
        return NULL;
    char *copy = strndup(text.start, lbi_span_length(text));
    if (!copy || !lbi_map_put(&strings->index, key, (uint32_t)strings->count + 1)) {
        free(copy);
        return NULL;
    }
    /* With what the allocator and the index spend on it. */
    strings->bytes += lbi_span_length(text) + 96;
    return strings->items[strings->count++] = copy;
}

void lbi_strings_free(lbi_strings *strings)
{
    for (size_t i = 0; i < strings->count; i++)
        free(strings->items[i]);
    free(strings->items);
    lbi_map_free(&strings->index);
}

lbi_span lbi_span_of(const char *text)
{
    return (lbi_span){text, text + strlen(text)};
}

const char *lbi_span_find(lbi_span text, const char *part)
{
    return memmem(text.start, lbi_span_length(text), part, strlen(part));
}

lbi_span lbi_span_take_part(lbi_span *rest, char mark)
{
    const char *found = memchr(rest->start, mark, lbi_span_length(*rest));
    lbi_span part = {rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : rest->end;
    return part;
}

uint32_t lbi_span_take_number(lbi_span *text)
{
    uint64_t number = 0;
    for (; text->start < text->end && (unsigned)(*text->start - '0') < 10; text->start++) {
        number = 10 * number + (uint64_t)(*text->start - '0');
        number = number < UINT32_MAX ? number : UINT32_MAX;
    }
    return (uint32_t)number;
}
