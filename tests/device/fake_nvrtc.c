/* NVRTC's interface over $CC, which must compile C++. The "cubin" is the digest of a plugin. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "device/cpu/cc.h"

#define MARK "LBI_KERNEL void "

typedef struct program {
    char *text;
    lbi_text_file *headers; /* borrowed: lastbit's are all static */
    lbi_plugin plugin;
    const char *log;
} program;

int nvrtcVersion(int *major, int *minor)
{
    *major = 13;
    *minor = 0;
    return 0;
}

int nvrtcGetNumSupportedArchs(int *count)
{
    *count = 1;
    return 0;
}

int nvrtcGetSupportedArchs(int *numbers)
{
    *numbers = 90;
    return 0;
}

const char *nvrtcGetErrorString(int result)
{
    return result ? "a fake failure" : "no failure";
}

static char *add_exports(const char *text)
{
    char *whole = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&whole, &size);
    fprintf(stream, "#include \"%s\"\n%s\n", PRELUDE, text);
    for (const char *name = strstr(text, MARK); name; name = strstr(name, MARK)) {
        name += strlen(MARK);
        fprintf(stream, "EXPORT(%.*s)\n", (int)strcspn(name, "("), name);
    }
    fclose(stream);
    return whole;
}

int nvrtcCreateProgram(program **made, const char *text, const char *name, int header_count,
                       const char *const *header_texts, const char *const *header_names)
{
    (void)name;
    program *self = calloc(1, sizeof *self);
    self->text = add_exports(text);
    self->headers = calloc((size_t)header_count + 1, sizeof *self->headers);
    for (int i = 0; i < header_count; i++)
        self->headers[i] = (lbi_text_file){header_names[i], header_texts[i]};
    *made = self;
    return 0;
}

int nvrtcDestroyProgram(program **self)
{
    free((*self)->text);
    free((*self)->headers);
    free(*self);
    return 0;
}

int nvrtcCompileProgram(program *self, int option_count, const char *const *options)
{
    (void)option_count;
    (void)options;
    lbi_source source = {
        .what = "the fake", .text = self->text, .flags = "-O1 -w", .headers = self->headers};
    bool failed = lbi_cc_build(&source, &self->plugin) != LB_OK;
    self->log = failed ? lb_last_error() : "";
    return failed;
}

int nvrtcGetProgramLogSize(program *self, size_t *size)
{
    *size = strlen(self->log) + 1;
    return 0;
}

int nvrtcGetProgramLog(program *self, char *log)
{
    memcpy(log, self->log, strlen(self->log) + 1);
    return 0;
}

int nvrtcGetCUBINSize(program *self, size_t *size)
{
    *size = sizeof self->plugin.digest;
    return 0;
}

/* The thread that fetches a cubin loads it next. */
extern _Thread_local void *fake_latest_library;

int nvrtcGetCUBIN(program *self, char *cubin)
{
    fake_latest_library = self->plugin.library;
    memcpy(cubin, &self->plugin.digest, sizeof self->plugin.digest);
    return 0;
}

int nvrtcGetPTXSize(program *self, size_t *size)
{
    (void)self;
    *size = 0;
    return 1;
}

int nvrtcGetPTX(program *self, char *ptx)
{
    (void)self;
    *ptx = '\0';
    return 1;
}
