/* The options of lastbit apply that belong to one sum or layer. */
#ifndef LBI_CLI_APPLY_SETTINGS_H
#define LBI_CLI_APPLY_SETTINGS_H

#include "command.h"

extern struct cli_settings {
    const char *eps, *size, *reduction, *ignore_index, *label_smoothing;
    const char *scale, *first_query, *dropout, *seed;
    int causal;
} cli_settings;

/* clang-format off */
#define CLI_SETTING(option, field, what, text_of_help)                                             \
    {.name = (option), .value = (what), .text = &cli_settings.field, .help = (text_of_help),       \
     .of_tensors = true}
#define CLI_SETTING_OPTIONS                                                                        \
    CLI_SETTING("eps", eps, "EPS", "of a norm (default 1e-5)"),                                    \
    CLI_SETTING("size", size, "N", "the places of index_sum's result (default: the base's)"),      \
    CLI_SETTING("reduction", reduction, "HOW", "of cross_entropy: mean (default), sum or none"),   \
    CLI_SETTING("ignore-index", ignore_index, "N", "a target whose rows are left out"),            \
    CLI_SETTING("label-smoothing", label_smoothing, "E", "from 0 (default) to 1"),                 \
    {.name = "causal", .flag = &cli_settings.causal, .of_tensors = true,                           \
     .help = "in attention, a query sees no later key"},                                           \
    CLI_SETTING("first-query", first_query, "N", "its place among the keys (default 0)"),          \
    CLI_SETTING("scale", scale, "S", "of attention's scores (default: 1 / sqrt(features))"),       \
    CLI_SETTING("dropout", dropout, "P", "the chance that attention drops a weight"),              \
    CLI_SETTING("seed", seed, "N", "of that dropout (default 0)")
/* clang-format on */

cli_exit cli_read_settings(lb_reduce_options *request);

#endif
