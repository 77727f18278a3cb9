#include "compile/clang.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "compile/process.h"

#define SOURCE "lastbit.c"
#define OUTPUT "lastbit.ll"
#define OLDEST 14
#define NEWEST 30

/* The oldest first: LLVM reads the IR of older versions, and not of newer ones. */
static lbi_words list_candidates(void)
{
    lbi_words names = {0};
    char name[PATH_MAX];
    for (int version = OLDEST; version <= NEWEST; version++) {
        (void)snprintf(name, sizeof name, "clang-%d", version);
        lbi_words_add(&names, name);
    }
    lbi_words_add(&names, "clang");
    const char *rocm = getenv("ROCM_PATH");
    (void)snprintf(name, sizeof name, "%s/llvm/bin/clang", lbi_is_blank(rocm) ? "/opt/rocm" : rocm);
    lbi_words_add(&names, name);
    return names;
}

/* Returns 0 or an errno. */
static int run(const char *clang, const lbi_scratch *scratch, const lbi_source *source,
               const char *triple, lb_status *status)
{
    lbi_words command = {0};
    lbi_words_add(&command, clang);
    if (triple) {
        lbi_words_add(&command, "-target");
        lbi_words_add(&command, triple);
    }
    lbi_words_split(&command, source->flags);
    lbi_words_split(&command, "-S -emit-llvm -I");
    lbi_words_add(&command, scratch->folder);
    lbi_words_add(&command, "-o");
    lbi_words_add(&command, lbi_scratch_path(scratch, OUTPUT).text);
    lbi_words_add(&command, lbi_scratch_path(scratch, SOURCE).text);
    lbi_source named = {.what = source->what};
    int error = lbi_run_compiler(&command, scratch, OUTPUT, &named, clang, status);
    lbi_words_free(&command);
    return error;
}

static lb_status compile(const lbi_scratch *scratch, const lbi_source *source, const char *triple)
{
    lb_status status = LB_OK;
    const char *chosen = getenv("LASTBIT_CLANG");
    if (!lbi_is_blank(chosen)) {
        int error = run(chosen, scratch, source, triple, &status);
        return error ? lbi_fail(LB_ERROR_COMPILE,
                                "cannot run LASTBIT_CLANG, '%s': %s; set it to the path of clang, "
                                "or unset it",
                                chosen, strerror(error))
                     : status;
    }
    lbi_words names = list_candidates();
    int error = ENOENT;
    for (size_t i = 0; i < names.count && error; i++)
        error = run(names.items[i], scratch, source, triple, &status);
    lbi_words_free(&names);
    return error ? lbi_fail(LB_ERROR_UNSUPPORTED,
                            "the target llvm needs clang %d or later, and none was found; install "
                            "it, or set LASTBIT_CLANG to its path",
                            OLDEST)
                 : status;
}

lb_status lbi_clang_ir(const lbi_source *source, const char *triple, char **ir)
{
    /* All that the kernels need of a C library, for triples that have none here. */
    static const lbi_text_file libc[] = {{"string.h", "#define memcpy __builtin_memcpy\n"}, {0}};
    *ir = NULL;
    lbi_scratch scratch;
    LBI_TRY(lbi_scratch_for(&scratch, source, SOURCE, libc));
    lb_status status = compile(&scratch, source, triple);
    if (status == LB_OK)
        status = lbi_scratch_read(&scratch, OUTPUT, ir);
    lbi_scratch_remove(&scratch);
    return status;
}
