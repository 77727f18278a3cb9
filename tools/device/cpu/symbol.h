/* A scalar function in a shared library, as the code under test. */
#ifndef LBI_DEVICE_CPU_SYMBOL_H
#define LBI_DEVICE_CPU_SYMBOL_H

#include <fenv.h>

#include <lastbit/tools/device.h>

#include "base/library.h"

typedef struct lbi_symbol {
    lbi_any_function function;
    fenv_t modes; /* as loading its library left them */
    uint64_t digest;
    lb_type type;
    int arity;
} lbi_symbol;

/* Finds `options->library`, which then stays loaded. `label` says which file that was. */
lb_status lbi_symbol_open(lbi_symbol *symbol, const lb_kernel_options *options, char *label,
                          size_t label_size);

/* `out` may be an operand. */
void lbi_symbol_map(const lbi_symbol *symbol, size_t n, const void *const *operands, void *out);

#endif
