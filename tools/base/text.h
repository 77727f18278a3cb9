/* A string that is written through stdio. */
#ifndef LBI_BASE_TEXT_H
#define LBI_BASE_TEXT_H

#include <stdio.h>

#include <lastbit/tools/status.h>

/* It must not move while it is open. */
typedef struct lbi_text {
    FILE *out;
    char *text;
    size_t size;
} lbi_text;

lb_status lbi_text_open(lbi_text *text);

/* Closes it, and returns `status`, or a failure if any write failed. Then text->text is the
 * caller's to free, or NULL after a failure. */
lb_status lbi_text_finish(lbi_text *text, lb_status status);

#endif
