#include "device/cpu/cc.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/lastbit.h>

#include "base/error.h"
#include "compile/process.h"
#include "device/built.h"
#include "watch/watch.h"

#define SOURCE "kernel.c"
#define LIBRARY "kernel.so"

const char *lbi_cc_command(void)
{
    const char *command = getenv("CC");
    return lbi_is_blank(command) ? "cc" : command;
}

/* The user's flags follow ours, so that they win, and follow the source, so that -l works. */
static lbi_words command_line(const lbi_scratch *scratch, const char *flags)
{
    lbi_words words = {0};
    lbi_words_split(&words, lbi_cc_command());
    lbi_words_split(&words, "-O3 -fPIC -shared -Werror=implicit-function-declaration "
                            "-Wl,--no-undefined -I");
    lbi_words_add(&words, scratch->folder);
    lbi_words_add(&words, "-o");
    lbi_words_add(&words, lbi_scratch_path(scratch, LIBRARY).text);
    lbi_words_add(&words, lbi_scratch_path(scratch, SOURCE).text);
    lbi_words_split(&words, flags);
    /* The version string lies in the liblastbit that is running, wherever that is installed. */
    Dl_info lastbit;
    if (dladdr(lb_version(), &lastbit))
        lbi_words_add(&words, lastbit.dli_fname);
    lbi_words_add(&words, "-lm");
    return words;
}

static lb_status compile(const lbi_scratch *scratch, const lbi_source *source)
{
    lbi_words command = command_line(scratch, source->flags);
    lb_status status = LB_OK;
    int error = lbi_run_compiler(&command, scratch, LIBRARY, source, lbi_cc_command(), &status);
    lbi_words_free(&command);
    if (error)
        return lbi_fail(LB_ERROR_COMPILE,
                        "cannot run the C compiler '%s': %s; install one, or name it in CC",
                        lbi_cc_command(), strerror(error));
    return status;
}

/* Keeps one plugin's libraries apart from another's in the loader's list. */
static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;

bool lbi_plugin_load(lbi_plugin *plugin, const char *path)
{
    pthread_mutex_lock(&loading);
    lbi_watch_loading();
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    plugin->library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD);
    bool is_newest = !plugin->library;
    if (is_newest)
        plugin->library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    fegetenv(&plugin->modes);
    fesetenv(&callers);
    if (plugin->library)
        plugin->digest = lbi_library_digest(plugin->library, is_newest);
    pthread_mutex_unlock(&loading);
    return plugin->library != NULL;
}

void lbi_plugin_unload(lbi_plugin *plugin)
{
    if (!plugin->library)
        return;
    pthread_mutex_lock(&loading);
    dlclose(plugin->library);
    pthread_mutex_unlock(&loading);
}

static lb_status load(const lbi_scratch *scratch, const lbi_source *source, lbi_plugin *plugin)
{
    if (!lbi_plugin_load(plugin, lbi_scratch_path(scratch, LIBRARY).text))
        return lbi_fail(LB_ERROR_COMPILE,
                        "%s compiled but does not load: %s; check the flags, and that TMPDIR is a "
                        "folder from which code may run",
                        source->what, dlerror());
    return LB_OK;
}

lb_status lbi_cc_build(const lbi_source *source, lbi_plugin *plugin)
{
    lbi_scratch scratch;
    LBI_TRY(lbi_scratch_for(&scratch, source, SOURCE, lbi_lastbit_headers));
    lb_status status = compile(&scratch, source);
    if (status == LB_OK)
        status = load(&scratch, source, plugin);
    lbi_scratch_remove(&scratch);
    return status;
}
