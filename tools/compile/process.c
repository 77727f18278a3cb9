#include "compile/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"

/* Returns 0 or an errno. */
static int start(const lbi_words *command, const char *log, pid_t *child)
{
    posix_spawn_file_actions_t files;
    int error = command->failed ? ENOMEM : posix_spawn_file_actions_init(&files);
    if (error)
        return error;
    error = posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (!error)
        error = posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT,
                                                 S_IRUSR | S_IWUSR);
    if (!error)
        error = posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    if (!error)
        error = posix_spawnp(child, command->items[0], &files, NULL, command->items, environ);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

/* A program that ignores SIGCHLD gets no status. Whether the output exists then decides. */
static bool succeeded(pid_t child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static lb_status fail_with_log(const lbi_source *source, const char *compiler, const char *path)
{
    char log[LBI_ERROR_SIZE] = "";
    FILE *file = fopen(path, "re");
    if (file) {
        log[fread(log, 1, sizeof log - 1, file)] = '\0';
        (void)fclose(file);
    }
    lbi_set_compile_error(source, compiler, log);
    return LB_ERROR_COMPILE;
}

int lbi_run_compiler(const lbi_words *command, const lbi_scratch *scratch, const char *output,
                     const lbi_source *source, const char *compiler, lb_status *status)
{
    lbi_path log = lbi_scratch_path(scratch, "log");
    pid_t child = 0;
    int error = start(command, log.text, &child);
    if (error)
        return error;
    bool made = succeeded(child) && access(lbi_scratch_path(scratch, output).text, F_OK) == 0;
    *status = made ? LB_OK : fail_with_log(source, compiler, log.text);
    return 0;
}

lb_status lbi_scratch_for(lbi_scratch *scratch, const lbi_source *source, const char *name,
                          const lbi_text_file *usual)
{
    LBI_TRY(lbi_scratch_create(scratch));
    lb_status status = lbi_scratch_write_all(scratch, (lbi_text_file[]){{name, source->text}, {0}});
    if (status == LB_OK)
        status = lbi_scratch_write_all(scratch, usual);
    if (status == LB_OK)
        status = lbi_scratch_write_all(scratch, source->headers);
    if (status != LB_OK)
        lbi_scratch_remove(scratch);
    return status;
}
