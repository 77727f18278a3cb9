#include "shared/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "shared/progress.h"

static const char *current_command;
static bool errors_as_json;
static FILE *reserved;
static _Atomic int flush_error;

static const char *status_name(lb_status status)
{
    static const char *const names[] = {
        [LB_ERROR_ARGUMENT] = "argument",  [LB_ERROR_UNSUPPORTED] = "unsupported",
        [LB_ERROR_DEVICE] = "device",      [LB_ERROR_COMPILE] = "compile",
        [LB_ERROR_FILE] = "file",          [LB_ERROR_MEMORY] = "memory",
        [LB_ERROR_CANCELLED] = "cancelled"};
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "other";
}

char *cli_json_document(json_t *fields)
{
    return lbi_json_document(current_command, fields);
}

void cli_print_document(const char *text)
{
    fprintf(reserved ? reserved : stdout, "%s\n", text);
}

cli_exit cli_print_json(json_t *fields)
{
    char *text = cli_json_document(fields);
    json_decref(fields);
    if (!text) {
        fputs("lastbit: cannot build the JSON result; try without --json\n", stderr);
        return CLI_FAILED;
    }
    cli_print_document(text);
    free(text);
    return CLI_FINE;
}

json_t *cli_json_error(lb_status status, const char *message)
{
    return json_pack("{s:{s:s, s:o}}", "error", "kind", status_name(status), "message",
                     lbi_json_text(message));
}

void cli_print_error(lb_status status, const char *message)
{
    cli_progress_end();
    fprintf(stderr, "lastbit: %s\n", message);
    if (errors_as_json)
        cli_print_json(cli_json_error(status, message));
}

void cli_complain(const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    cli_print_error(LB_ERROR_ARGUMENT, message);
}

void cli_output_begin(const char *command, bool json)
{
    current_command = command;
    errors_as_json = json;
}

void cli_output_reserve(void)
{
    int copy = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    reserved = copy < 0 ? NULL : fdopen(copy, "w");
    if (reserved && dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        close(STDOUT_FILENO);
}

void cli_flush(void)
{
    if (fflush(stdout) != 0)
        flush_error = errno;
}

cli_exit cli_output_end(cli_exit outcome)
{
    FILE *out = reserved ? reserved : stdout;
    if (reserved)
        fflush(stdout);
    errno = flush_error;
    if (fflush(out) == 0 && !ferror(out))
        return outcome;
    fprintf(stderr, "lastbit: cannot write to standard output: %s\n",
            errno ? strerror(errno) : "a write failed");
    return CLI_FAILED;
}
