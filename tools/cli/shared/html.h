/* --html: a command's result as a page. */
#ifndef LBI_CLI_SHARED_HTML_H
#define LBI_CLI_SHARED_HTML_H

#include "command.h"

#define CLI_HTML_OPTION(path)                                                                      \
    {                                                                                              \
        .name = "html", .value = "FILE", .text = &(path),                                          \
        .help = "also write the result as a page"                                                  \
    }

/* Refuses a bad path before the work is done, and keeps a closed pipe from ending the program
 * before the page is written. NULL is fine. */
cli_exit cli_html_vet(const char *path);

#endif
