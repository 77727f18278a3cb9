/* The tensors at a path, in any format that we read: a .npy, .npz or .safetensors file, or
 * .safetensors shards, given by their folder or their index. */
#ifndef LBI_TENSOR_CHECKPOINT_H
#define LBI_TENSOR_CHECKPOINT_H

#include <sys/stat.h>

#include "tensor/npz.h"
#include "tensor/shards.h"

/* All zeros is a closed one. */
typedef struct lbi_checkpoint {
    const char *path;
    bool has_names;      /* all but a .npy file do */
    lbi_listing names;   /* sorted, with numbers by value */
    lbi_npz *npz;        /* or NULL */
    lbi_shards shards;   /* none for a single file */
    struct stat *listed; /* each shard, as it was when its header was read */
    /* Only the path and the handle. There may be more shards than a process can keep open. */
    lbi_tensor file;
    uint64_t file_size;
} lbi_checkpoint;

/* Whether an open file or folder is named or starts like one, or like a PyTorch pickle. */
bool lbi_checkpoint_is_meant(const lbi_tensor *file);

/* Reads the names. `path` must outlive it. Close it whatever the status. */
lb_status lbi_checkpoint_open(lbi_checkpoint *checkpoint, const char *path);
/* The same for one that is open already, which stays the caller's to close. */
lb_status lbi_checkpoint_open_file(lbi_checkpoint *checkpoint, const lbi_tensor *file,
                                   uint64_t size);
void lbi_checkpoint_close(lbi_checkpoint *checkpoint);

/* Describes one of the names, of any dtype, or for NULL a .npy file's tensor. Its path and file
 * last until the next call. `raw_is_bf16` is as for lbi_npy_inspect. */
lb_status lbi_checkpoint_describe(lbi_checkpoint *checkpoint, const lbi_stored *stored,
                                  bool raw_is_bf16, lbi_tensor *tensor);

/* Describes the tensor called `name`, or for NULL the only one, which must be as wanted. A .npy
 * file's answers to any name. The tensor has the checkpoint's path, and a file of its own, which
 * the caller closes; that is -1 after a failure. */
lb_status lbi_checkpoint_take(lbi_checkpoint *checkpoint, const char *name, lbi_wanted wanted,
                              lbi_tensor *tensor);

#endif
