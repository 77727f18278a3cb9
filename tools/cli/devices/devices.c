/* lastbit devices: what this machine can run on, and why not on the rest. */
#include <stdio.h>

#include <lastbit/lastbit.h>

#include "shared/device_json.h"
#include "shared/output.h"

static void print_paths(void)
{
    printf("    path %s, of", lb_cpu_path());
    for (size_t i = 0; lb_cpu_path_at(i); i++)
        printf(" %s", lb_cpu_path_at(i));
    printf(" (LASTBIT_CPU chooses)\n");
}

static const char *yes_or_no(int truth)
{
    return truth ? "yes" : "no";
}

static void print_device(const lb_device *device)
{
    lb_device_info info = cli_describe(device);
    bool cpu = cli_is_cpu(device);
    const char *core = cpu ? "core" : "multiprocessor";
    printf("%s: %s\n    %s, %u %s%s, %.1f GiB\n", lb_device_spec(device), lb_device_name(device),
           info.architecture, info.cores, info.platform ? "compute unit" : core,
           info.cores == 1 ? "" : "s", (double)info.memory_bytes / (1 << 30));
    printf("    fp64 %s, fp16 %s, subnormals %s\n", yes_or_no(info.fp64), yes_or_no(info.fp16),
           yes_or_no(info.subnormals));
    if (cpu)
        print_paths();
    if (info.platform)
        printf("    platform %s\n", info.platform);
    if (info.driver)
        printf("    driver for %s\n", info.driver);
    printf("    compiler %s\n", info.compiler);
}

/* Where the findings go: two JSON arrays, or standard output if they are NULL. */
typedef struct listing {
    json_t *devices;
    json_t *unavailable;
} listing;

static lb_status list_device(const listing *list, const char *spec)
{
    lb_device *device = NULL;
    lb_status status = lb_device_open(spec, &device);
    if (status == LB_OK && list->devices)
        json_array_append_new(list->devices, cli_json_device(device));
    else if (status == LB_OK)
        print_device(device);
    lb_device_close(device);
    return status;
}

static void list_failure(const listing *list, const char *kind)
{
    if (list->unavailable)
        json_array_append_new(list->unavailable, json_pack("{s:s, s:o}", "kind", kind, "reason",
                                                           lbi_json_text(lb_last_error())));
    else
        printf("%s: unavailable\n    %s\n", kind, lb_last_error());
}

static void list_kind(const listing *list, const char *kind)
{
    size_t count = 0;
    if (lb_device_count(kind, &count) != LB_OK)
        list_failure(list, kind);
    for (size_t i = 0; i < count; i++) {
        char spec[64];
        snprintf(spec, sizeof spec, "%s:%zu", kind, i);
        if (list_device(list, spec) != LB_OK)
            list_failure(list, kind);
    }
}

static cli_exit run(const cli_args *args)
{
    if (args->operand_count)
        return cli_fail("devices takes no operand, but got '%s'; to see one device use --device",
                        args->operands[0]);
    listing list = {0};
    if (args->json)
        list = (listing){json_array(), json_array()};
    cli_exit outcome = args->device ? cli_report(list_device(&list, args->device)) : CLI_FINE;
    for (size_t i = 0; !args->device && lb_device_kind_at(i); i++)
        list_kind(&list, lb_device_kind_at(i));
    if (outcome == CLI_FINE && args->json)
        outcome = cli_print_json(
            json_pack("{s:O, s:O}", "devices", list.devices, "unavailable", list.unavailable));
    json_decref(list.devices);
    json_decref(list.unavailable);
    return outcome;
}

const cli_command cli_devices_command = {
    .name = "devices",
    .operands = "",
    .summary = "List this machine's devices, and why others are unavailable",
    .details = "With --device it shows that one alone, and fails if it cannot be used.\n",
    .run = run,
};
