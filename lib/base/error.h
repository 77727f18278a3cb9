/* Recording a failure for lb_last_error(). */
#ifndef LBI_BASE_ERROR_H
#define LBI_BASE_ERROR_H

#include <lastbit/status.h>

/* The longest message kept, its terminator included; a compiler's log is cut there. */
#define LBI_ERROR_SIZE 8192

/* Sets this thread's message. lb_last_error() may be one of the arguments. */
void lbi_set_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Sets the message and yields `status`. A macro, so that analysers see the value. */
#define lbi_fail(status, ...) (lbi_set_error(__VA_ARGS__), (status))
#define lbi_out_of_memory() lbi_fail(LB_ERROR_MEMORY, "out of memory")

/* Returns from the calling function if `call` fails. */
#define LBI_TRY(call)                                                                              \
    do {                                                                                           \
        lb_status tried = (call);                                                                  \
        if (tried != LB_OK)                                                                        \
            return tried;                                                                          \
    } while (0)

#endif
