/* What made a kernel's results. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/error.h"
#include "base/hash.h"
#include "device/built.h"
#include "device/kernel.h"

#ifdef __clang__
#define OUR_COMPILER __VERSION__
#else
#define OUR_COMPILER "GCC " __VERSION__
#endif

void lbi_kernel_toolchain(const lb_kernel *kernel, char *text, size_t size)
{
    const lb_device *device = kernel->device;
    const char *joint = *kernel->label ? ", " : "";
    if (kernel->callback) {
        (void)snprintf(text, size, "the caller's%s%s", device->runtime ? ", driver " : "",
                       device->driver);
        return;
    }
    if (device->runtime) {
        (void)snprintf(text, size, "%s, driver %s%s%s", device->compiler, device->driver, joint,
                       kernel->label);
        return;
    }
    char library[64] = "an unknown C library";
#ifdef _CS_GNU_LIBC_VERSION
    (void)confstr(_CS_GNU_LIBC_VERSION, library, sizeof library);
#endif
    /* Who compiled a library is unknown. */
    const char *compiler = kernel->compiler ? kernel->compiler : *kernel->label ? "" : OUR_COMPILER;
    (void)snprintf(text, size, "%s%s%s%s%s", compiler, *compiler ? ", " : "", library, joint,
                   kernel->label);
}

void lbi_kernel_note_code(lb_kernel *kernel, const lb_kernel_options *options, uint64_t digest)
{
    kernel->digest = digest;
    if (lbi_include_count(options) && digest != LBI_NO_DIGEST)
        (void)snprintf(kernel->label, sizeof kernel->label, "headers %016" PRIx64, digest);
}

lb_status lbi_kernel_digest(const lb_kernel *kernel, uint64_t *digest)
{
    uint64_t own = kernel->is_builtin ? lbi_lastbit_digest() : kernel->digest;
    *digest = lbi_hash_bytes(*digest, &own, sizeof own);
    if (own != LBI_NO_DIGEST || kernel->callback)
        return LB_OK;
    return lbi_fail(LB_ERROR_UNSUPPORTED, "a shard must know when its code changes, but %s",
                    kernel->device->kind == LBI_DEVICE_OPENCL
                        ? "the OpenCL compiler read a header that lastbit did not; give each with "
                          "--include, or #include it by a name that lies beside its includer or in "
                          "a folder of -I"
                        : "the file of a library that it loaded cannot be read");
}
