/* The processor as a device. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <lastbit/lastbit.h>

#include "base/error.h"
#include "base/words.h"
#include "base/workers.h"
#include "device/cpu/cc.h"
#include "device/device.h"

/* liblastbit cannot fail, so it passes over a path that it cannot run. A tool must not: it would
 * report on another path than the one asked for. */
static lb_status check_forced_path(void)
{
    const char *forced = getenv("LASTBIT_CPU");
    if (!forced || !*forced)
        return LB_OK;
    char runnable[128] = "";
    for (size_t i = 0; lb_cpu_path_at(i); i++) {
        if (strcmp(forced, lb_cpu_path_at(i)) == 0)
            return LB_OK;
        size_t used = strlen(runnable);
        (void)snprintf(runnable + used, sizeof runnable - used, " %s", lb_cpu_path_at(i));
    }
    return lbi_fail(LB_ERROR_DEVICE,
                    "LASTBIT_CPU is '%s', which is no path that this processor can run; "
                    "unset it, or choose one of:%s",
                    forced, runnable);
}

/* Leaves the name alone where the kernel gives no model, as on most Arm systems. */
static void read_first_core(lb_device *device)
{
    FILE *file = fopen("/proc/cpuinfo", "re");
    if (!file)
        return;
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, file) > 0 && !lbi_is_blank(line)) {
        (void)sscanf(line, "model name : %255[^\n]", device->name);
        device->fp16 |= lbi_has_word(line, "avx512_fp16") || lbi_has_word(line, "fphp");
    }
    free(line);
    (void)fclose(file);
}

lb_status lbi_cpu_open(lb_device *device, size_t index)
{
    (void)index;
    struct utsname system;
    const char *machine = uname(&system) == 0 ? system.machine : "unknown";
    device->kind = LBI_DEVICE_CPU;
    (void)snprintf(device->spec, sizeof device->spec, "cpu");
    (void)snprintf(device->architecture, sizeof device->architecture, "%.31s", machine);
    (void)snprintf(device->name, sizeof device->name, "%s processor", machine);
    read_first_core(device);
    device->on_host = device->fp64 = device->subnormals = true;
    (void)snprintf(device->compiler, sizeof device->compiler, "%s", lbi_cc_command());
    device->cores = lbi_core_count();
    device->memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return check_forced_path();
}
