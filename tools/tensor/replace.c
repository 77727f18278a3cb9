/* A turn is a lock on the old file, which leaves nothing behind and ends with its process. The
 * commit puts another file at the path, so a writer that waited looks again, and locks that one.
 * Where there is no file yet, the first commit wins, and the other writers start again. */
#include "tensor/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/transfer.h"

#define WAIT_NANOSECONDS 10000000
#define MOST_DRAFT_NAMES 1000

static lb_status cannot_write(const lbi_replacement *out)
{
    return lbi_fail(LB_ERROR_FILE, "cannot write '%s': %s; %s", out->path, strerror(errno),
                    errno == ENOSPC || errno == EDQUOT
                        ? "make room, or write elsewhere"
                        : "name a writable file in a writable folder");
}

/* The path of `name`, seen from the folder that holds `neighbour`. */
static bool path_beside(const char *neighbour, const char *name, char path[PATH_MAX])
{
    const char *slash = strrchr(neighbour, '/');
    int folder = slash ? (int)(slash + 1 - neighbour) : 0;
    if (snprintf(path, PATH_MAX, "%.*s%s", folder, neighbour, name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static int open_folder(const char *path, int flags, mode_t mode)
{
    char folder[PATH_MAX];
    return path_beside(path, ".", folder) ? open(folder, flags | O_CLOEXEC, mode) : -1;
}

static bool is_null_device(const struct stat *facts)
{
    struct stat null;
    return S_ISCHR(facts->st_mode) && stat("/dev/null", &null) == 0 &&
           facts->st_rdev == null.st_rdev;
}

static lb_status open_old(lbi_replacement *out)
{
    char target[PATH_MAX] = "";
    out->linked = readlink(out->path, target, sizeof target - 1) > 0;
    /* /dev/stdout is a link, which may lead to a file, and which root has the right to replace. */
    bool is_stream = fnmatch("*fd/[012]", target, 0) == 0;
    struct stat facts;
    bool exists = stat(out->path, &facts) == 0;
    if (!exists && (errno != ENOENT || !*out->path))
        return cannot_write(out);
    out->discards = exists && is_null_device(&facts);
    if (!out->discards && (is_stream || (exists && !S_ISREG(facts.st_mode))))
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' is a folder, pipe or device; name a file, or /dev/null to write none",
                        out->path);
    if (!exists || out->discards)
        return LB_OK;
    out->old = open(out->path, O_RDONLY | O_CLOEXEC);
    return out->old < 0 ? cannot_write(out) : LB_OK;
}

/* Whether the path still leads to the old file, or still to none. */
static bool is_as_found(const lbi_replacement *out)
{
    struct stat now, old;
    if (stat(out->path, &now) != 0)
        return out->old < 0;
    return out->old >= 0 && fstat(out->old, &old) == 0 && now.st_dev == old.st_dev &&
           now.st_ino == old.st_ino;
}

/* False if another writer has the turn. Where nothing can be locked, the commit's check remains. */
static bool try_lock(lbi_replacement *out)
{
    /* A link to nothing cannot be locked, nor replaced on condition that it is still there. */
    if (out->old < 0 && out->linked)
        out->lock = open_folder(out->path, O_RDONLY, 0);
    else if (out->old >= 0)
        out->lock = fcntl(out->old, F_DUPFD_CLOEXEC, 0);
    if (out->lock < 0 || flock(out->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno != EBADF)
        return errno != EWOULDBLOCK;
    /* NFS locks only a file that is open for writing. Elsewhere, opening it so can copy it. */
    close(out->lock);
    out->lock = open(out->path, O_RDWR | O_CLOEXEC);
    return flock(out->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

lb_status lbi_replace_claim(lbi_replacement *out, const char *path, lb_progress_fn progress,
                            void *user)
{
    const lbi_replacement fresh = {.path = path, .file = -1, .old = -1, .lock = -1};
    for (;;) {
        *out = fresh;
        lb_status status = open_old(out);
        if (status != LB_OK || out->discards)
            return status;
        if (try_lock(out) && is_as_found(out))
            break;
        if (progress && progress(user, 0, 1))
            return LB_ERROR_CANCELLED;
        lbi_replace_end(out);
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    }
    out->holds = out->old < 0 ? LBI_FILE_ANY : lbi_file_kind_in(out->old);
    return LB_OK;
}

/* The old file's contents decide what may take its place; if it has none, the name does. */
static lb_status check_kind(const lbi_replacement *out, lbi_file_kind kind)
{
    bool vacant = out->holds == LBI_FILE_ANY;
    lbi_file_kind due = vacant ? lbi_file_kind_named(out->path) : out->holds;
    if (due == LBI_FILE_ANY || (due != LBI_FILE_FOREIGN && (due == kind || kind == LBI_FILE_ANY)))
        return LB_OK;
    if (vacant)
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' would not be a %s file, as its name says; tensors go in .npy or "
                        ".safetensors files, and pages in .html files",
                        out->path, strrchr(out->path, '.'));
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' exists and is not %s, so lastbit will not replace it; choose another "
                    "name, or remove it",
                    out->path, lbi_file_kind_text(kind));
}

typedef struct handle_path {
    char text[32];
} handle_path;

static handle_path path_of_handle(int file)
{
    handle_path path;
    snprintf(path.text, sizeof path.text, "/proc/self/fd/%d", file);
    return path;
}

/* A file without a name leaves nothing behind, even after SIGKILL. Some file systems lack them. */
static bool create_unnamed(lbi_replacement *out, mode_t mode)
{
    out->file = open_folder(out->path, O_TMPFILE | O_RDWR, mode);
    if (out->file >= 0 && access(path_of_handle(out->file).text, F_OK) != 0) {
        close(out->file);
        out->file = -1;
    }
    return out->file >= 0;
}

/* Links the open file at out->draft, or creates it there if none is open. */
static bool claim_draft(lbi_replacement *out, mode_t mode)
{
    if (out->file >= 0)
        return linkat(AT_FDCWD, path_of_handle(out->file).text, AT_FDCWD, out->draft,
                      AT_SYMLINK_FOLLOW) == 0;
    out->file = open(out->draft, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
    return out->file >= 0;
}

static bool name_draft(lbi_replacement *out, mode_t mode)
{
    for (int attempt = 0; attempt < MOST_DRAFT_NAMES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".lastbit-%ld-%d.tmp", (long)getpid(), attempt);
        if (path_beside(out->path, name, out->draft) && claim_draft(out, mode))
            return true;
        if (errno != EEXIST)
            break;
    }
    *out->draft = '\0';
    return false;
}

/* As far as allowed: only root may give a file away, and some file systems have no permissions.
 * The old group's rights must not pass to another group. A copy of a link's target is the writer's
 * own to change, even if the target is read-only. */
static void inherit_permissions(const lbi_replacement *out)
{
    struct stat old;
    if (fstat(out->old, &old) != 0)
        return;
    bool same_group = (!out->linked && fchown(out->file, old.st_uid, old.st_gid) == 0) ||
                      fchown(out->file, (uid_t)-1, old.st_gid) == 0;
    fchmod(out->file, (old.st_mode & (same_group ? 0777 : 0707)) | (out->linked ? S_IWUSR : 0));
}

static lb_status check_room(const lbi_replacement *out, uint64_t bytes)
{
    struct statvfs disk;
    if (fstatvfs(out->file, &disk) != 0 || disk.f_blocks == 0)
        return LB_OK; /* It does not say; a write will. */
    uint64_t room = (uint64_t)(geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize;
    if (bytes <= room)
        return LB_OK;
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' needs %" PRIu64 " bytes, and its disk has %" PRIu64
                    " free; make room, or write elsewhere",
                    out->path, bytes, room);
}

lb_status lbi_replace_draft(lbi_replacement *out, lbi_file_kind kind, uint64_t bytes)
{
    if (out->discards) {
        out->file = open(out->path, O_WRONLY | O_CLOEXEC);
        return out->file < 0 ? cannot_write(out) : LB_OK;
    }
    lb_status status = check_kind(out, kind);
    if (status != LB_OK)
        return status;
    bool existed = out->old >= 0;
    /* A rename would replace a read-only file too. */
    if (existed && !out->linked && access(out->path, W_OK) != 0)
        return cannot_write(out);
    mode_t mode = existed ? 0600 : 0666;
    if (!create_unnamed(out, mode) && !name_draft(out, mode))
        return cannot_write(out);
    if (existed)
        inherit_permissions(out);
    return check_room(out, bytes);
}

lb_status lbi_replace_begin(lbi_replacement *out, const char *path, uint64_t bytes)
{
    lb_status status = lbi_replace_claim(out, path, NULL, NULL);
    return status == LB_OK ? lbi_replace_draft(out, LBI_FILE_ANY, bytes) : status;
}

lb_status lbi_replace_flush(const lbi_replacement *out)
{
    /* EINVAL: there is nothing to flush on this kind of file. */
    if (out->old >= 0 && fsync(out->file) != 0 && errno != EINVAL)
        return cannot_write(out);
    return LB_OK;
}

static lb_status put_in_place(lbi_replacement *out)
{
    /* Unlike a rename, this fails if another writer has made the file meanwhile. */
    if (out->old < 0 && link(out->draft, out->path) == 0)
        return LB_OK;
    out->overtaken = !is_as_found(out);
    if (out->overtaken)
        return lbi_fail(LB_ERROR_FILE, "another program wrote '%s' meanwhile; try again",
                        out->path);
    if (rename(out->draft, out->path) != 0)
        return cannot_write(out);
    *out->draft = '\0';
    return LB_OK;
}

lb_status lbi_replace_commit(lbi_replacement *out)
{
    if (out->discards)
        return LB_OK;
    lb_status status = check_kind(out, lbi_file_kind_in(out->file));
    if (status != LB_OK)
        return status;
    if (!*out->draft && !name_draft(out, 0))
        return cannot_write(out);
    /* A network file system may report a failed write only now. */
    int closed = close(out->file);
    out->file = -1;
    return closed == 0 ? put_in_place(out) : cannot_write(out);
}

void lbi_replace_end(lbi_replacement *out)
{
    if (out->file >= 0)
        close(out->file);
    if (*out->draft)
        unlink(out->draft);
    if (out->lock >= 0) {
        /* Closing would not do, if another thread has forked. */
        flock(out->lock, LOCK_UN);
        close(out->lock);
    }
    if (out->old >= 0)
        close(out->old);
}

lb_status lbi_replace_whole(const char *path, const void *contents, size_t bytes)
{
    lbi_replacement out;
    lb_status status = LB_OK;
    do {
        status = lbi_replace_begin(&out, path, bytes);
        if (status == LB_OK)
            status =
                lbi_write_at(&(lbi_tensor){.path = path, .file = out.file}, 0, contents, bytes);
        if (status == LB_OK)
            status = lbi_replace_flush(&out);
        if (status == LB_OK)
            status = lbi_replace_commit(&out);
        lbi_replace_end(&out);
    } while (out.overtaken);
    return status;
}
