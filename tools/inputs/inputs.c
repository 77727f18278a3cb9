/* Opening a file of inputs, and telling a tensor from a list. */
#include "inputs/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/checkpoint.h"

static lb_status cannot_read(const char *path)
{
    return lbi_fail(LB_ERROR_FILE, "cannot read '%s': %s; check the path", path, strerror(errno));
}

static lb_status refuse_length(const char *path)
{
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' is over the limit of %u MiB for a list; split it, or save it as .npy",
                    path, LBI_LONGEST_LIST >> 20);
}

/* A pipe does not tell its size. Pages that are never filled cost nothing. */
static lb_status read_list(lb_inputs *inputs, const lbi_tensor *file, uint64_t known_size)
{
    if (known_size > LBI_LONGEST_LIST)
        return refuse_length(file->path);
    size_t most = known_size ? known_size : LBI_LONGEST_LIST;
    char *bytes = malloc(most + 1);
    if (!bytes)
        return lbi_inputs_lack_memory(file->path);
    size_t size = 0;
    ssize_t got = 1;
    while (got > 0 && size <= most) {
        got = read(file->file, bytes + size, most + 1 - size);
        size += got > 0 ? (size_t)got : 0;
    }
    lb_status status = LB_OK;
    if (got < 0)
        status = cannot_read(file->path);
    else if (got > 0 && known_size)
        status =
            lbi_fail(LB_ERROR_FILE,
                     "'%s' grew while it was read; wait until its writer has finished", file->path);
    else if (got > 0)
        status = refuse_length(file->path);
    else
        status = lbi_inputs_from_list(inputs, file->path, bytes, size);
    free(bytes);
    return status;
}

static lb_status read_file(lb_inputs *inputs, const lbi_tensor *file, const char *name)
{
    struct stat facts;
    if (fstat(file->file, &facts) != 0)
        return cannot_read(file->path);
    if (!S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode))
        return read_list(inputs, file, 0);
    uint64_t size = (uint64_t)facts.st_size;
    if (lbi_checkpoint_is_meant(file))
        return lbi_inputs_from_tensors(inputs, file, size, name);
    return read_list(inputs, file, size);
}

static lb_status read_path(lb_inputs *inputs)
{
    lbi_tensor *file = &inputs->file;
    bool standard = strcmp(inputs->path, "-") == 0;
    const char *name = lb_tensor_cut_name(inputs->path);
    file->path = standard ? "standard input" : inputs->path;
    file->file = standard ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                          : open(inputs->path, O_RDONLY | O_CLOEXEC);
    if (file->file < 0)
        return cannot_read(file->path);
    lb_status status = read_file(inputs, file, name);
    close(file->file);
    return status;
}

static lb_status create(const char *path, lb_type type, int arity, bool may_stay,
                        lb_inputs **inputs)
{
    *inputs = NULL;
    if (!path || !lb_type_name(type) || arity < 1 || arity > LBI_OPERANDS)
        return lbi_fail(LB_ERROR_ARGUMENT, "inputs need a path, a type and an arity from 1 to 3");
    lb_inputs *made = malloc(sizeof *made);
    if (!made)
        return lbi_out_of_memory();
    *made = (lb_inputs){.type = type, .arity = arity, .may_stay = may_stay, .path = strdup(path)};
    lb_status status = made->path ? read_path(made) : lbi_out_of_memory();
    if (status == LB_OK && made->count == 0)
        status = lbi_fail(LB_ERROR_FILE, "'%s' holds no inputs", path);
    if (status == LB_OK)
        *inputs = made;
    else
        lb_inputs_destroy(made);
    return status;
}

lb_status lb_inputs_read(const char *path, lb_type type, int arity, lb_inputs **inputs)
{
    return create(path, type, arity, false, inputs);
}

lb_status lb_inputs_open(const char *path, lb_type type, int arity, lb_inputs **inputs)
{
    return create(path, type, arity, true, inputs);
}

void lb_inputs_destroy(lb_inputs *inputs)
{
    if (!inputs)
        return;
    for (size_t i = 0; i < LBI_OPERANDS; i++) {
        free(inputs->operands[i]);
        if (inputs->columns[i].file > 0)
            close(inputs->columns[i].file);
    }
    free(inputs->path);
    free(inputs);
}

const char *lb_inputs_header(const lb_inputs *inputs)
{
    return *inputs->header ? inputs->header : NULL;
}

size_t lb_inputs_count(const lb_inputs *inputs)
{
    return inputs->count;
}

const void *lb_inputs_operand(const lb_inputs *inputs, int index)
{
    return index >= 0 && index < inputs->arity ? inputs->operands[index] : NULL;
}
