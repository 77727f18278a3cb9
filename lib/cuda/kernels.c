/* Kernels, compiled at their first use and then kept. */
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/library.h"
#include "cuda/cache.h"
#include "cuda/gpu.h"

#define LONGEST_TEXT 16384

extern const lbi_text_file lbi_gpu_sources[];

/* Entries are only ever added, so they are read without a lock. Two threads that miss at once both
 * compile. */
typedef struct lbi_gpu_entry {
    struct lbi_gpu_entry *next;
    lbi_cu_library library;
    lbi_cu_kernel kernel;
    size_t length;
    char bytes[]; /* that many of its recipe, and then its name */
} entry;

static uint64_t sources_hash = LBI_HASH_START;

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return lbi_hash_bytes(hash, text, strlen(text) + 1);
}

static void hash_sources(void)
{
    const lbi_text_file *tables[] = {lbi_lastbit_headers, lbi_gpu_sources};
    for (int i = 0; i < 2; i++)
        for (const lbi_text_file *file = tables[i]; file->name; file++)
            sources_hash = hash_text(hash_text(sources_hash, file->name), file->text);
}

static uint64_t key_of(const lbi_gpu *gpu, const char *architecture, const char *text)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, hash_sources);
    const char *path = lbi_library_path(gpu->nvrtc.library);
    uint64_t compiler = hash_text(hash_text(sources_hash, gpu->nvrtc.name), path ? path : "");
    return hash_text(hash_text(compiler, architecture), text);
}

static lb_status load(const lbi_gpu *gpu, const char *file, const char *text,
                      lbi_cu_library *library)
{
    char architecture[16];
    (void)snprintf(architecture, sizeof architecture, "sm_%d%s", gpu->architecture,
                   gpu->architecture == 90 && gpu->nvrtc.major >= 12 ? "a" : "");
    uint64_t key = key_of(gpu, architecture, text);
    lbi_cubin cubin = {.image = lbi_cache_read(key)};
    lb_status status = LB_OK;
    if (!cubin.image) {
        lbi_source source = {.what = file,
                             .text = text,
                             .headers = lbi_gpu_sources,
                             .plain_c = true,
                             .strict = !strstr(text, LBI_GPU_MAY_FUSE)};
        status = lbi_nvrtc_compile(&gpu->nvrtc, architecture, &source, &cubin);
        if (status == LB_OK)
            lbi_cache_write(key, cubin.image, cubin.size);
    }
    if (status == LB_OK)
        status = lbi_gpu_check(
            gpu, gpu->driver.cuLibraryLoadData(library, cubin.image, NULL, NULL, 0, NULL, NULL, 0),
            "load the compiled code");
    lbi_cubin_free(&cubin);
    return status;
}

static lb_status find(const lbi_gpu *gpu, lbi_cu_library library, const char *name,
                      lbi_cu_kernel *kernel)
{
    const lbi_cuda_driver *driver = &gpu->driver;
    int fixed = 0;
    lbi_cu_result result = driver->cuLibraryGetKernel(kernel, library, name);
    if (!result)
        result = driver->cuKernelGetAttribute(&fixed, LBI_CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
                                              *kernel, gpu->handle);
    if (!result)
        result = driver->cuKernelSetAttribute(LBI_CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                              gpu->shared_bytes - fixed, *kernel, gpu->handle);
    lb_status status = lbi_gpu_check(gpu, result, "find a kernel");
    return status == LB_OK ? status : lbi_fail(status, "%s: %s", name, lb_last_error());
}

/* What a kernel's text is made from. It is short, so that a call need not write the text. */
typedef struct recipe {
    size_t length;
    char bytes[LONGEST_TEXT];
} recipe;

static bool append(recipe *to, const void *bytes, size_t count)
{
    if (count > sizeof to->bytes - to->length)
        return false;
    memcpy(to->bytes + to->length, bytes, count);
    to->length += count;
    return true;
}

static bool append_text(recipe *to, const char *text)
{
    return append(to, text, strlen(text) + 1);
}

/* False if it is too long, or has a conversion other than %d, %u and %s. */
static bool read_recipe(recipe *to, const char *file, const char *format, va_list arguments)
{
    to->length = 0;
    bool good = append(to, (const void *)&format, sizeof format) && append_text(to, file);
    for (const char *at = strchr(format, '%'); good && at; at = strchr(at + 1, '%')) {
        if (at[1] == 's')
            good = append_text(to, va_arg(arguments, const char *));
        else
            good = (at[1] == 'd' || at[1] == 'u') &&
                   append(to, &(unsigned){va_arg(arguments, unsigned)}, sizeof(unsigned));
    }
    return good;
}

static lb_status remember(_Atomic(entry *) *bucket, const recipe *from, const char *name,
                          lbi_cu_library library, lbi_cu_kernel kernel)
{
    entry *made = malloc(sizeof *made + from->length + strlen(name) + 1);
    if (!made)
        return lbi_out_of_memory();
    *made = (entry){atomic_load(bucket), library, kernel, from->length};
    memcpy(made->bytes, from->bytes, from->length);
    memcpy(made->bytes + from->length, name, strlen(name) + 1);
    while (!atomic_compare_exchange_weak(bucket, &made->next, made))
        continue;
    return LB_OK;
}

__attribute__((format(printf, 4, 0))) static lb_status
write_and_load(const lbi_gpu *gpu, lbi_cu_library *library, const char *file, const char *format,
               va_list arguments)
{
    char text[LONGEST_TEXT];
    size_t length = (size_t)vsnprintf(text, sizeof text, format, arguments);
    if (length + strlen(file) + sizeof "#include \"\"\n" > sizeof text)
        return lbi_fail(LB_ERROR_COMPILE, "the settings for %s are too long", file);
    (void)stpcpy(stpcpy(stpcpy(text + length, "#include \""), file), "\"\n");
    return load(gpu, file, text, library);
}

lb_status lbi_gpu_kernel(const lbi_gpu_call *call, lbi_cu_kernel *kernel, const char *file,
                         const char *name, const char *format, ...)
{
    recipe wanted;
    va_list arguments;
    va_start(arguments, format);
    bool good = read_recipe(&wanted, file, format, arguments);
    va_end(arguments);
    if (!good)
        return lbi_fail(LB_ERROR_COMPILE,
                        "the settings for %s are too long, or not of %%d, %%u and %%s", file);

    lbi_gpu *gpu = call->gpu;
    uint64_t hash = lbi_hash_bytes(LBI_HASH_START, wanted.bytes, wanted.length);
    _Atomic(entry *) *bucket = &gpu->kernels[hash % LBI_GPU_BUCKETS];
    lbi_cu_library library = NULL;
    for (const entry *known = atomic_load(bucket); known; known = known->next) {
        if (known->length != wanted.length ||
            memcmp(known->bytes, wanted.bytes, wanted.length) != 0)
            continue;
        library = known->library;
        *kernel = known->kernel;
        if (strcmp(known->bytes + known->length, name) == 0)
            return LB_OK;
    }
    va_start(arguments, format);
    lb_status status = library ? LB_OK : write_and_load(gpu, &library, file, format, arguments);
    va_end(arguments);
    LBI_TRY(status);
    LBI_TRY(find(gpu, library, name, kernel));
    return remember(bucket, &wanted, name, library, *kernel);
}
