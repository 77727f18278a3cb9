/* Finding which call ended a child, and on which input. */
#ifndef LBI_ISOLATE_SEARCH_H
#define LBI_ISOLATE_SEARCH_H

#include "isolate/child.h"

/* `end` is how the last child ended. Runs more children, and sets *blamed to the suspect whose
 * `crash` it has filled in; to NULL if no suspect's code was running. */
lb_status lbi_search(const lbi_parent *parent, double timeout, const lb_crash *end,
                     lbi_suspect **blamed);

#endif
