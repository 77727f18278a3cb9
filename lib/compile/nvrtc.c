/* Compiling with NVRTC. */
#include "compile/nvrtc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/words.h"

#define MOST_ARCHITECTURES 128

static lb_status create_program(const lbi_nvrtc *nvrtc, const lbi_source *source, void **program)
{
    size_t ours = lbi_count_files(lbi_lastbit_headers);
    size_t count = ours + lbi_count_files(source->headers);
    const char **names = calloc(2 * count + 1, sizeof *names);
    if (!names)
        return lbi_out_of_memory();
    const char **texts = names + count;
    for (size_t i = 0; i < count; i++) {
        const lbi_text_file *file = i < ours ? &lbi_lastbit_headers[i] : &source->headers[i - ours];
        names[i] = file->name;
        texts[i] = file->text;
    }
    int result =
        nvrtc->nvrtcCreateProgram(program, source->text, "kernel.cu", (int)count, texts, names);
    free(names);
    if (result)
        return lbi_fail(LB_ERROR_DEVICE, "%s cannot start on %s: %s", nvrtc->name, source->what,
                        nvrtc->nvrtcGetErrorString(result));
    return LB_OK;
}

/* The number in a name such as sm_90a. */
static long number_of(const char *device)
{
    return strtol(device + strlen("sm_"), NULL, 10);
}

/* `architecture` is the device's own, or stands in for it. */
static lbi_words list_options(const lbi_nvrtc *nvrtc, const char *device, const char *architecture,
                              const lbi_source *source)
{
    char target[64];
    (void)snprintf(target, sizeof target, "--gpu-architecture=%s", architecture);
    lbi_words options = {0};
    lbi_words_add(&options, target);
    /* For kernel/target/cuda.h. A name such as sm_100f is that of a family, not of a device. */
    if (!strchr(device, 'f')) {
        (void)snprintf(target, sizeof target, "-DLBI_DEVICE_ARCH=%ld0", number_of(device));
        lbi_words_add(&options, target);
    }
    if (source->count_spills)
        lbi_words_add(&options, "--ptxas-options=-v");
    /* NVRTC caches from 12.9 on, and 13.0 serves code that was built under another
     * --use_fast_math or -ftz (tests/check/test_gpu.py). */
    if (nvrtc->major * 100 + nvrtc->minor >= 1209)
        lbi_words_add(&options, "--no-cache");
    /* Before 12.0 the default is C++14, which has no hexadecimal floats. */
    if (nvrtc->major < 12 && !(source->flags && strstr(source->flags, "-std")))
        lbi_words_add(&options, "--std=c++17");
    if (source->plain_c)
        lbi_words_add(&options, "--device-as-default-execution-space");
    if (source->strict)
        lbi_words_split(&options, "--fmad=false --ftz=false --prec-div=true --prec-sqrt=true");
    lbi_words_split(&options, source->flags);
    return options;
}

/* One of NVRTC's outputs, with a terminator added. NULL if it is empty or cannot be had. */
static char *fetch(void *program, int (*get_size)(void *, size_t *), int (*get)(void *, char *))
{
    size_t size = 0;
    char *bytes = get_size(program, &size) == 0 && size ? calloc(size + 1, 1) : NULL;
    if (bytes && get(program, bytes) != 0) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

static lb_status compile(const lbi_nvrtc *nvrtc, void *program, const lbi_words *options,
                         const lbi_source *source, bool as_ptx, lbi_cubin *cubin)
{
    int result = nvrtc->nvrtcCompileProgram(program, (int)options->count,
                                            (const char *const *)options->items);
    cubin->log = fetch(program, nvrtc->nvrtcGetProgramLogSize, nvrtc->nvrtcGetProgramLog);
    if (result) {
        lbi_set_compile_error(source, nvrtc->name,
                              lbi_is_blank(cubin->log) ? nvrtc->nvrtcGetErrorString(result)
                                                       : cubin->log);
        return LB_ERROR_COMPILE;
    }
    cubin->image = as_ptx ? fetch(program, nvrtc->nvrtcGetPTXSize, nvrtc->nvrtcGetPTX)
                          : fetch(program, nvrtc->nvrtcGetCUBINSize, nvrtc->nvrtcGetCUBIN);
    if (!cubin->image ||
        (as_ptx ? nvrtc->nvrtcGetPTXSize : nvrtc->nvrtcGetCUBINSize)(program, &cubin->size) != 0)
        return lbi_fail(LB_ERROR_COMPILE,
                        "%s made no machine code of %s; drop any flag that chooses an architecture "
                        "or another kind of output",
                        nvrtc->name, source->what);
    return LB_OK;
}

static lb_status build(const lbi_nvrtc *nvrtc, const char *device, const char *architecture,
                       const lbi_source *source, bool as_ptx, lbi_cubin *cubin)
{
    *cubin = (lbi_cubin){0};
    void *program = NULL;
    lb_status status = create_program(nvrtc, source, &program);
    if (status != LB_OK)
        return status;
    lbi_words options = list_options(nvrtc, device, architecture, source);
    status = options.failed ? lbi_out_of_memory()
                            : compile(nvrtc, program, &options, source, as_ptx, cubin);
    lbi_words_free(&options);
    (void)nvrtc->nvrtcDestroyProgram(&program);
    return status;
}

/* The newest architecture that NVRTC knows and that is older than `architecture`, such as 101 for
 * sm_103. 0 where NVRTC knows that one itself, or none before it. */
static int stand_in(const lbi_nvrtc *nvrtc, const char *architecture)
{
    int known[MOST_ARCHITECTURES];
    int count = 0;
    if (nvrtc->nvrtcGetNumSupportedArchs(&count) || count > MOST_ARCHITECTURES ||
        nvrtc->nvrtcGetSupportedArchs(known))
        return 0;
    long wanted = number_of(architecture);
    int newest = 0;
    for (int i = 0; i < count; i++)
        if (known[i] <= wanted && known[i] > newest)
            newest = known[i];
    return newest == wanted ? 0 : newest;
}

static lb_status build_ptx(const lbi_nvrtc *nvrtc, const char *device, const lbi_source *source,
                           lbi_cubin *made)
{
    char virtual[32];
    int older = stand_in(nvrtc, device);
    if (older)
        (void)snprintf(virtual, sizeof virtual, "compute_%d", older);
    else
        (void)snprintf(virtual, sizeof virtual, "compute_%s", device + strlen("sm_"));
    return build(nvrtc, device, virtual, source, true, made);
}

lb_status lbi_nvrtc_compile(const lbi_nvrtc *nvrtc, const char *architecture,
                            const lbi_source *source, lbi_cubin *cubin)
{
    return stand_in(nvrtc, architecture)
               ? build_ptx(nvrtc, architecture, source, cubin)
               : build(nvrtc, architecture, architecture, source, false, cubin);
}

lb_status lbi_nvrtc_ptx(const lbi_nvrtc *nvrtc, const char *architecture, const lbi_source *source,
                        char **ptx)
{
    lbi_cubin made;
    lb_status status = build_ptx(nvrtc, architecture, source, &made);
    free(made.log);
    *ptx = made.image;
    return status;
}

void lbi_cubin_free(lbi_cubin *cubin)
{
    free(cubin->image);
    free(cubin->log);
    *cubin = (lbi_cubin){0};
}

/* The driver knows only the whole frame. ptxas prints, under the heading sought here:
 *     32 bytes stack frame, 8 bytes spill stores, 8 bytes spill loads */
int lbi_cubin_spill_bytes(const lbi_cubin *cubin, const char *kernel)
{
    static const char before[] = "bytes stack frame,";
    char heading[256];
    (void)snprintf(heading, sizeof heading, "Function properties for %s\n", kernel);
    const char *entry = cubin->log ? strstr(cubin->log, heading) : NULL;
    const char *figure = entry ? strstr(entry, before) : NULL;
    return figure ? (int)strtol(figure + strlen(before), NULL, 10) : -1;
}
