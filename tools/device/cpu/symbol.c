#include "device/cpu/symbol.h"

#include <dlfcn.h>
#include <float.h>
#include <inttypes.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "device/cpu/cc.h"
#include "device/sources/storage.inc"

/* A library's constructors run only the first time, so what they did is kept. */
typedef struct loaded {
    lbi_plugin plugin;
    struct loaded *next;
} loaded;

static loaded *all_loaded;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static lb_status remember(lbi_plugin *plugin)
{
    for (const loaded *one = all_loaded; one; one = one->next)
        if (one->plugin.library == plugin->library) {
            *plugin = one->plugin;
            return LB_OK;
        }
    loaded *added = malloc(sizeof *added);
    if (!added)
        return lbi_out_of_memory();
    *added = (loaded){*plugin, all_loaded};
    all_loaded = added;
    return LB_OK;
}

static lb_status load(const char *path, lbi_plugin *plugin)
{
    pthread_mutex_lock(&lock);
    lb_status status = LB_OK;
    if (lbi_plugin_load(plugin, path))
        status = remember(plugin);
    else
        status = lbi_fail(LB_ERROR_FILE, "cannot load the library '%s': %s%s", path, dlerror(),
                          !strchr(path, '/') && access(path, F_OK) == 0
                              ? "; write ./ before the name of a file in this folder"
                              : "");
    pthread_mutex_unlock(&lock);
    return status;
}

/* dlsym also searches the library's dependencies, and would pass libm's function off as its own. */
static lb_status vet(void *library, const char *path, const char *name)
{
    void *address = dlsym(library, name);
    Dl_info place;
    const ElfW(Sym) *entry = NULL;
    if (!address || !dladdr1(address, &place, (void **)&entry, RTLD_DL_SYMENT))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' exports no function '%s'; 'nm -D' lists what it does, and C++ needs "
                        "extern \"C\"",
                        path, name);
    const char *own = lbi_library_path(library);
    if (own && strcmp(own, place.dli_fname) != 0)
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' has no '%s' of its own, but takes it from %s",
                        path, name, place.dli_fname);
    if (entry && ELF64_ST_TYPE(entry->st_info) == STT_OBJECT)
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' in '%s' is data, not a function", name, path);
    return LB_OK;
}

static bool flushes(const fenv_t *modes)
{
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(modes);
    volatile float least = FLT_MIN;
    volatile float below = least / 2;
    fesetenv(&callers);
    return lbi_bits_of_float(below) == 0;
}

lb_status lbi_symbol_open(lbi_symbol *symbol, const lb_kernel_options *options, char *label,
                          size_t label_size)
{
    const char *name = strrchr(options->library, ':') + 1;
    char *path = strndup(options->library, (size_t)(name - 1 - options->library));
    lbi_plugin plugin;
    lb_status status = path ? load(path, &plugin) : lbi_out_of_memory();
    if (status == LB_OK)
        status = vet(plugin.library, path, name);
    free(path);
    if (status != LB_OK)
        return status;
    *symbol = (lbi_symbol){lbi_library_function(plugin.library, name), plugin.modes, plugin.digest,
                           options->type, options->op ? lb_op_arity(options->op) : 0};
    (void)snprintf(label, label_size, "library %016" PRIx64 "%s", plugin.digest,
                   flushes(&plugin.modes) ? ", whose loading turns flush-to-zero on" : "");
    return LB_OK;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and functions. */
#define MAP(stored, value, widen, narrow)                                                          \
    for (size_t i = 0; i < n; i++) {                                                               \
        const stored *x = operands[0], *y = operands[1], *z = operands[2];                         \
        ((stored *)out)[i] =                                                                       \
            narrow(arity == 1   ? ((value(*)(value))function)(widen(x[i]))                         \
                   : arity == 2 ? ((value(*)(value, value))function)(widen(x[i]), widen(y[i]))     \
                                : ((value(*)(value, value, value))function)(                       \
                                      widen(x[i]), widen(y[i]), widen(z[i])));                     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

void lbi_symbol_map(const lbi_symbol *symbol, size_t n, const void *const *operands, void *out)
{
    lbi_any_function function = symbol->function;
    int arity = symbol->arity;
    switch (symbol->type) {
    case LB_F32:
        MAP(float, float, , )
        break;
    case LB_F64:
        MAP(double, double, , )
        break;
    case LB_F16:
        MAP(unsigned short, float, lbi_from_stored_f16, lbi_to_stored_f16)
        break;
    case LB_BF16:
        MAP(unsigned short, float, lbi_from_stored_bf16, lbi_to_stored_bf16)
        break;
    }
}
