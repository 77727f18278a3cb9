#include "shared/device_json.h"

#include <string.h>

#include <lastbit/lastbit.h>

#include "shared/output.h"

lb_device_info cli_describe(const lb_device *device)
{
    /* Only a wrong size can fail. */
    lb_device_info info = {.size = sizeof info};
    lb_device_describe(device, &info);
    return info;
}

bool cli_is_cpu(const lb_device *device)
{
    return strcmp(cli_describe(device).kind, "cpu") == 0;
}

json_t *cli_json_device(const lb_device *device)
{
    lb_device_info info = cli_describe(device);
    bool cpu = cli_is_cpu(device);
    json_t *paths = cpu ? json_array() : json_null();
    for (size_t i = 0; cpu && lb_cpu_path_at(i); i++)
        json_array_append_new(paths, json_string(lb_cpu_path_at(i)));
    /* clang-format off */
    return json_pack("{s:s, s:s, s:o, s:o, s:i, s:I, s:o, s:o, s:o, s:b, s:b, s:b, s:s?, s:o}",
                     "device", lb_device_spec(device),
                     "kind", info.kind,
                     "name", lbi_json_text(lb_device_name(device)),
                     "architecture", lbi_json_text(info.architecture),
                     "cores", (int)info.cores,
                     "memory_bytes", (json_int_t)info.memory_bytes,
                     "driver", lbi_json_text(info.driver),
                     "compiler", lbi_json_text(info.compiler),
                     "platform", lbi_json_text(info.platform),
                     "fp64", info.fp64,
                     "fp16", info.fp16,
                     "subnormals", info.subnormals,
                     "path", cpu ? lb_cpu_path() : NULL,
                     "paths", paths);
    /* clang-format on */
}
