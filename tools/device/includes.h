/* The user's own headers, read into memory. No compiler sees their names but in #line, so any name
 * will do, and no runtime's cache can miss a change. */
#ifndef LBI_DEVICE_INCLUDES_H
#define LBI_DEVICE_INCLUDES_H

#include <stdio.h>

#include "base/embedded.h"
#include "device/device.h"

typedef struct lbi_includes {
    lbi_text_file *files; /* a table, under names of ours; NULL if there are none */
    struct lbi_include_origin *origins;
    size_t count;
    size_t bytes;
    uint64_t digest; /* of all that was read */
    /* On OpenCL: the compiler may read another header. If it does, LBI_UNREAD is defined. */
    bool may_be_partial;
    bool is_partial; /* it surely will, by a flag or from the expression */
    bool call_lastbit;
    size_t chosen[LB_MAX_INCLUDES]; /* the files that were asked for */
    size_t chosen_count;
} lbi_includes;

/* Reads the headers of `options`, and those that they include in quotes by a path from their own
 * folder; on OpenCL also those in the folders of -I. Other includes are left to the compiler. Free
 * the result whatever the status. */
lb_status lbi_includes_read(lbi_includes *includes, lbi_device_kind kind,
                            const lb_kernel_options *options);
void lbi_includes_free(lbi_includes *includes);

/* Writes an #include for each that was asked for. */
void lbi_includes_write(const lbi_includes *includes, FILE *out);

#endif
