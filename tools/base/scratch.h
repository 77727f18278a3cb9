/* A private temporary folder. */
#ifndef LBI_BASE_SCRATCH_H
#define LBI_BASE_SCRATCH_H

#include <limits.h>

#include <lastbit/tools/status.h>

#include "base/embedded.h"

typedef struct lbi_scratch {
    char folder[PATH_MAX / 2]; /* leaves room for any name of ours */
} lbi_scratch;

typedef struct lbi_path {
    char text[PATH_MAX];
} lbi_path;

/* Under $TMPDIR, or /tmp. */
lb_status lbi_scratch_create(lbi_scratch *scratch);

/* Opens an empty file there that has no name, so that nothing is ever left behind. */
lb_status lbi_scratch_open_unnamed(int *file);

lbi_path lbi_scratch_path(const lbi_scratch *scratch, const char *name);

/* Writes a table of files, which may be NULL, and makes the folders that their names need. */
lb_status lbi_scratch_write_all(const lbi_scratch *scratch, const lbi_text_file *files);

/* Sets *text, which the caller frees. */
lb_status lbi_scratch_read(const lbi_scratch *scratch, const char *name, char **text);

/* Removes the folder with all that is in it. */
void lbi_scratch_remove(const lbi_scratch *scratch);

#endif
