#include "tensor/output.h"

#include <sys/stat.h>

#include "base/error.h"
#include "tensor/npy.h"
#include "tensor/shape.h"

lb_status lbi_output_claim(lbi_output *output, const lb_apply_options *options)
{
    *output = (lbi_output){.old.path = options->out_path};
    lb_status status = lbi_replace_claim(&output->replacement, options->out_path, options->progress,
                                         options->progress_user);
    output->old.file = output->replacement.old;
    return status;
}

static lb_status read_old(lbi_output *output)
{
    struct stat facts = {0};
    fstat(output->old.file, &facts);
    lb_status status =
        lbi_safetensors_read(&output->contents, &output->old, (uint64_t)facts.st_size);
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

static lb_status begin_file(lbi_output *output, lbi_file_kind kind, lbi_tensor *result,
                            uint64_t bytes)
{
    lb_status status = lbi_replace_draft(&output->replacement, kind, bytes);
    result->file = output->replacement.file;
    return status;
}

static lb_status begin_npy(lbi_output *output, lbi_tensor *result)
{
    lb_status status = begin_file(output, LBI_FILE_NPY, result, lbi_tensor_bytes(result));
    if (status != LB_OK || output->replacement.discards)
        return status;
    if (result->type == LB_BF16)
        return lbi_fail(
            LB_ERROR_UNSUPPORTED,
            "'%s' would be a .npy file, and NumPy has no bf16; name a .safetensors file",
            result->path);
    return lbi_npy_write_header(result);
}

static lb_status begin_safetensors(lbi_output *output, const char *name, lbi_tensor *result)
{
    lb_status status = output->replacement.holds == LBI_FILE_ANY ? LB_OK : read_old(output);
    if (status == LB_OK)
        status = lbi_safetensors_put(&output->contents, name, result);
    if (status == LB_OK)
        status = begin_file(output, LBI_FILE_SAFETENSORS, result, output->contents.data_size);
    return status == LB_OK ? lbi_safetensors_write_header(&output->contents, result) : status;
}

lb_status lbi_output_begin(lbi_output *output, const lb_apply_options *options,
                           const lbi_tensor operands[LBI_OPERANDS], lbi_tensor *result)
{
    result->path = options->out_path;
    if (options->out_name || output->replacement.holds == LBI_FILE_SAFETENSORS ||
        lbi_file_kind_named(result->path) == LBI_FILE_SAFETENSORS)
        return begin_safetensors(output, choose_name(output, options, operands), result);
    if (options->name && !named_operand(operands, NULL))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "a tensor was named, but only .safetensors files have names; leave it out");
    return begin_npy(output, result);
}

void lbi_output_end(lbi_output *output)
{
    lbi_replace_end(&output->replacement);
    lbi_safetensors_free(&output->contents);
}
