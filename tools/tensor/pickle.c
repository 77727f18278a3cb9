#include "tensor/pickle.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/transfer.h"

/* Writes FILE.safetensors for each FILE. Nested tensors get dotted names, and tied ones a copy
 * each. weights_only keeps the file from running code. */
#define CONVERT                                                                                    \
    "python -c 'import sys, torch; from safetensors.torch import save_file; "                      \
    "f = lambda k, v: [(k[1:] or \"tensor\", v.contiguous().clone())] if torch.is_tensor(v) "      \
    "else [t for j, w in (v.items() if isinstance(v, dict) else enumerate(v) "                     \
    "if isinstance(v, (list, tuple)) else ()) for t in f(f\"{k}.{j}\", w)]; "                      \
    "[save_file(dict(f(\"\", torch.load(p, \"cpu\", weights_only=True))), p + \".safetensors\") "  \
    "for p in sys.argv[1:]]'"

/* The older format starts with a pickle's protocol and then, perhaps in a frame, this number. */
#define OLD_MAGIC "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19"
/* A zip file starts with 30 bytes and the name of its first member, here ARCHIVE/data.pkl. */
#define FIRST_MEMBER "/data.pkl"
#define START_SIZE (30 + NAME_MAX + sizeof FIRST_MEMBER)

bool lbi_pickle_is_in(const lbi_tensor *file)
{
    char start[START_SIZE] = "";
    if (pread(file->file, start, sizeof start, 0) < 0)
        return false;
    const char *mark = *start == '\x80' ? OLD_MAGIC : FIRST_MEMBER;
    return (*start == '\x80' || lbi_starts_with(file, LBI_ZIP_MAGIC)) &&
           memmem(start, sizeof start, mark, strlen(mark));
}

/* Ends the message with the command, in which `pattern` follows the quoted path. */
static lb_status add_command(const char *path, const char *pattern)
{
    lbi_set_error("%s with: " CONVERT " '", lb_last_error());
    for (; *path; path++)
        lbi_set_error("%s%s%c", lb_last_error(), *path == '\'' ? "'\\'" : "", *path);
    return lbi_fail(LB_ERROR_UNSUPPORTED, "%s'%s", lb_last_error(), pattern);
}

lb_status lbi_pickle_refuse(const char *path)
{
    lbi_set_error("'%s' is a PyTorch pickle, which only Python can read; convert it to "
                  "'%s.safetensors'",
                  path, path);
    return add_command(path, "");
}

lb_status lbi_pickle_refuse_folder(const char *folder)
{
    lbi_set_error("'%s' holds PyTorch pickles, which only Python can read; add their "
                  ".safetensors files to the folder",
                  folder);
    return add_command(folder, "/" LBI_PICKLED_SHARDS);
}
