/* The options that choose a sweep's inputs. */
#ifndef LBI_CLI_SHARED_SWEEP_OPTIONS_H
#define LBI_CLI_SHARED_SWEEP_OPTIONS_H

#include <stdio.h>

#include "shared/ops.h"

#define CLI_BLOCKS 256
#define CLI_NOT_GIVEN UINT64_MAX

/* Starts as CLI_SWEEP_DEFAULTS. */
typedef struct cli_sweep {
    uint64_t samples, seed;
    const char *blocks, *range, *inputs;
    bool exhaustive, digests;

    /* What cli_sweep_read makes of those. */
    uint32_t block_list[CLI_BLOCKS];
    size_t block_count;
    lb_check_range ranges[3];
    bool has_range[3];
    lb_inputs *file;
} cli_sweep;

#define CLI_SWEEP_DEFAULTS                                                                         \
    {                                                                                              \
        .samples = CLI_NOT_GIVEN                                                                   \
    }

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

/* Vets the options for these operations, and reads the file. cli_sweep_free must follow. */
cli_exit cli_sweep_read(cli_sweep *sweep, const cli_ops *ops, lb_type type);
void cli_sweep_free(cli_sweep *sweep);

/* The inputs of one of the operations. The result points into `sweep`. */
lb_check_options cli_sweep_choose(const cli_sweep *sweep, const cli_ops *ops, const lb_op *op,
                                  lb_type type, const lb_device_info *device);

#define CLI_RANGE_TEXT_SIZE (6 * LB_NUMBER_TEXT_SIZE + 16)

/* The ranges as --range takes them, in `text`; NULL if there are none. */
const char *cli_range_text(const lb_check_options *options, lb_type type,
                           char text[CLI_RANGE_TEXT_SIZE]);

/* Goes on from a count of inputs to say which they were. */
void cli_sweep_print(const lb_check_options *options, lb_type type, bool exhaustive);

#endif
