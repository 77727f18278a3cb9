/* The options that choose the code under test. */
#ifndef LBI_CLI_SHARED_IMPL_H
#define LBI_CLI_SHARED_IMPL_H

#include "command.h"
#include "report/parts/code.h"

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

/* Whether it can stand for only one operation. */
bool cli_impl_is_single(const lb_kernel_options *code);

/* Refuses headers that no expression calls. */
cli_exit cli_impl_vet_includes(const lb_kernel_options *code);

#endif
