/* Finding NVRTC. */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/library.h"
#include "compile/nvrtc.h"

/* From 11.2 on they share one name, and list their architectures. */
#define OLDEST_MAJOR 11

#define BIND(name) {#name, offsetof(lbi_nvrtc, name)},
/* clang-format off */
static const lbi_binding bindings[] = {
    BIND(nvrtcVersion) BIND(nvrtcGetErrorString)
    BIND(nvrtcGetNumSupportedArchs) BIND(nvrtcGetSupportedArchs)
    BIND(nvrtcCreateProgram) BIND(nvrtcDestroyProgram) BIND(nvrtcCompileProgram)
    BIND(nvrtcGetProgramLogSize) BIND(nvrtcGetProgramLog)
    BIND(nvrtcGetCUBINSize) BIND(nvrtcGetCUBIN) BIND(nvrtcGetPTXSize) BIND(nvrtcGetPTX)
    {NULL, 0}};
/* clang-format on */

static void *open_library(const char *path)
{
    return dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

/* Tries the loader's own path, then each toolkit. */
static void *search(const char *name)
{
    const char *roots[] = {getenv("CUDA_HOME"), getenv("CUDA_PATH"), getenv("CONDA_PREFIX"),
                           "/usr/local/cuda", "/opt/cuda"};
    const char *folders[] = {"lib64", "lib"};
    void *library = open_library(name);
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++)
        for (size_t j = 0; j < sizeof folders / sizeof *folders && roots[i] && !library; j++) {
            char path[PATH_MAX];
            (void)snprintf(path, sizeof path, "%s/%s/%s", roots[i], folders[j], name);
            library = open_library(path);
        }
    return library;
}

static lb_status find_library(int driver_major, void **library)
{
    const char *chosen = getenv("LASTBIT_NVRTC");
    if (chosen && *chosen) {
        *library = open_library(chosen);
        if (!*library)
            return lbi_fail(LB_ERROR_DEVICE,
                            "cannot open LASTBIT_NVRTC (%s); set it to the path of libnvrtc.so, or "
                            "unset it",
                            dlerror());
        return LB_OK;
    }
    for (int major = driver_major; major >= OLDEST_MAJOR; major--) {
        char name[32];
        (void)snprintf(name, sizeof name, "libnvrtc.so.%d%s", major,
                       major == OLDEST_MAJOR ? ".2" : "");
        *library = search(name);
        if (*library)
            return LB_OK;
    }
    return lbi_fail(LB_ERROR_DEVICE,
                    "CUDA's compiler library, libnvrtc.so.%d or older, was not found; install the "
                    "CUDA toolkit, or set LASTBIT_NVRTC to the library's path",
                    driver_major);
}

/* NVRTC opens this companion by name alone, which fails in a folder off the loader's path unless
 * it is already loaded. If it is missing, the first compilation says so. */
static void preload_builtins(const lbi_nvrtc *nvrtc)
{
    const char *own = lbi_library_path(nvrtc->library);
    const char *slash = own ? strrchr(own, '/') : NULL;
    if (!slash)
        return;
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%.*slibnvrtc-builtins.so.%d.%d", (int)(slash + 1 - own), own,
                   nvrtc->major, nvrtc->minor);
    (void)open_library(path);
}

static lb_status bind_library(lbi_nvrtc *nvrtc)
{
    const char *missing = lbi_library_bind(nvrtc->library, bindings, nvrtc);
    if (missing)
        return lbi_fail(LB_ERROR_DEVICE,
                        "the library opened as NVRTC lacks %s; set LASTBIT_NVRTC to the "
                        "libnvrtc.so of CUDA 11.2 or later",
                        missing);
    (void)nvrtc->nvrtcVersion(&nvrtc->major, &nvrtc->minor);
    (void)snprintf(nvrtc->name, sizeof nvrtc->name, "NVRTC %d.%d", nvrtc->major, nvrtc->minor);
    preload_builtins(nvrtc);
    return LB_OK;
}

lb_status lbi_nvrtc_open(lbi_nvrtc *nvrtc, int driver_major)
{
    *nvrtc = (lbi_nvrtc){0};
    lb_status status = find_library(driver_major, &nvrtc->library);
    return status == LB_OK ? bind_library(nvrtc) : status;
}

lb_status lbi_nvrtc_open_path(lbi_nvrtc *nvrtc, const char *path)
{
    *nvrtc = (lbi_nvrtc){.library = open_library(path)};
    if (!nvrtc->library)
        return lbi_fail(LB_ERROR_DEVICE, "cannot open NVRTC (%s); give the path of libnvrtc.so",
                        dlerror());
    return bind_library(nvrtc);
}
