/* What torch.save writes. Only Python can read a pickle, so a refusal gives the command that
 * converts it. */
#ifndef LBI_TENSOR_PICKLE_H
#define LBI_TENSOR_PICKLE_H

#include "tensor/tensor.h"

/* Whether an open file is one, in the zip format or the older one. */
bool lbi_pickle_is_in(const lbi_tensor *file);

lb_status lbi_pickle_refuse(const char *path);

/* For a folder whose weights are in files that match this, as Transformers once saved them. */
#define LBI_PICKLED_SHARDS "pytorch_model*.bin"
lb_status lbi_pickle_refuse_folder(const char *folder);

#endif
