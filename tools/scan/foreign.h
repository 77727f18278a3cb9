/* Code that no reader here understands: machine code, assembly and archives. */
#ifndef LBI_SCAN_FOREIGN_H
#define LBI_SCAN_FOREIGN_H

#include "scan/store.h"

/* Whether a file is a program, an object or a library, for any processor. */
bool lbi_is_machine_code(lbi_span content);

/* If a file holds or may hold code for a device that cannot be read, what to tell the user. Else
 * NULL. */
const char *lbi_foreign_code(const char *path, lbi_span content);

#endif
