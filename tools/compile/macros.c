#include "compile/macros.h"

#include <stdlib.h>

#include "base/error.h"

/* What a compiler or its command line defines. Each is undefined on every target but its own, and
 * those of liblastbit's own build on all. */
static const struct {
    const char *name;
    lb_target target;
    long defined;
} given[] = {
    {"__CUDACC__", LB_TARGET_CUDA, 1},
    {"__CUDACC_RTC__", LB_TARGET_CUDA, LBI_UNKNOWN},
    {"__CUDA_ARCH__", LB_TARGET_CUDA, LBI_UNKNOWN},
    {"__OPENCL_VERSION__", LB_TARGET_OPENCL, 1},
    {"__OPENCL_C_VERSION__", LB_TARGET_OPENCL, 1},
    {"LBI_ONLY_CHOSEN", LB_TARGET_C, 0},
    {"LBI_TABLES_IN_FUNCTIONS", LB_TARGET_C, 0},
    {"LBI_PATH", LB_TARGET_C, 0},
    {"LBI_SIMD", LB_TARGET_C, 0},
    {"LBI_DEFAULT_FP_MODES", LB_TARGET_C, 0},
};

static lbi_macro *noted(const lbi_macros *macros, lbi_span name)
{
    lbi_macro *macro = macros->first;
    while (macro && !lbi_span_equal(macro->name, name))
        macro = macro->next;
    return macro;
}

lbi_macro lbi_macros_find(const lbi_macros *macros, lbi_span name)
{
    lbi_macro unknown = {.name = name, .defined = LBI_UNKNOWN, .value = LBI_UNKNOWN};
    for (size_t i = 0; i < sizeof given / sizeof *given; i++) {
        if (lbi_span_is(name, given[i].name)) {
            unknown.defined = given[i].target == macros->target ? given[i].defined : 0;
            return unknown;
        }
    }
    const lbi_macro *macro = noted(macros, name);
    return macro ? *macro : unknown;
}

static long either(long a, long b)
{
    return a == b ? a : LBI_UNKNOWN;
}

lb_status lbi_macros_note(lbi_macros *macros, lbi_macro said, bool certain)
{
    lbi_span name = said.name;
    if (!lbi_take(&name, "LBI_"))
        return LB_OK;
    lbi_macro *macro = noted(macros, said.name);
    if (!macro) {
        macro = malloc(sizeof *macro);
        if (!macro)
            return lbi_out_of_memory();
        /* Only our headers give it a value. An earlier piece of them may have done so. */
        *macro = (lbi_macro){said.name, .defined = LBI_UNKNOWN, .value = 0, .next = macros->first};
        macros->first = macro;
    }
    macro->defined = certain ? said.defined : either(macro->defined, said.defined);
    macro->value = certain ? said.value : either(macro->value, said.value);
    return LB_OK;
}

void lbi_macros_free(lbi_macros *macros)
{
    while (macros->first) {
        lbi_macro *macro = macros->first;
        macros->first = macro->next;
        free(macro);
    }
}
