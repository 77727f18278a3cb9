#include "table/near.h"

#include <ctype.h>
#include <string.h>

/* No known name is this long. */
#define LONGEST 64

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many characters must be added, dropped or changed, case apart. */
static size_t edit_distance(const char *wanted, const char *name)
{
    size_t length = strnlen(name, LONGEST);
    size_t row[LONGEST + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *wanted; wanted++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t changed = diagonal + (tolower((unsigned char)*wanted) != name[j - 1]);
            diagonal = row[j];
            row[j] = least(changed, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void lbi_near_offer(lbi_near *near, const char *name)
{
    size_t distance = edit_distance(near->wanted, name);
    if (distance > (strlen(near->wanted) + 2) / 3 || (near->count && distance > near->distance))
        return;
    if (distance < near->distance)
        near->count = 0;
    near->distance = distance;
    for (size_t i = 0; i < near->count; i++)
        if (strcmp(near->names[i], name) == 0)
            return;
    if (near->count < LBI_NEAR_MOST)
        near->names[near->count++] = name;
}
