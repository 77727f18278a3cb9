/* NumPy's .npz files: zip archives of .npy files, compressed or not. */
#ifndef LBI_TENSOR_NPZ_H
#define LBI_TENSOR_NPZ_H

#include "tensor/safetensors.h"

typedef struct lbi_npz lbi_npz;

/* Adds the arrays of an open file to `names`: their names, their `bytes` with the header, and in
 * `from` their numbers. The file must stay open. Close *npz whatever the status. */
lb_status lbi_npz_open(const lbi_tensor *file, uint64_t size, lbi_listing *names, lbi_npz **npz);
void lbi_npz_close(lbi_npz *npz);

/* Tiles are read in any order, and compressed data only from its start. So this unpacks an array
 * into a temporary file, as a .npy file, and checks its CRC. It sets the tensor's path and file,
 * which last until the next call. */
lb_status lbi_npz_unpack(lbi_npz *npz, const lbi_stored *array, lbi_tensor *tensor);

/* Closes that file. The next array gets another, so a copy of the handle stays good. */
void lbi_npz_let_go(lbi_npz *npz);

#endif
