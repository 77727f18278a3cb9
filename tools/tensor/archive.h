/* The members of a zip archive, through libzip.
 *
 * libzip keeps 300 bytes for each member of an archive that it opens. So it is shown a long one in
 * parts: the file up to a few entries of its directory, and then an end that counts only those. */
#ifndef LBI_TENSOR_ARCHIVE_H
#define LBI_TENSOR_ARCHIVE_H

#include <zip.h>

#include "tensor/tensor.h"

#define LBI_ZIP_END_BYTES 98 /* the three records that end a Zip64 archive */

/* All zeros is a closed one. */
typedef struct lbi_archive {
    lbi_tensor file;
    uint64_t count;   /* of members */
    uint64_t *starts; /* of each part of the directory, and its end; NULL if it is shown whole */
    zip_t *zip;       /* or NULL */
    uint64_t part;    /* the one that it has */
    /* What libzip reads: `shown` bytes of the file, and then `end`, up to `size`. */
    uint64_t shown, size, at;
    unsigned char end[LBI_ZIP_END_BYTES];
    zip_error_t error;
} lbi_archive;

/* The file stays the caller's, and must stay open. Close the archive whatever the status. */
lb_status lbi_archive_open(lbi_archive *archive, const lbi_tensor *file, uint64_t size);
void lbi_archive_close(lbi_archive *archive);

/* Makes archive->zip hold the member of this number, and sets *index to its place there. */
lb_status lbi_archive_turn_to(lbi_archive *archive, uint64_t number, uint64_t *index);

/* Fails, for a damaged archive or member. */
lb_status lbi_archive_refuse(const char *path, const char *fault);

#endif
