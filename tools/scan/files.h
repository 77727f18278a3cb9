/* Choosing the files to scan. */
#ifndef LBI_SCAN_FILES_H
#define LBI_SCAN_FILES_H

#include "scan/ptx.h"

/* Starts zeroed but for `ptx`. */
typedef struct lbi_files {
    lbi_ptx *ptx;
    lbi_map seen; /* files and folders, by device and inode */
    bool stopped; /* by a limit, or for want of memory */
} lbi_files;

/* Scans a file, a pipe, or all that is under a folder. Failures go into the report's entries. */
void lbi_scan_path(lbi_files *files, const char *path);

#endif
