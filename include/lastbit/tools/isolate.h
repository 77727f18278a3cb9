/* Running other people's code in a child process, where it may crash or hang. */
#ifndef LASTBIT_TOOLS_ISOLATE_H
#define LASTBIT_TOOLS_ISOLATE_H

#include <lastbit/tools/catalog.h>

#define LB_DEFAULT_TIMEOUT 20 /* seconds */

typedef enum lb_crash_kind {
    LB_CRASH_NONE = 0,
    LB_CRASH_SIGNAL = 1,
    LB_CRASH_EXIT = 2,
    LB_CRASH_HANG = 3,
    LB_CRASH_FAULT = 4 /* the device reported that the kernel failed */
} lb_crash_kind;

typedef enum lb_crash_stage {
    LB_WHILE_COMPILING = 0,
    LB_WHILE_LOADING = 1,
    LB_WHILE_UNLOADING = 2,
    LB_WHILE_RUNNING = 3
} lb_crash_stage;

/* How an implementation failed to give results. */
typedef struct lb_crash {
    lb_crash_kind kind;
    lb_crash_stage stage;
    int code;        /* the signal, or the exit status */
    char cause[256]; /* in words */
    const lb_op *op; /* NULL for a sum or a product */
    lb_type type;
    char device[32];
    char side;     /* in lb_diff, 'A' or 'B'; otherwise 0 */
    int has_input; /* a call with these operands alone fails too */
    uint64_t operands[3];
} lb_crash;

typedef struct lb_isolate_options {
    size_t size; /* sizeof(lb_isolate_options) */
    /* Runs in the child, which ends when it returns: it must flush what it writes. It opens the
     * device, because neither CUDA nor OpenCL survives a fork once the parent has used it. */
    int (*work)(void *user);
    void *user;
    /* The seconds that one call of the implementation, or its loading, may take; a compilation has
     * five times as long. Zero is LB_DEFAULT_TIMEOUT, and infinity is no limit. */
    double timeout;
    /* After a crash, start `work` again. It must make the same checklists. Their finished checks
     * then give their results at once, and one that crashed gives a result with `crash` set. */
    int keep_going;
    int (*fork)(void); /* NULL, or what to call in fork's place, for an interpreter's sake */
} lb_isolate_options;

typedef struct lb_isolate_result {
    size_t size;   /* sizeof(lb_isolate_result) */
    int outcome;   /* what `work` returned, unless there is a crash */
    int interrupt; /* the signal that came to this process and was passed on, or 0 */
    lb_crash crash;
} lb_isolate_result;

/* A crash of a kernel that has an expression, flags, headers, a library or a callback is not a
 * failure: the status is LB_OK. Any other death of the child is LB_ERROR_DEVICE. No process or
 * temporary file outlives the call, or this process.
 *
 * Meanwhile it handles SIGINT, SIGTERM, SIGHUP and SIGTSTP, so make one call at a time. The child
 * has two seconds to act on one of the first three; then the status is LB_ERROR_CANCELLED. */
LB_API lb_status lb_isolate(const lb_isolate_options *options, lb_isolate_result *result);

#endif
