/* The files that a compiler leaves beside each other, each made from the one before. */
#ifndef LBI_SCAN_STAGES_H
#define LBI_SCAN_STAGES_H

#include <stdbool.h>

/* Whether there is evidence that a file holds the same code as the .ptx or .llir of the same name,
 * which is read instead. */
bool lbi_is_other_stage(const char *path, int file);

#endif
