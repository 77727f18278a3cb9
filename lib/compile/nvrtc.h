/* NVIDIA's run-time compiler. It needs neither a GPU nor a driver. */
#ifndef LBI_COMPILE_NVRTC_H
#define LBI_COMPILE_NVRTC_H

#include <stddef.h>

#include <lastbit/status.h>

#include "compile/source.h"

/* The newest major version of CUDA that this code was checked against. */
#define LBI_CUDA_MAJOR 13

/* Programs are opaque pointers, and results are zero for success. */
typedef struct lbi_nvrtc {
    void *library;
    int major, minor;
    char name[32]; /* "NVRTC 13.0" */
    int (*nvrtcVersion)(int *major, int *minor);
    int (*nvrtcGetNumSupportedArchs)(int *count);
    int (*nvrtcGetSupportedArchs)(int *numbers);
    const char *(*nvrtcGetErrorString)(int result);
    int (*nvrtcCreateProgram)(void **program, const char *text, const char *name, int header_count,
                              const char *const *header_texts, const char *const *header_names);
    int (*nvrtcDestroyProgram)(void **program);
    int (*nvrtcCompileProgram)(void *program, int option_count, const char *const *options);
    int (*nvrtcGetProgramLogSize)(void *program, size_t *size);
    int (*nvrtcGetProgramLog)(void *program, char *log);
    int (*nvrtcGetCUBINSize)(void *program, size_t *size);
    int (*nvrtcGetCUBIN)(void *program, char *cubin);
    int (*nvrtcGetPTXSize)(void *program, size_t *size);
    int (*nvrtcGetPTX)(void *program, char *ptx);
} lbi_nvrtc;

typedef struct lbi_cubin {
    char *image;
    size_t size;
    char *log;
} lbi_cubin;

/* Opens $LASTBIT_NVRTC, or else the newest NVRTC whose code a driver for CUDA `driver_major` can
 * load. The library stays loaded, so there is nothing to close. */
lb_status lbi_nvrtc_open(lbi_nvrtc *nvrtc, int driver_major);
lb_status lbi_nvrtc_open_path(lbi_nvrtc *nvrtc, const char *path);

/* Compiles for an architecture such as "sm_90". For one that this NVRTC is too old to know, the
 * image is the newest PTX that suits it, which the driver compiles. Free `cubin` whatever the
 * status. */
lb_status lbi_nvrtc_compile(const lbi_nvrtc *nvrtc, const char *architecture,
                            const lbi_source *source, lbi_cubin *cubin);
void lbi_cubin_free(lbi_cubin *cubin);

/* The same as far as PTX. Sets *ptx, which the caller frees. */
lb_status lbi_nvrtc_ptx(const lbi_nvrtc *nvrtc, const char *architecture, const lbi_source *source,
                        char **ptx);

/* The bytes that a kernel's own body spills, or -1 unless it was built with `count_spills`. */
int lbi_cubin_spill_bytes(const lbi_cubin *cubin, const char *kernel);

#endif
