/* One file of any format that diff reads, with tensors of any dtype. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "tensor/checkpoint.h"
#include "tensor/shape.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int file = file_holding(data, size);
    char path[32];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    lbi_checkpoint checkpoint;
    lb_status status = lbi_checkpoint_open(&checkpoint, path);
    size_t count = checkpoint.has_names ? checkpoint.names.count : 1;
    for (size_t i = 0; status == LB_OK && i < count; i++) {
        const lbi_stored *stored = NULL;
        if (checkpoint.has_names)
            require(lbi_listing_at(&checkpoint.names, i, &stored) == LB_OK);
        lbi_tensor tensor;
        if (lbi_checkpoint_describe(&checkpoint, stored, true, &tensor) == LB_OK)
            require(tensor.start + lbi_tensor_bytes(&tensor) <=
                    (uint64_t)lseek(tensor.file, 0, SEEK_END));
        /* So the names are in order. */
        char *name = stored ? strdup(stored->name) : NULL;
        size_t found = i;
        require(!name ||
                (lbi_listing_find(&checkpoint.names, name, &found) == LB_OK && found == i));
        free(name);
    }
    lbi_checkpoint_close(&checkpoint);
    return close(file);
}
