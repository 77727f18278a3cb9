/* Compiling C with the user's compiler, and loading the result. */
#ifndef LBI_DEVICE_CPU_CC_H
#define LBI_DEVICE_CPU_CC_H

#include <fenv.h>
#include <stdint.h>

#include <lastbit/tools/status.h>

#include "compile/source.h"

typedef struct lbi_plugin {
    void *library; /* for dlsym */
    /* The default environment as loading left it: -ffast-math may turn flush-to-zero on. */
    fenv_t modes;
    uint64_t digest; /* of it, and of the libraries that came with it */
} lbi_plugin;

/* Whether it loaded; if not, dlerror() says why. This thread's modes are left as found. */
bool lbi_plugin_load(lbi_plugin *plugin, const char *path);
void lbi_plugin_unload(lbi_plugin *plugin);

/* $CC, or "cc". */
const char *lbi_cc_command(void);

/* Links with liblastbit and libm. The calling thread's floating-point modes are left as found. */
lb_status lbi_cc_build(const lbi_source *source, lbi_plugin *plugin);

#endif
