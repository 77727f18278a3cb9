/* The one way in which lastbit writes a user's file. Readers see the old contents or the new, and
 * never a part. Writers take turns. A link is replaced, and its target left alone. A file is
 * replaced only by one of its kind, and a new file's name must not promise another kind. */
#ifndef LBI_TENSOR_REPLACE_H
#define LBI_TENSOR_REPLACE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include <lastbit/tools/status.h>

#include "tensor/file_kind.h"

typedef struct lbi_replacement {
    const char *path;
    int file;             /* write here */
    char draft[PATH_MAX]; /* that file's name; empty while it has none */
    int old;              /* the file that the path leads to, for reading; or -1 */
    int lock;             /* holds this writer's turn; or -1 */
    lbi_file_kind holds;  /* the old file's kind */
    bool linked;          /* the path names a symbolic link */
    bool discards;        /* the path leads to the null device */
    bool overtaken;       /* the commit failed because another writer came first: start again */
} lbi_replacement;

/* Waits for this writer's turn, and opens the old file. Whatever is read from the path after this
 * is what the commit replaces. `progress`, if not NULL, may cancel the wait. Whatever it returns,
 * lbi_replace_end must follow. */
lb_status lbi_replace_claim(lbi_replacement *out, const char *path, lb_progress_fn progress,
                            void *user);

/* Makes a file beside the old one, with its permissions, if `kind` may take that place and about
 * `bytes` will fit there. */
lb_status lbi_replace_draft(lbi_replacement *out, lbi_file_kind kind, uint64_t bytes);

/* Both of those, leaving it to the commit to find the kind. */
lb_status lbi_replace_begin(lbi_replacement *out, const char *path, uint64_t bytes);

/* Waits for the new contents to reach the disk, if a crash could otherwise lose old ones. */
lb_status lbi_replace_flush(const lbi_replacement *out);

/* Puts the new file in the path's place, if its kind may take it. */
lb_status lbi_replace_commit(lbi_replacement *out);

/* Removes the new file, unless it was committed, and ends the turn. */
void lbi_replace_end(lbi_replacement *out);

/* All of the above, for contents that are in memory. */
lb_status lbi_replace_whole(const char *path, const void *contents, size_t bytes);

#endif
