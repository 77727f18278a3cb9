/* What the files of lastbit check and lastbit merge share. */
#ifndef LBI_CLI_CHECK_H
#define LBI_CLI_CHECK_H

#include "command.h"

/* run.c */

/* Starts the progress bar of the list's check `index`. */
void cli_check_begin(const lb_checklist *list, size_t index);

/* Runs the whole list and reports it. `html` is NULL, or a page to write too. */
cli_exit cli_check_run(lb_checklist *list, const char *command, bool json, const char *html);

/* reduce.c */

/* The whole command, for sums and products. `result` is NULL, or the value of --result. */
cli_exit cli_check_reduce(const cli_args *args, const lb_kernel_options *code,
                          const lb_selection_options *sweep, const char *result, double limit);

/* shard.c */

/* A shard's file in its folder, for printf and for fnmatch. */
#define CLI_SHARD_NAME "shard-%u-of-%u.json"
#define CLI_SHARD_PATTERN "shard-*-of-*.json"

typedef struct cli_place {
    unsigned shard; /* from 1 */
    unsigned shards;
} cli_place;

/* Reads "K/N", or for "auto" the environment. */
cli_exit cli_shard_place(const char *text, cli_place *place);

/* Wrong results are no failure here: at one, mpirun and srun would end the other shards. */
cli_exit cli_shard_run(lb_checklist *list, const cli_place *place, const char *folder, bool json);

#endif
