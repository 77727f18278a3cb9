/* Shared libraries that are opened at run time. */
#ifndef LBI_BASE_LIBRARY_H
#define LBI_BASE_LIBRARY_H

#include <stddef.h>

/* Any function. Cast it to its real type before the call. */
typedef void (*lbi_any_function)(void);

/* NULL if the library lacks it. */
lbi_any_function lbi_library_function(void *library, const char *name);

/* A function's name, and the offset of its pointer in a struct. Tables end with a NULL name. */
typedef struct lbi_binding {
    const char *name;
    size_t offset;
} lbi_binding;

/* Sets each pointer in `functions`. Returns NULL, or the first name that the library lacks. */
const char *lbi_library_bind(void *library, const lbi_binding *bindings, void *functions);

/* The file that it came from, or NULL. */
const char *lbi_library_path(void *library);

/* Takes the library's code and constants out of this process's resident memory. It stays usable:
 * the pages come back from its file when they are next touched. */
void lbi_library_page_out(void *library);

#endif
