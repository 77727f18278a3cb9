/* lastbit merge: the result of a check that ran in shards. */
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "shared/html.h"
#include "shared/output.h"

static const char *html;
static const cli_option options[] = {CLI_HTML_OPTION(html), {0}};

typedef struct paths {
    char **at;
    size_t count;
} paths;

static cli_exit add_path(paths *list, const char *folder, const char *name)
{
    char **larger = realloc((void *)list->at, (list->count + 1) * sizeof *larger);
    list->at = larger ? larger : list->at;
    if (!larger || asprintf(&larger[list->count], "%s%s%s", folder, *folder ? "/" : "", name) < 0)
        return cli_fail("out of memory");
    list->count++;
    return CLI_FINE;
}

static int is_shard(const struct dirent *entry)
{
    return fnmatch(CLI_SHARD_PATTERN, entry->d_name, 0) == 0;
}

static cli_exit add_operand(paths *list, const char *operand)
{
    struct dirent **entries = NULL;
    int count = scandir(operand, &entries, is_shard, alphasort);
    if (count < 0)
        return errno == ENOTDIR ? add_path(list, "", operand)
                                : cli_fail("cannot read '%s': %s", operand, strerror(errno));
    cli_exit outcome = count ? CLI_FINE : cli_fail("the folder '%s' holds no shard", operand);
    for (int i = 0; i < count; i++) {
        if (outcome == CLI_FINE)
            outcome = add_path(list, operand, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
    return outcome;
}

static cli_exit run(const cli_args *args)
{
    if (!args->operand_count)
        return cli_fail("name the folder of the shards, or their files");
    paths files = {0};
    lb_checklist *list = NULL;
    cli_exit outcome = cli_html_vet(html);
    for (size_t i = 0; i < args->operand_count && outcome == CLI_FINE; i++)
        outcome = add_operand(&files, args->operands[i]);
    if (outcome == CLI_FINE)
        outcome = cli_report(lb_checklist_merge((const char *const *)files.at, files.count, &list));
    if (outcome == CLI_FINE)
        outcome = cli_check_run(list, "merge", args->json, html);
    lb_checklist_destroy(list);
    for (size_t i = 0; i < files.count; i++)
        free(files.at[i]);
    free((void *)files.at);
    return outcome;
}

const cli_command cli_merge_command = {
    .name = "merge",
    .operands = "FOLDER|FILE...",
    .summary = "Join the shards of a check into its result",
    .details = "It prints what one run of the check would have, and exits as that would. Missing,\n"
               "repeated, unfinished and mismatched shards are refused. It needs no device, and\n"
               "refuses --type, --mode and --device: the shards say those.\n"
               "\n"
               "  mpirun -n 8 lastbit check pow --samples 1e11 --shard auto -o shards\n"
               "  lastbit merge shards\n",
    .options = options,
    .runs_nothing = "the shards say their type, mode and device; merge takes none",
    .run = run,
};
