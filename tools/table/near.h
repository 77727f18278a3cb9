/* The known names that are nearest to a mistaken one. */
#ifndef LBI_TABLE_NEAR_H
#define LBI_TABLE_NEAR_H

#include <stddef.h>

#define LBI_NEAR_MOST 6

/* Starts as zeros but for `wanted`. All the names kept are equally near. */
typedef struct lbi_near {
    const char *wanted;
    const char *names[LBI_NEAR_MOST];
    size_t count;
    size_t distance;
} lbi_near;

/* Keeps `name` if it resembles the wanted one and none so far is nearer. */
void lbi_near_offer(lbi_near *near, const char *name);

#endif
