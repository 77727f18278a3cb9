/* A program for a device's compiler. */
#ifndef LBI_COMPILE_SOURCE_H
#define LBI_COMPILE_SOURCE_H

#include <stdbool.h>

#include "base/embedded.h"

typedef struct lbi_source {
    const char *what;  /* for messages: "the judge" */
    const char *text;  /* base/dialect.h has the words that suit every device */
    const char *flags; /* NULL, or separated by blanks */
    /* NULL, or files that the text may include by name. <lastbit/...> is always there. */
    const lbi_text_file *headers;
    bool strict;       /* IEEE arithmetic, with no fused or flushed operation */
    bool plain_c;      /* on CUDA, a function without __device__ is the device's too */
    bool count_spills; /* for lbi_resources */
} lbi_source;

/* Sets the message for LB_ERROR_COMPILE, in the same words for every compiler. */
void lbi_set_compile_error(const lbi_source *source, const char *compiler, const char *log);

#endif
