/* Kernels, as the rest of the tools library sees them. */
#ifndef LBI_DEVICE_KERNEL_H
#define LBI_DEVICE_KERNEL_H

#include "device/runtime.h"
#include "watch/watch.h"

#define LBI_MOST_OPERANDS 3
#define LBI_LABEL_SIZE 80

/* n is not zero. There are LBI_MOST_OPERANDS operands, and those beyond the arity are x again. */
typedef lb_status (*lbi_kernel_run)(lb_kernel *kernel, size_t n, const void *const *operands,
                                    void *out);

/* The first member of each kind of kernel. */
struct lb_kernel {
    lb_device *device;
    const lb_op *op;
    size_t operand_size;
    size_t result_size;
    lbi_kernel_run run;
    void (*destroy)(lb_kernel *kernel);
    const char *compiler;       /* that built an expression on the CPU; otherwise NULL */
    char label[LBI_LABEL_SIZE]; /* empty, or which headers or library it was made of */
    bool is_builtin; /* it is liblastbit's function, whose digest is made only on demand */
    uint64_t digest; /* of any other code; LBI_NO_DIGEST if part of that is unknown */
    lbi_suspect *suspect;
    lb_callback_fn callback;
    void *callback_user;
};

lb_kernel lbi_kernel_base(lb_device *device, const lb_kernel_options *options, lbi_kernel_run run,
                          void (*destroy)(lb_kernel *kernel));

static inline size_t lbi_kernel_widest(const lb_kernel *kernel)
{
    return kernel->operand_size > kernel->result_size ? kernel->operand_size : kernel->result_size;
}

/* Whether both the operands and the result are f64. */
static inline bool lbi_in_doubles(const lb_kernel_options *options)
{
    return options->type == LB_F64 && lb_op_result_type(options->op, LB_F64) == LB_F64;
}

/* Whether it is not lastbit's function. */
static inline bool lbi_is_foreign(const lb_kernel_options *options)
{
    return options->impl || options->library;
}

static inline size_t lbi_include_count(const lb_kernel_options *options)
{
    size_t count = 0;
    while (options->includes && options->includes[count])
        count++;
    return count;
}

/* Whether it has flags or headers. */
bool lbi_has_build_options(const lb_kernel_options *options);

/* Runs the kernel's callback. */
lb_status lbi_kernel_call_back(const lb_kernel *kernel, size_t n, const void *const *operands,
                               void *out);

/* What made the kernel's results: the compiler and its version, and the driver or the C library. */
void lbi_kernel_toolchain(const lb_kernel *kernel, char *text, size_t size);

/* Records the digest of the code that was compiled for it. */
void lbi_kernel_note_code(lb_kernel *kernel, const lb_kernel_options *options, uint64_t digest);

/* Folds the digest of its code into `digest`. Fails if a change to that code might not show. */
lb_status lbi_kernel_digest(const lb_kernel *kernel, uint64_t *digest);

/* Refuses options that no device could make a kernel of. The first does not need the operation. */
lb_status lbi_kernel_check_code(const lb_kernel_options *options);
lb_status lbi_kernel_check_options(const lb_kernel_options *options);

/* Refuses a kernel that needs what the device lacks. */
lb_status lbi_kernel_check_device(const lb_device *device, const lb_kernel_options *options);

/* On failure a kernel may still need destroying. */
lb_status lbi_cpu_kernel_create(lb_device *device, const lb_kernel_options *options,
                                lb_kernel **kernel);
/* Builds one program for all of them, so they must share a type, flags and headers. */
lb_status lbi_accelerator_kernels_create(lb_device *device, const lb_kernel_options *options,
                                         size_t count, lb_kernel **kernels);

/* Queues what lb_kernel_run_operands does, as lbi_runtime's `launch` would. Not for kernels of the
 * CPU. */
lb_status lbi_kernel_launch(lb_kernel *kernel, uint64_t n, lbi_buffer *const *operands,
                            lbi_buffer *out);

#endif
