#include "tensor/output.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/npy.h"
#include "tensor/shape.h"
#include "tensor/transfer.h"

/* Reads what a .safetensors file at the output's path holds. Any other file there is not kept,
 * unless the name says that it should be one: then it may be a damaged checkpoint. */
static lb_status read_old(lbi_output *output, bool called_safetensors)
{
    struct stat facts;
    uint64_t size = 0;
    if (stat(output->old.path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return LB_OK;
    lb_status status = lbi_open_file(&output->old, &size);
    if (status != LB_OK)
        return called_safetensors ? status : LB_OK;
    if (size == 0 || !(called_safetensors || lbi_safetensors_is_in(&output->old)))
        return LB_OK;
    status = lbi_safetensors_read(&output->contents, &output->old, size);
    if (status != LB_OK)
        lbi_set_error("the output's tensors cannot be kept: %s, or remove it", lb_last_error());
    return status;
}

static bool is_same_file(int file, int other)
{
    struct stat a, b;
    return fstat(file, &a) == 0 && fstat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* The first operand that has a name and, unless `file` is NULL, lies in that file. */
static const lbi_tensor *named_operand(const lbi_tensor *operands, const lbi_tensor *file)
{
    for (const lbi_tensor *x = operands; x < operands + LBI_OPERANDS; x++)
        if (x->named && (!file || is_same_file(x->file, file->file)))
            return x;
    return NULL;
}

static const char *choose_name(const lbi_output *output, const lb_apply_options *options,
                               const lbi_tensor *operands)
{
    if (options->out_name || options->name)
        return options->out_name ? options->out_name : options->name;
    const lbi_tensor *namesake = named_operand(operands, &output->old);
    if (!namesake)
        namesake = named_operand(operands, NULL);
    return namesake ? namesake->name : "result";
}

static lb_status begin_file(lbi_output *output, lbi_tensor *result, uint64_t bytes)
{
    lb_status status = lbi_replace_begin(&output->replacement, result->path, bytes);
    result->file = output->replacement.file;
    return status;
}

static lb_status begin_npy(lbi_output *output, lbi_tensor *result)
{
    lb_status status = begin_file(output, result, lbi_tensor_bytes(result));
    if (status != LB_OK || output->replacement.discards)
        return status;
    if (result->type == LB_BF16)
        return lbi_fail(
            LB_ERROR_UNSUPPORTED,
            "'%s' would be a .npy file, and NumPy has no bf16; name a .safetensors file",
            result->path);
    return lbi_npy_write_header(result);
}

lb_status lbi_output_begin(lbi_output *output, const lb_apply_options *options,
                           const lbi_tensor operands[LBI_OPERANDS], lbi_tensor *result)
{
    result->path = options->out_path;
    *output = (lbi_output){.replacement.file = -1, .old = {.path = result->path, .file = -1}};
    bool called_safetensors = options->out_name || lbi_safetensors_is_named(result->path);
    lb_status status = read_old(output, called_safetensors);
    if (status != LB_OK)
        return status;
    if (!called_safetensors && !output->contents.header) {
        if (options->name && !named_operand(operands, NULL))
            return lbi_fail(
                LB_ERROR_ARGUMENT,
                "a tensor was named, but only .safetensors files have names; leave it out");
        return begin_npy(output, result);
    }
    status = lbi_safetensors_put(&output->contents, choose_name(output, options, operands), result);
    if (status == LB_OK)
        status = begin_file(output, result, output->contents.data_size);
    return status == LB_OK ? lbi_safetensors_write_header(&output->contents, result) : status;
}

void lbi_output_end(lbi_output *output)
{
    lbi_replace_end(&output->replacement);
    lbi_safetensors_free(&output->contents);
    if (output->old.file >= 0)
        close(output->old.file);
}
