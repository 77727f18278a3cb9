#include "shared/output.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <lastbit/lastbit.h>

#include "shared/progress.h"

static const char *current_command;
static bool errors_as_json;
static FILE *reserved;
static _Atomic int flush_error;
static _Thread_local cli_capture *captured;

static const char *status_name(lb_status status)
{
    static const char *const names[] = {
        [LB_ERROR_ARGUMENT] = "argument",  [LB_ERROR_UNSUPPORTED] = "unsupported",
        [LB_ERROR_DEVICE] = "device",      [LB_ERROR_COMPILE] = "compile",
        [LB_ERROR_FILE] = "file",          [LB_ERROR_MEMORY] = "memory",
        [LB_ERROR_CANCELLED] = "cancelled"};
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "other";
}

void cli_print_name(const char *name)
{
    for (; *name; name++)
        cli_printf("%c", iscntrl((unsigned char)*name) ? '?' : *name);
}

void cli_print_shape(const uint64_t *extents, size_t rank)
{
    printf("(");
    for (size_t axis = 0; axis < rank; axis++)
        printf("%s%" PRIu64, axis ? ", " : "", extents[axis]);
    printf("%s)", rank == 1 ? "," : "");
}

/* The length of the UTF-8 character at `text`, or 0. Jansson is the judge of what is valid. */
static size_t character_length(const char *text)
{
    size_t longest = strnlen(text, 4);
    for (size_t length = 1; length <= longest; length++) {
        json_t *trial = json_stringn(text, length);
        if (trial) {
            json_decref(trial);
            return length;
        }
    }
    return 0;
}

json_t *cli_json_text(const char *text)
{
    static const char replacement[3] = {'\xef', '\xbf', '\xbd'};
    if (!text)
        return json_null();
    char *mended = malloc(sizeof replacement * strlen(text) + 1);
    if (!mended)
        return NULL;
    size_t used = 0;
    while (*text) {
        size_t length = character_length(text);
        size_t written = length ? length : sizeof replacement;
        memcpy(mended + used, length ? text : replacement, written);
        used += written;
        text += length ? length : 1;
    }
    json_t *string = json_stringn(mended, used);
    free(mended);
    return string;
}

json_t *cli_json_number(double value)
{
    if (isnan(value))
        return json_string("nan");
    if (isinf(value))
        return json_string(value < 0 ? "-inf" : "inf");
    return json_real(value);
}

char *cli_json_document(json_t *fields)
{
    json_t *document =
        json_pack("{s:i, s:s, s:s?}", "schema", CLI_SCHEMA_VERSION, "version", lb_version(),
                  "command", captured ? captured->command : current_command);
    char *text = json_object_update(document, fields) ? NULL : json_dumps(document, JSON_INDENT(2));
    json_decref(document);
    return text;
}

cli_exit cli_print_json(json_t *fields)
{
    char *text = cli_json_document(fields);
    json_decref(fields);
    if (!text) {
        fputs("lastbit: cannot build the JSON result; try without --json\n", stderr);
        return CLI_FAILED;
    }
    fprintf(reserved ? reserved : stdout, "%s\n", text);
    free(text);
    return CLI_FINE;
}

json_t *cli_json_error(lb_status status, const char *message)
{
    return json_pack("{s:{s:s, s:o}}", "error", "kind", status_name(status), "message",
                     cli_json_text(message));
}

void cli_print_error(lb_status status, const char *message)
{
    if (captured) {
        captured->status = status;
        fputs(message, captured->out);
        return;
    }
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

void cli_output_capture(cli_capture *capture)
{
    captured = capture;
}

int cli_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vfprintf(captured ? captured->out : stdout, format, arguments);
    va_end(arguments);
    return length;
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
