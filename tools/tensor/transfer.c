#include "tensor/transfer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

_Static_assert(sizeof(off_t) == 8, "build with -D_FILE_OFFSET_BITS=64");

lb_status lbi_open_file(lbi_tensor *tensor, uint64_t *file_size)
{
    /* Without O_NONBLOCK, opening a pipe would wait for its writer. */
    tensor->file = open(tensor->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (tensor->file < 0)
        return lbi_fail(LB_ERROR_FILE, "cannot open '%s': %s; check the path", tensor->path,
                        strerror(errno));
    struct stat facts;
    if (fstat(tensor->file, &facts) != 0 || !S_ISREG(facts.st_mode))
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' is a folder, pipe or device; name a file on disk instead",
                        tensor->path);
    *file_size = (uint64_t)facts.st_size;
    return LB_OK;
}

bool lbi_starts_with(const lbi_tensor *file, const char *magic)
{
    char start[8] = "";
    return pread(file->file, start, sizeof start, 0) > 0 &&
           strncmp(start, magic, strlen(magic)) == 0;
}

bool lbi_ends_with(const char *name, const char *suffix)
{
    return strlen(name) >= strlen(suffix) &&
           strcmp(name + strlen(name) - strlen(suffix), suffix) == 0;
}

bool lbi_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

lb_status lbi_read_at(const lbi_tensor *tensor, uint64_t offset, void *to, size_t bytes)
{
    for (size_t done = 0; done < bytes;) {
        ssize_t got = pread(tensor->file, (char *)to + done, bytes - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (got == 0)
            return lbi_fail(LB_ERROR_FILE,
                            "'%s' shrank while it was read; wait until its writer has finished",
                            tensor->path);
        else if (errno != EINTR)
            return lbi_fail(LB_ERROR_FILE, "cannot read '%s': %s", tensor->path, strerror(errno));
    }
    return LB_OK;
}

lb_status lbi_write_at(const lbi_tensor *tensor, uint64_t offset, const void *from, size_t bytes)
{
    for (size_t done = 0; done < bytes;) {
        ssize_t put =
            pwrite(tensor->file, (const char *)from + done, bytes - done, (off_t)(offset + done));
        if (put > 0)
            done += (size_t)put;
        else if (put == 0 || errno != EINTR)
            return lbi_fail(LB_ERROR_FILE, "cannot write '%s': %s; make room, or write elsewhere",
                            tensor->path, strerror(errno));
    }
    return LB_OK;
}
