/* lastbit check --shard. */
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "check/check.h"
#include "shared/output.h"
#include "shared/progress.h"

/* Reads digits that end at `stop`, and moves past that. */
static bool read_number(const char **text, char stop, uint64_t *number)
{
    if (!*text || !isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    *number = strtoull(*text, &end, 10);
    *text = end + 1;
    return *end == stop && *number <= UINT32_MAX;
}

static bool read_variable(const char *name, uint64_t *number)
{
    const char *text = getenv(name);
    return read_number(&text, '\0', number);
}

/* A place from 0, and how many there are; none is 0 of 0. */
typedef struct seat {
    uint64_t index;
    uint64_t count;
} seat;

/* MPI comes first, since mpirun may run within a step of Slurm's. A batch script has SLURM_PROCID
 * and SLURM_NTASKS though it runs once, so only the count of a step that srun started will do. */
static cli_exit find_rank(seat *rank)
{
    static const char *const names[][2] = {{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
                                           {"PMI_RANK", "PMI_SIZE"},
                                           {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (!getenv(names[i][1]))
            continue;
        if (!read_variable(names[i][0], &rank->index) ||
            !read_variable(names[i][1], &rank->count) || rank->index >= rank->count)
            return cli_fail("--shard auto: %s is not a number below %s", names[i][0], names[i][1]);
        break;
    }
    return CLI_FINE;
}

static cli_exit find_array_task(seat *task)
{
    uint64_t id = 0, first = 0, last = 0, step = 1;
    if (!getenv("SLURM_ARRAY_TASK_ID"))
        return CLI_FINE;
    if (!read_variable("SLURM_ARRAY_TASK_ID", &id) ||
        !read_variable("SLURM_ARRAY_TASK_MIN", &first) ||
        !read_variable("SLURM_ARRAY_TASK_MAX", &last) ||
        !read_variable("SLURM_ARRAY_TASK_COUNT", &task->count) ||
        (getenv("SLURM_ARRAY_TASK_STEP") && !read_variable("SLURM_ARRAY_TASK_STEP", &step)) ||
        !step || !task->count || id < first || id > last || (id - first) % step ||
        last - first != (task->count - 1) * step)
        return cli_fail("--shard auto: the SLURM_ARRAY_TASK_ variables do not describe an array "
                        "without gaps; use --shard K/N");
    task->index = (id - first) / step;
    return CLI_FINE;
}

static cli_exit find_seat(seat *found)
{
    seat rank = {0};
    seat task = {0};
    if (find_rank(&rank) != CLI_FINE || find_array_task(&task) != CLI_FINE)
        return CLI_FAILED;
    if (!rank.count && !task.count)
        return cli_fail("--shard auto finds no place: run it under mpirun or srun, or in an array "
                        "of Slurm's, or use --shard K/N");
    rank.count += !rank.count;
    task.count += !task.count;
    *found = (seat){task.index * rank.count + rank.index, task.count * rank.count};
    return CLI_FINE;
}

cli_exit cli_shard_place(const char *text, cli_place *place)
{
    seat found = {0};
    const char *rest = text;
    if (strcmp(text, "auto") == 0) {
        if (find_seat(&found) != CLI_FINE)
            return CLI_FAILED;
    } else if (!read_number(&rest, '/', &found.index) || !read_number(&rest, '\0', &found.count) ||
               --found.index >= found.count) {
        return cli_fail("--shard needs K/N with K from 1 to N, or 'auto', not '%s'", text);
    }
    if (found.count > LB_MAX_SHARDS)
        return cli_fail("a run has at most %d shards", LB_MAX_SHARDS);
    *place = (cli_place){(unsigned)found.index + 1, (unsigned)found.count};
    return CLI_FINE;
}

cli_exit cli_shard_run(lb_checklist *list, const cli_place *place, const char *folder, bool json)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/" CLI_SHARD_NAME, folder, place->shard, place->shards) >=
        PATH_MAX)
        return cli_fail("the name of the folder of shards is too long");
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return cli_fail("cannot create the folder '%s': %s", folder, strerror(errno));
    if (cli_report(lb_checklist_shard(list, place->shard, place->shards, path)) != CLI_FINE)
        return CLI_FAILED;
    uint64_t inputs = 0;
    uint64_t wrong = 0;
    size_t crashed = 0;
    for (size_t i = 0; i < lb_checklist_count(list); i++) {
        lb_check_result result = {.size = sizeof result};
        cli_check_begin(list, i);
        lb_status status = lb_checklist_run_next(list, &result);
        cli_progress_end();
        if (cli_report(status) != CLI_FINE)
            return CLI_FAILED;
        crashed += result.crash.kind != LB_CRASH_NONE;
        inputs += result.inputs;
        wrong += result.wrong.count;
    }
    if (json)
        return cli_print_json(json_pack(
            "{s:I, s:I, s:o, s:I, s:I, s:I}", "shard", (json_int_t)place->shard, "shards",
            (json_int_t)place->shards, "file", lbi_json_text(path), "inputs", (json_int_t)inputs,
            "wrong", (json_int_t)wrong, "crashed", (json_int_t)crashed));
    char texts[2][LBI_COUNT_TEXT_SIZE];
    printf("shard %u of %u is finished, in %s: %s inputs, %s wrong%s; 'lastbit merge' gives the "
           "verdict\n",
           place->shard, place->shards, path, lbi_count_text(inputs, texts[0]),
           lbi_count_text(wrong, texts[1]), crashed ? ", and a crash or hang" : "");
    return CLI_FINE;
}
