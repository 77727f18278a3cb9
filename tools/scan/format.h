/* Telling a file's format by its content, and reading it accordingly. */
#ifndef LBI_SCAN_FORMAT_H
#define LBI_SCAN_FORMAT_H

#include "scan/ptx.h"

/* Whether a name ends as those of compiled code do. */
bool lbi_is_named_as_code(const char *path);

/* Scans a regular file into the report's last entry. One that was only met in a folder may hold
 * something else than code, and is then skipped. Returns false for such a file. */
bool lbi_scan_file(lbi_ptx *ptx, int file, bool in_folder);

#endif
