/* Elapsed time. */
#ifndef LBI_BASE_CLOCK_H
#define LBI_BASE_CLOCK_H

#include <time.h>

/* Since some fixed moment. */
static inline double lbi_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
