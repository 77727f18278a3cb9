/* Describing a device, for the commands whose results depend on it. */
#ifndef LBI_CLI_SHARED_DEVICE_JSON_H
#define LBI_CLI_SHARED_DEVICE_JSON_H

#include <jansson.h>

#include "command.h"

lb_device_info cli_describe(const lb_device *device);
bool cli_is_cpu(const lb_device *device);

/* The object that docs/cli.md describes. */
json_t *cli_json_device(const lb_device *device);

#endif
