#include "scan/disassemble.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "compile/process.h"
#include "scan/ir.h"

#define NEWEST 30
#define OLDEST 11

typedef struct tool {
    const char *name, *variable, *flags, *input, *output;
} tool;

static const tool translator = {"llvm-spirv", "LASTBIT_LLVM_SPIRV", "-r", "code.spv", "code.bc"};
static const tool disassembler = {"llvm-dis", "LASTBIT_LLVM_DIS", "", "code.bc", "code.ll"};

bool lbi_copy_file(lbi_report *report, int from, int to)
{
    char buffer[16384];
    for (ssize_t held; (held = read(from, buffer, sizeof buffer)) != 0;) {
        ssize_t moved = held;
        for (ssize_t done = 0; moved >= 0 && done < held; done += moved)
            moved = write(to, buffer + done, (size_t)(held - done));
        if (moved < 0 && (held >= 0 || errno != EINTR)) {
            lbi_report_refuse(report, 0, "cannot copy it to a temporary file: %s", strerror(errno));
            return false;
        }
    }
    return true;
}

/* Returns 0 or an errno. */
static int run(const tool *wanted, const char *program, const lbi_scratch *scratch,
               lb_status *status)
{
    lbi_words command = {0};
    lbi_words_add(&command, program);
    lbi_words_split(&command, wanted->flags);
    lbi_words_add(&command, lbi_scratch_path(scratch, wanted->input).text);
    lbi_words_add(&command, "-o");
    lbi_words_add(&command, lbi_scratch_path(scratch, wanted->output).text);
    lbi_source source = {.what = "the file"};
    (void)unlink(lbi_scratch_path(scratch, "log").text);
    int error = lbi_run_compiler(&command, scratch, wanted->output, &source, program, status);
    lbi_words_free(&command);
    return error;
}

static void refuse_with_log(lbi_report *report, const tool *wanted, const char *program,
                            const lbi_scratch *scratch)
{
    char *log = NULL;
    (void)lbi_scratch_read(scratch, "log", &log);
    const char *first = log ? log : "";
    lbi_report_refuse(
        report, 0, "%s cannot read it: %.*s; if it is from a newer LLVM, set %s to that one's %s",
        program, (int)strcspn(first, "\n"), first, wanted->variable, wanted->name);
    free(log);
}

/* The newest first: LLVM reads the files of older versions, and not of newer ones. One that is
 * installed without a number may be newer than any of them, so it is tried too. */
static bool convert(lbi_report *report, const tool *wanted, const lbi_scratch *scratch)
{
    lb_status status = LB_ERROR_FILE;
    const char *chosen = getenv(wanted->variable);
    char name[64];
    if (!lbi_is_blank(chosen)) {
        int error = run(wanted, chosen, scratch, &status);
        if (error)
            lbi_report_refuse(report, 0, "cannot run %s, '%s': %s", wanted->variable, chosen,
                              strerror(error));
        else if (status != LB_OK)
            refuse_with_log(report, wanted, chosen, scratch);
        return status == LB_OK;
    }
    if (run(wanted, wanted->name, scratch, &status) == 0 && status == LB_OK)
        return true;
    int error = ENOENT;
    for (int version = NEWEST; version >= OLDEST && error; version--) {
        (void)snprintf(name, sizeof name, "%s-%d", wanted->name, version);
        error = run(wanted, name, scratch, &status);
    }
    if (error && run(wanted, wanted->name, scratch, &status) != 0)
        lbi_report_refuse(report, 0,
                          "reading it needs %s, and none was found; install it, or set %s to its "
                          "path",
                          wanted->name, wanted->variable);
    else if (status != LB_OK)
        refuse_with_log(report, wanted, error ? wanted->name : name, scratch);
    return status == LB_OK;
}

static int open_scratch(lbi_report *report, const lbi_scratch *scratch, const char *name, int flags)
{
    int file = open(lbi_scratch_path(scratch, name).text, flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        lbi_report_refuse(report, 0, "cannot open a temporary file: %s", strerror(errno));
    return file;
}

/* The tools get a copy, so that they never see a user's name for the file. */
static void scan_in(lbi_ptx *ptx, int file, bool spirv, const lbi_scratch *scratch)
{
    lbi_report *report = ptx->code->report;
    int copy = open_scratch(report, scratch, spirv ? translator.input : disassembler.input,
                            O_WRONLY | O_CREAT);
    if (copy < 0)
        return;
    (void)lseek(file, 0, SEEK_SET);
    bool copied = lbi_copy_file(report, file, copy);
    (void)close(copy);
    if (!copied || (spirv && !convert(report, &translator, scratch)) ||
        !convert(report, &disassembler, scratch))
        return;
    int text = open_scratch(report, scratch, disassembler.output, O_RDONLY);
    if (text < 0)
        return;
    lbi_ir_scan(ptx, text);
    (void)close(text);
}

void lbi_scan_binary(lbi_ptx *ptx, int file, bool spirv)
{
    lbi_scratch scratch;
    if (lbi_scratch_create(&scratch) != LB_OK) {
        lbi_report_refuse(ptx->code->report, 0, "%s", lb_last_error());
        return;
    }
    scan_in(ptx, file, spirv, &scratch);
    lbi_scratch_remove(&scratch);
}
