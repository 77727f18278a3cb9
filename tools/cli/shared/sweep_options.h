/* The options that choose a sweep's inputs. */
#ifndef LBI_CLI_SHARED_SWEEP_OPTIONS_H
#define LBI_CLI_SHARED_SWEEP_OPTIONS_H

#include "shared/ops.h"

#define CLI_NOT_GIVEN UINT64_MAX

/* `sweep` is an lb_selection_options, whose `samples` starts as CLI_NOT_GIVEN. */
/* clang-format off */
#define CLI_SWEEP_OPTIONS(sweep)                                                                   \
    {.name = "samples", .value = "N", .count = &(sweep).samples,                                   \
     .help = "try the edges, constructed cases and N random inputs"},                              \
    {.name = "exhaustive", .flag = &(sweep).exhaustive,                                            \
     .help = "try all 2^32 pairs of a 16-bit type, or all within --range"},                        \
    {.name = "seed", .value = "S", .count = &(sweep).seed, .help = "the seed (default 0)"},        \
    {.name = "range", .value = "RANGES", .text = &(sweep).range,                                   \
     .once = "one range for each operand is written x=0:10,y=-1:1",                                \
     .help = "only operands within these, such as -1:1, or x=0:10,y=2.2"},                         \
    {.name = "blocks", .value = "LIST", .text = &(sweep).blocks,                                   \
     .help = "only inputs with these top 8 bits of x, such as 0x3f,0xc0-0xc2"},                    \
    {.name = "inputs", .value = "FILE", .text = &(sweep).inputs,                                   \
     .once = "one file holds all the operands, as its columns or along its last axis",             \
     .help = "only the inputs in a .npy, .safetensors, text or CSV file"}
/* clang-format on */

cli_exit cli_sweep_select(lb_selection_options sweep, const cli_ops *ops, lb_type type,
                          lb_selection **selection);

#endif
