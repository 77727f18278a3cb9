/* Running the part of a command that meets the user's code in a child process. */
#ifndef LBI_CLI_SHARED_ISOLATE_H
#define LBI_CLI_SHARED_ISOLATE_H

#include "shared/impl.h"

typedef struct cli_job {
    const cli_args *args;
    /* One of these. The first is given the device of `args`; the second opens its own. */
    cli_exit (*on_device)(const cli_args *args, lb_device *device);
    cli_exit (*work)(const cli_args *args, void *context);
    void *context;
    const lb_kernel_options *code;
    const lb_kernel_options *b_code; /* of a diff, whose sides have their own modes; or NULL */
    bool keep_going;                 /* as in lb_isolate_options */
} cli_job;

/* No device may have been opened yet. Without code of the user's, it needs no child. */
cli_exit cli_isolate(const cli_job *job);

/* Whether a list's entry is still to be printed, which a child that crashed later may have done. */
bool cli_is_news(size_t index);

#endif
