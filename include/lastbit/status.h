/* How a function that can fail says so. */
#ifndef LASTBIT_STATUS_H
#define LASTBIT_STATUS_H

#include <lastbit/api.h>

typedef enum lb_status {
    LB_OK = 0,
    LB_ERROR_ARGUMENT = 1,    /* a name, value or option is wrong */
    LB_ERROR_UNSUPPORTED = 2, /* well formed, but this build cannot keep the promise */
    LB_ERROR_DEVICE = 3,      /* no such device, or its runtime failed */
    LB_ERROR_COMPILE = 4,     /* the message holds the compiler's log */
    LB_ERROR_FILE = 5,        /* a file cannot be read or written, or is malformed */
    LB_ERROR_MEMORY = 6,
    LB_ERROR_CANCELLED = 7 /* the progress callback asked to stop */
} lb_status;

/* The cause of this thread's latest failure, and the way out. Valid until its next failure. */
LB_API const char *lb_last_error(void);

/* Where lastbit's libraries write that. It is not for programs. */
LB_API char *lbi_error_text(void);

#endif
