/* Kernels on a device with memory of its own. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/hash.h"
#include "device/built.h"
#include "device/cuda/cuda.h"
#include "device/impl.h"
#include "device/kernel.h"

#define GROUP_SIZE 256
/* Long enough to hide a copy's latency, and small on any device. */
#define MOST_STAGED_BYTES ((size_t)4 << 20)

/* A module, which several kernels may share. */
typedef struct shared_map {
    lbi_module *module;
    const lbi_function *function;
    uint64_t digest;
    _Atomic size_t users;
} shared_map;

typedef struct accelerator_kernel {
    lb_kernel base;
    shared_map *map;
    uint32_t which;                        /* of the map's implementations */
    size_t piece;                          /* the elements that are staged at once */
    pthread_mutex_t lock;                  /* guards `staged`, and what it holds */
    lbi_buffer *staged[LBI_MOST_OPERANDS]; /* from the first run on host memory */
} accelerator_kernel;

static lb_status launch_map(lb_kernel *kernel, uint64_t n, lbi_buffer *const *operands,
                            lbi_buffer *out)
{
    const accelerator_kernel *self = (const accelerator_kernel *)kernel;
    int arity = kernel->op->arity;
    lbi_launch launch = {
        .function = self->map->function,
        .threads = n,
        .group_size = GROUP_SIZE,
        .arguments = {LBI_VALUE(n), LBI_BUFFER(operands[0]), LBI_BUFFER(operands[arity > 1]),
                      LBI_BUFFER(operands[arity - 1]), LBI_BUFFER(out), LBI_VALUE(self->which)},
    };
    return kernel->device->runtime->launch(kernel->device, &launch);
}

static lb_status call_back(lb_kernel *kernel, uint64_t n, lbi_buffer *const *operands,
                           lbi_buffer *out)
{
    const void *addresses[LBI_MOST_OPERANDS];
    for (int i = 0; i < LBI_MOST_OPERANDS; i++)
        addresses[i] = lbi_cuda_pointer(operands[i < kernel->op->arity ? i : 0]);
    lb_status status = kernel->device->runtime->finish(kernel->device);
    return status == LB_OK ? lbi_kernel_call_back(kernel, n, addresses, lbi_cuda_pointer(out))
                           : status;
}

/* A suspect is awaited, so that a fault or a hang is known to be its own. */
lb_status lbi_kernel_launch(lb_kernel *kernel, uint64_t n, lbi_buffer *const *operands,
                            lbi_buffer *out)
{
    lbi_watch_enter(kernel->suspect, LB_WHILE_RUNNING, n, NULL);
    lb_status status = (kernel->callback ? call_back : launch_map)(kernel, n, operands, out);
    if (status == LB_OK && (kernel->suspect || kernel->callback)) {
        status = kernel->device->runtime->finish(kernel->device);
        if (status != LB_OK && kernel->suspect)
            lbi_watch_fault();
    }
    lbi_watch_leave(kernel->suspect);
    return status;
}

static lb_status reserve(accelerator_kernel *self, int slot, size_t element_size)
{
    lb_device *device = self->base.device;
    return self->staged[slot]
               ? LB_OK
               : device->runtime->allocate(device, self->piece * element_size, &self->staged[slot]);
}

static lb_status run_piece(accelerator_kernel *self, size_t first, size_t n,
                           const void *const *operands, void *out)
{
    const lb_kernel *kernel = &self->base;
    lb_device *device = kernel->device;
    /* The results replace x, unless a conversion changes their size. */
    int results = kernel->result_size != kernel->operand_size;
    lb_status status = reserve(self, results, kernel->result_size);
    const void *piece[LBI_MOST_OPERANDS] = {0};
    for (int i = 0; i < kernel->op->arity && status == LB_OK; i++) {
        piece[i] = (const char *)operands[i] + first * kernel->operand_size;
        status = reserve(self, i, kernel->operand_size);
        if (status == LB_OK)
            status = device->runtime->upload(device, self->staged[i], piece[i],
                                             n * kernel->operand_size);
    }
    if (status != LB_OK)
        return status;
    lbi_watch_enter(kernel->suspect, LB_WHILE_RUNNING, n, piece);
    status = lbi_kernel_launch(&self->base, n, self->staged, self->staged[results]);
    lbi_watch_leave(kernel->suspect);
    if (status == LB_OK)
        status = device->runtime->download(device, (char *)out + first * kernel->result_size,
                                           self->staged[results], n * kernel->result_size);
    return status;
}

static lb_status run(lb_kernel *kernel, size_t n, const void *const *operands, void *out)
{
    accelerator_kernel *self = (accelerator_kernel *)kernel;
    lb_status status = LB_OK;
    for (size_t done = 0; done < n && status == LB_OK; done += self->piece) {
        size_t count = n - done < self->piece ? n - done : self->piece;
        pthread_mutex_lock(&self->lock);
        status = run_piece(self, done, count, operands, out);
        pthread_mutex_unlock(&self->lock);
    }
    return status;
}

static void let_go(lb_device *device, shared_map *map)
{
    if (--map->users == 0) {
        device->runtime->unload(device, map->module);
        free(map);
    }
}

static void destroy(lb_kernel *kernel)
{
    accelerator_kernel *self = (accelerator_kernel *)kernel;
    lb_device *device = kernel->device;
    for (int i = 0; i < LBI_MOST_OPERANDS; i++)
        device->runtime->release(device, self->staged[i]);
    let_go(device, self->map);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

/* OpenCL has no portable way to ask what was built: a program's binary may hold whatever the
 * runtime's cache does. So there the digest is of the headers, which lastbit reads itself. */
static uint64_t digest_source(lb_device *device, const lbi_program *program, lbi_module *module)
{
    const lbi_function *mark = NULL;
    if (program->includes.may_be_partial &&
        device->runtime->find(device, module, "lbi_unread", &mark) == LB_OK)
        return LBI_NO_DIGEST;
    uint64_t digest = program->includes.digest;
    for (const lbi_text_file *file = lbi_lastbit_headers; file->name; file++)
        digest = lbi_hash_bytes(digest, file->text, strlen(file->text));
    return digest;
}

static lb_status build(lb_device *device, const lb_kernel_options *options, size_t count,
                       shared_map *map)
{
    lbi_program program;
    lb_status status =
        lbi_program_create(&program, device, options, count,
                           lbi_embedded_text(lbi_device_sources, "device/sources/map_kernel.inc"));
    if (status == LB_OK)
        status = device->runtime->build(device, &program.source, &map->module);
    if (status == LB_OK)
        map->digest = device->runtime->digest ? device->runtime->digest(map->module)
                                              : digest_source(device, &program, map->module);
    lbi_program_free(&program);
    if (status == LB_OK)
        status = device->runtime->find(device, map->module, "lbi_map", &map->function);
    return status;
}

static lb_status add_user(lb_device *device, const lb_kernel_options *options, shared_map *map,
                          size_t which, lb_kernel **kernel)
{
    accelerator_kernel *self = calloc(1, sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    self->base = lbi_kernel_base(device, options, run, destroy);
    lbi_kernel_note_code(&self->base, options, map->digest);
    self->map = map;
    self->which = (uint32_t)which;
    map->users++;
    pthread_mutex_init(&self->lock, NULL);
    *kernel = &self->base;

    /* All operands together stay within the limit, which on CUDA is all the free memory. */
    uint64_t bytes = 0;
    lb_status status = device->runtime->largest_allocation(device, &bytes);
    size_t each = bytes / 4 + sizeof(double) < MOST_STAGED_BYTES ? bytes / 4 + sizeof(double)
                                                                 : MOST_STAGED_BYTES;
    self->piece = each / lbi_kernel_widest(&self->base);
    return status;
}

lb_status lbi_accelerator_kernels_create(lb_device *device, const lb_kernel_options *options,
                                         size_t count, lb_kernel **kernels)
{
    shared_map *map = calloc(1, sizeof *map);
    if (!map)
        return lbi_out_of_memory();
    map->users = 1;
    lb_status status = options->callback ? LB_OK : build(device, options, count, map);
    for (size_t i = 0; i < count && status == LB_OK; i++)
        status = add_user(device, &options[i], map, i, &kernels[i]);
    let_go(device, map);
    return status; /* NOLINT(clang-analyzer-unix.Malloc): its last user frees the map */
}
