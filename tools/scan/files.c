#include "scan/files.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/scratch.h"
#include "scan/disassemble.h"
#include "scan/foreign.h"
#include "scan/format.h"

#define MOST_FILES 500000

enum {
    ENTERED = 1,
    WITH_CODE
};

static lbi_report *report_of(const lbi_files *files)
{
    return files->ptx->code->report;
}

static lb_scan_file *begin(lbi_files *files, const char *path)
{
    lbi_report *report = report_of(files);
    lb_scan_file *entry = lbi_report_begin(report, path);
    files->stopped = !entry || report->file_count > MOST_FILES ||
                     report->strings.bytes >> 20 >= LBI_MOST_NAME_MIB;
    if (entry && files->stopped)
        lbi_report_refuse(report, 0,
                          "the limit of %d files, or %d MiB of names, ends the scan here",
                          MOST_FILES, LBI_MOST_NAME_MIB);
    return files->stopped ? NULL : entry;
}

static void skip(lbi_files *files, const char *path, const char *reason)
{
    lb_scan_file *entry = begin(files, path);
    if (entry)
        entry->skipped = reason;
}

static void fail(lbi_files *files, const char *path, const char *cause)
{
    if (begin(files, path))
        lbi_report_refuse(report_of(files), 0, "%s", cause);
}

/* The readers go over a file twice, so a pipe is copied first. */
static void scan_pipe(lbi_files *files, int pipe)
{
    lbi_scratch scratch;
    if (lbi_scratch_create(&scratch) != LB_OK) {
        lbi_report_refuse(report_of(files), 0, "%s", lb_last_error());
        return;
    }
    int copy = open(lbi_scratch_path(&scratch, "input").text, O_RDWR | O_CREAT | O_CLOEXEC,
                    S_IRUSR | S_IWUSR);
    if (copy < 0)
        lbi_report_refuse(report_of(files), 0, "cannot open a temporary file: %s", strerror(errno));
    lbi_scratch_remove(&scratch);
    if (copy < 0)
        return;
    if (lbi_copy_file(report_of(files), pipe, copy))
        (void)lbi_scan_file(files->ptx, copy, false);
    (void)close(copy);
}

/* Like `visit`, returns whether there is code at `path`, or a failure to tell of. */
static bool scan_file(lbi_files *files, const char *path, bool regular, bool in_folder)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        fail(files, path, strerror(errno));
        return true;
    }
    bool found = true;
    if (begin(files, path)) {
        if (regular)
            found = lbi_scan_file(files->ptx, file, in_folder);
        else
            scan_pipe(files, file);
    }
    (void)close(file);
    return found;
}

static bool tell_of_broken(lbi_files *files, const char *path, bool in_folder)
{
    int error = errno;
    bool stray = in_folder && (error == ENOENT || error == ELOOP) && !lbi_is_named_as_code(path) &&
                 !lbi_foreign_code(path, lbi_span_of(""));
    if (stray)
        skip(files, path, "a link that leads nowhere");
    else
        fail(files, path, strerror(error));
    return !stray;
}

static void remember(lbi_files *files, const char *path, const struct stat *about, uint32_t state)
{
    if (!lbi_map_put(&files->seen, lbi_key_with(about->st_dev, about->st_ino), state))
        fail(files, path, "out of memory");
}

/* Returns whether there is code at the entry, or a failure to tell of. A folder comes twice, and
 * the second time its fts_number says that of what it holds. */
static bool visit(lbi_files *files, FTS *tree, FTSENT *entry)
{
    const char *path = entry->fts_path;
    bool in_folder = entry->fts_level > 0;
    struct stat about;
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
        fail(files, path, strerror(entry->fts_errno));
        return true;
    }
    if (entry->fts_info == FTS_DP && !entry->fts_number)
        return false;
    if (stat(path, &about) != 0)
        return tell_of_broken(files, path, in_folder);
    uint32_t seen = lbi_map_get(&files->seen, lbi_key_with(about.st_dev, about.st_ino));
    bool found = false;
    if (entry->fts_info == FTS_DP) {
        found = true;
    } else if (seen) {
        skip(files, path, "met before, under this name or another");
        (void)fts_set(tree, entry, FTS_SKIP);
        found = seen == WITH_CODE;
    } else if (S_ISDIR(about.st_mode)) {
        remember(files, path, &about, ENTERED);
    } else if (S_ISREG(about.st_mode) || (S_ISFIFO(about.st_mode) && !in_folder)) {
        found = scan_file(files, path, S_ISREG(about.st_mode), in_folder);
    } else if (in_folder) {
        skip(files, path, "not a regular file");
    } else {
        fail(files, path, "it is neither a file, a folder nor a pipe");
        found = true;
    }
    if (found)
        remember(files, path, &about, WITH_CODE);
    return found;
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

void lbi_scan_path(lbi_files *files, const char *path)
{
    if (strcmp(path, "-") == 0) {
        if (begin(files, path))
            scan_pipe(files, STDIN_FILENO);
        return;
    }
    char *roots[] = {(char *)path, NULL};
    FTS *tree = fts_open(roots, FTS_LOGICAL | FTS_NOSTAT, by_name);
    bool found = false;
    for (FTSENT *entry; tree && !files->stopped && (errno = 0, entry = fts_read(tree));) {
        bool here = visit(files, tree, entry);
        entry->fts_parent->fts_number |= here;
        found |= here;
    }
    if (!files->stopped && (errno || !found))
        fail(files, path,
             errno ? strerror(errno) : "the folder holds no PTX, LLVM IR, bitcode or SPIR-V");
    if (tree)
        (void)fts_close(tree);
}
