#include "shared/html.h"

#include <signal.h>

#include "shared/output.h"

/* Unlike SIG_IGN, a handler does not pass to the compilers that the work starts. */
static void carry_on(int number)
{
    (void)number;
}

cli_exit cli_html_vet(const char *path)
{
    if (!path)
        return CLI_FINE;
    if (*path == '-')
        return cli_fail("--html needs a file's name, not '%s'; for a file of that name, write ./%s",
                        path, path);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = carry_on}, NULL);
    return cli_report(lb_report_write(NULL, path));
}
