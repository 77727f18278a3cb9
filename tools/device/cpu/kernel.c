/* Kernels on the CPU: liblastbit's array functions, a compiled expression, a library's function or
 * a callback. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/library.h"
#include "device/cpu/cc.h"
#include "device/cpu/host.h"
#include "device/cpu/symbol.h"
#include "device/impl.h"
#include "device/kernel.h"

#define BOUNCE_ELEMENTS 1024

typedef struct cpu_kernel {
    lb_kernel base;
    lbi_plugin plugin;
    lbi_array_fn map; /* liblastbit's, or sources/map.inc */
    lbi_symbol symbol;
} cpu_kernel;

static lb_status run_lastbit(lb_kernel *kernel, size_t n, const void *const *operands, void *out)
{
    ((const cpu_kernel *)kernel)->map(n, operands[0], operands[1], operands[2], out);
    return LB_OK;
}

/* The compiled loop's output may not be one of its inputs. */
static void map_in_place(const cpu_kernel *self, size_t n, const void *const *operands, char *out)
{
    double bounce[BOUNCE_ELEMENTS];
    for (size_t done = 0; done < n; done += BOUNCE_ELEMENTS) {
        size_t count = n - done < BOUNCE_ELEMENTS ? n - done : BOUNCE_ELEMENTS;
        size_t at = done * self->base.result_size;
        self->map(count, (const char *)operands[0] + at, (const char *)operands[1] + at,
                  (const char *)operands[2] + at, bounce);
        memcpy(out + at, bounce, count * self->base.result_size);
    }
}

static lb_status run_foreign(lb_kernel *kernel, size_t n, const void *const *operands, void *out)
{
    const cpu_kernel *self = (const cpu_kernel *)kernel;
    fenv_t callers;
    fegetenv(&callers);
    lbi_watch_enter(kernel->suspect, LB_WHILE_RUNNING, n, operands);
    lb_status status = LB_OK;
    if (!kernel->callback)
        fesetenv(self->map ? &self->plugin.modes : &self->symbol.modes);
    if (kernel->callback)
        status = lbi_kernel_call_back(kernel, n, operands, out);
    else if (!self->map)
        lbi_symbol_map(&self->symbol, n, operands, out);
    else if (out == operands[0] || out == operands[1] || out == operands[2])
        map_in_place(self, n, operands, out);
    else
        self->map(n, operands[0], operands[1], operands[2], out);
    fesetenv(&callers);
    lbi_watch_leave(kernel->suspect);
    return status;
}

static void destroy(lb_kernel *kernel)
{
    cpu_kernel *self = (cpu_kernel *)kernel;
    lbi_watch_enter(kernel->suspect, LB_WHILE_UNLOADING, 0, NULL);
    lbi_plugin_unload(&self->plugin);
    lbi_watch_leave(kernel->suspect);
    free(self);
}

static lb_status compile(cpu_kernel *self, const lb_kernel_options *options)
{
    lbi_program program;
    lb_status status =
        lbi_program_create(&program, self->base.device, options, 1,
                           lbi_embedded_text(lbi_device_sources, "device/sources/map.inc"));
    if (status == LB_OK)
        status = lbi_cc_build(&program.source, &self->plugin);
    lbi_kernel_note_code(&self->base, options, self->plugin.digest);
    lbi_program_free(&program);
    if (status != LB_OK)
        return status;
    self->base.compiler = dlsym(self->plugin.library, "lbi_compiler");
    self->map = (lbi_array_fn)lbi_library_function(self->plugin.library, "lbi_map");
    if (!self->map)
        return lbi_fail(LB_ERROR_COMPILE, "the compiled loop has no C name; '%s' must compile C",
                        lbi_cc_command());
    return LB_OK;
}

lb_status lbi_cpu_kernel_create(lb_device *device, const lb_kernel_options *options,
                                lb_kernel **kernel)
{
    cpu_kernel *self = calloc(1, sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    self->base = lbi_kernel_base(device, options, run_foreign, destroy);
    *kernel = &self->base;
    if (options->callback)
        return LB_OK;
    if (options->library) {
        lb_status status =
            lbi_symbol_open(&self->symbol, options, self->base.label, sizeof self->base.label);
        self->base.digest = self->symbol.digest;
        return status;
    }
    if (options->impl || lbi_has_build_options(options))
        return compile(self, options);
    self->base.run = run_lastbit;
    self->base.is_builtin = true;
    self->map = lbi_host_array(options->op, options->type, options->mode);
    return LB_OK;
}
