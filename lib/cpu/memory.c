/* The scratch memory of calls that bring no workspace.
 *
 * The C library maps a large block anew each time, and touching its pages can take longer than the
 * call's own work. So one block, no larger than a workspace, is kept for the next call.
 */
#include <stdatomic.h>
#include <stdlib.h>

#include "backend.h"

#define ALIGNMENT 256

/* The memory follows it. */
typedef struct header {
    _Alignas(ALIGNMENT) size_t bytes;
} header;

static _Atomic(header *) spare;

lb_status lbi_cpu_allocate(const lb_context *context, size_t bytes, void **memory)
{
    (void)context;
    header *block = atomic_exchange(&spare, NULL);
    if (!block || block->bytes < bytes) {
        free(block);
        block = aligned_alloc(ALIGNMENT, (bytes / ALIGNMENT + 2) * ALIGNMENT);
        if (!block)
            return lbi_out_of_memory();
        block->bytes = bytes;
    }
    *memory = block + 1;
    return LB_OK;
}

void lbi_cpu_release(const lb_context *context, void *memory)
{
    (void)context;
    header *block = (header *)memory - 1;
    free(block->bytes <= lb_workspace_bytes(NULL) ? atomic_exchange(&spare, block) : block);
}
