/* Finding, opening and describing devices of every kind. */
#include "device/device.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "device/runtime.h"

typedef struct device_kind {
    const char *name;
    lb_status (*count)(size_t *count);
    lb_status (*open)(lb_device *device, size_t index);
} device_kind;

static lb_status count_cpus(size_t *count)
{
    *count = 1;
    return LB_OK;
}

/* In the order of lbi_device_kind. */
static const device_kind kinds[] = {
    {"cpu", count_cpus, lbi_cpu_open},
    {"cuda", lbi_cuda_count, lbi_cuda_open},
    {"opencl", lbi_opencl_count, lbi_opencl_open},
};

const char *lb_device_kind_at(size_t index)
{
    return index < sizeof kinds / sizeof *kinds ? kinds[index].name : NULL;
}

static const device_kind *find_kind(const char *name, size_t length)
{
    for (size_t i = 0; lb_device_kind_at(i); i++)
        if (strlen(kinds[i].name) == length && strncmp(kinds[i].name, name, length) == 0)
            return &kinds[i];
    return NULL;
}

lb_status lb_device_count(const char *kind, size_t *count)
{
    *count = 0;
    const device_kind *found = kind ? find_kind(kind, strlen(kind)) : NULL;
    if (!found)
        return lbi_fail(LB_ERROR_ARGUMENT, "unknown kind of device '%s'; use cpu, cuda or opencl",
                        kind ? kind : "");
    return found->count(count);
}

/* Reads KIND or KIND:N. A number too large to hold becomes the largest, which no device has. */
static lb_status parse_spec(const char *spec, const device_kind **kind, size_t *index)
{
    size_t length = strcspn(spec, ":");
    const char *digits = spec[length] ? spec + length + 1 : "0";
    *kind = find_kind(spec, length);
    if (!*kind || !*digits || digits[strspn(digits, "0123456789")])
        return lbi_fail(LB_ERROR_ARGUMENT, "unknown device '%s'; use cpu, cuda[:N] or opencl[:N]",
                        spec);
    *index = strtoul(digits, NULL, 10);
    return LB_OK;
}

static lb_status find_device(const char *spec, const device_kind **kind, size_t *index)
{
    size_t count = 0;
    lb_status status = parse_spec(spec, kind, index);
    if (status == LB_OK)
        status = (*kind)->count(&count);
    if (status == LB_OK && *index >= count)
        return lbi_fail(LB_ERROR_DEVICE,
                        "there is no device '%s': the last of its kind is %s:%zu; "
                        "`lastbit devices` lists them",
                        spec, (*kind)->name, count - 1);
    return status;
}

lb_status lb_device_open(const char *spec, lb_device **device)
{
    *device = NULL;
    const device_kind *kind = NULL;
    size_t index = 0;
    lb_status status = find_device(spec ? spec : "cpu", &kind, &index);
    if (status != LB_OK)
        return status;
    lb_device *opened = calloc(1, sizeof *opened);
    if (!opened)
        return lbi_out_of_memory();
    status = kind->open(opened, index);
    if (status == LB_OK)
        *device = opened;
    else
        lb_device_close(opened);
    return status;
}

void lb_device_close(lb_device *device)
{
    if (device && device->runtime)
        device->runtime->close(device);
    free(device);
}

const char *lb_device_spec(const lb_device *device)
{
    return device->spec;
}

const char *lb_device_name(const lb_device *device)
{
    return device->name;
}

lb_status lb_device_describe(const lb_device *device, lb_device_info *info)
{
    lb_device_info ours = {
        .kind = kinds[device->kind].name,
        .architecture = device->architecture,
        .driver = *device->driver ? device->driver : NULL,
        .compiler = device->compiler,
        .memory_bytes = device->memory,
        .cores = device->cores,
        .platform = *device->platform ? device->platform : NULL,
        .fp64 = device->fp64,
        .fp16 = device->fp16,
        .subnormals = device->subnormals,
    };
    return lbi_sized_write(info, &ours, sizeof ours, "lb_device_info");
}
