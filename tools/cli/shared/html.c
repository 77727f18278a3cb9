#include "shared/html.h"

#include <signal.h>
#include <stdlib.h>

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

static cli_exit write_page(const char *path, json_t *fields)
{
    char *text = cli_json_document(fields);
    cli_exit outcome = text ? cli_report(lb_report_write(text, path)) : cli_fail("out of memory");
    free(text);
    return outcome;
}

cli_exit cli_write_document(json_t *fields, bool json, const char *html)
{
    if (!fields)
        return cli_fail("out of memory");
    cli_exit outcome = html ? write_page(html, fields) : CLI_FINE;
    if (json && outcome == CLI_FINE)
        return cli_print_json(fields);
    json_decref(fields);
    return outcome;
}
