/* One operation over whole tensors in .npy and .safetensors files. */
#ifndef LASTBIT_TOOLS_APPLY_H
#define LASTBIT_TOOLS_APPLY_H

#include <lastbit/tools/device.h>

/* The most axes that a tensor may have, as in NumPy. */
#define LB_MAX_RANK 64

/* Room for the name of a tensor that is read or written, its terminator included. */
#define LB_TENSOR_NAME_SIZE 1024

typedef struct lb_apply_options {
    size_t size; /* sizeof(lb_apply_options) */
    const lb_op *op;
    lb_mode mode;
    const char *impl; /* this and `flags` as in lb_kernel_options */
    const char *flags;
    /* Each operand is either a file or a number, spelled as for lb_number_parse. The files give
     * the type, which must be the same in all. Shapes broadcast as in NumPy. */
    const char *x_path;
    const char *x_number;
    const char *y_path;
    const char *y_number;
    /* May name an operand. Replaced in one step, and only on success. It is a .safetensors file if
     * its name ends so, if `out_name` is set, or if it is one already, in which case it keeps its
     * other tensors and its metadata. Otherwise it is a .npy file. A file of another kind is
     * refused, and so is a new name such as a.npz. A link is replaced, not its target. Calls that
     * write one file take turns, and `progress` can cancel the wait. */
    const char *out_path;
    unsigned threads; /* 0: one for each core */
    lb_progress_fn progress;
    void *progress_user;
    const char *z_path;
    const char *z_number;
    /* Which tensor of a file that has names; NULL for `name`. An operand that has neither is its
     * file's only tensor. A result that has neither is named as an operand, or else "result". */
    const char *x_name;
    const char *y_name;
    const char *z_name;
    const char *out_name;
    const char *name;
    /* If `type_given`, the files must hold this type. If all operands are numbers, it is theirs. */
    lb_type type;
    int type_given;
    const char *const *includes; /* this and `library` as in lb_kernel_options */
    const char *library;
} lb_apply_options;

typedef struct lb_apply_result {
    size_t size;  /* sizeof(lb_apply_result) */
    lb_type type; /* of the operands */
    size_t rank;
    uint64_t shape[LB_MAX_RANK];
    int fortran_order; /* of the file written */
    uint64_t elements;
    uint64_t digest; /* lb_tensor_digest of the result in C order, however it is stored */
    double seconds;  /* reading, computing and writing, but not compiling */
    lb_type result_type;
    char name[LB_TENSOR_NAME_SIZE]; /* the result's in a .safetensors file; otherwise empty */
    uint64_t tensors_kept;          /* the others in that file */
} lb_apply_result;

/* Cuts PATH:NAME in two, unless a file has that whole name. PATH is a folder, or is named like a
 * .safetensors file, a .npz file or an index. Returns NAME or NULL. */
LB_API const char *lb_tensor_cut_name(char *path);

/* Streams the tensors through at most 48 MiB of buffers, whatever their size. The header of a
 * .safetensors file, which may have 100,000,000 bytes, is held in memory besides. */
LB_API lb_status lb_apply(lb_device *device, const lb_apply_options *options,
                          lb_apply_result *result);

/* A checksum of n elements, the first of which has the index `first` in its tensor. The digests of
 * a tensor's parts add up, modulo 2^64, to that of the whole. Changing one element always changes
 * it; it is no defence against forgery. */
LB_API lb_status lb_tensor_digest(lb_type type, uint64_t first, size_t n, const void *elements,
                                  uint64_t *digest);

#endif
