/* The options that choose the code under test, and how reports give them back. */
#ifndef LBI_CLI_SHARED_IMPL_H
#define LBI_CLI_SHARED_IMPL_H

#include <jansson.h>
#include <stdio.h>

#include "command.h"

/* NULL, or the value of --timeout. */
extern const char *cli_timeout;

/* A flag that was lost would change the verdict. */
#define CLI_FLAGS_ONCE "give all the flags in one quoted value"

/* The rows for these go to the members that lb_kernel_options has for them. */
/* clang-format off */
#define CLI_CODE_OPTIONS(target)                                                                   \
    {.name = "include", .value = "FILE", .list = &(target).includes,                               \
     .help = "a header of yours for the expression; may be repeated"},                             \
    {.name = "lib", .value = "LIB:SYMBOL", .text = &(target).library,                              \
     .help = "a shared library's function to run instead, such as libm.so.6:expf"},                \
    {.name = "timeout", .value = "SECONDS", .text = &cli_timeout,                                  \
     .help = "call it a hang after so long without progress (default 20; 0: never)"}

#define CLI_IMPL_OPTIONS(target)                                                                   \
    {.name = "impl", .value = "CODE", .text = &(target).impl,                                      \
     .help = "an expression in x, y and z to run instead of lastbit, or 'native'"},                \
    {.name = "flags", .value = "FLAGS", .text = &(target).flags, .once = CLI_FLAGS_ONCE,           \
     .help = "flags for the device's compiler"},                                                   \
    CLI_CODE_OPTIONS(target)

#define CLI_CODE_OF(source)                                                                        \
    {.size = sizeof(lb_kernel_options), .impl = (source).impl, .flags = (source).flags,            \
     .includes = (source).includes, .library = (source).library}
/* clang-format on */

/* The expression, the library's function, or "lastbit". */
const char *cli_impl_name(const lb_kernel_options *code);

/* Whether it can stand for only one operation. */
bool cli_impl_is_single(const lb_kernel_options *code);

/* Refuses headers that no expression calls. */
cli_exit cli_impl_vet_includes(const lb_kernel_options *code);

json_t *cli_json_includes(const char *const *includes);

/* Parts of a shell command. The first writes nothing if `text` is NULL. */
void cli_write_quoted(FILE *out, const char *option, const char *text);
void cli_write_eval(FILE *out, const lb_kernel_options *kernel, const uint64_t operands[3]);
void cli_write_impl(FILE *out, const lb_kernel_options *kernel, const char *device);

#endif
