/* What LLVM IR says outside its functions, mostly after them: attributes, flags and source lines. A
 * first pass over the file collects it. */
#ifndef LBI_SCAN_IR_MODULE_H
#define LBI_SCAN_IR_MODULE_H

#include "scan/report.h"

/* The spellings of the attributes that matter, or NULL. */
typedef struct lbi_attributes {
    const char *fast_math, *flush;
    bool missing; /* it names a group that the module lacks */
} lbi_attributes;

/* What libdevice asks the compiler through __nvvm_reflect. */
typedef enum lbi_reflection {
    LBI_REFLECT_UNKNOWN,
    LBI_REFLECT_FLUSH,
    LBI_REFLECT_PRECISE_ROOT,
    LBI_REFLECT_PRECISE_DIVISION,
    LBI_REFLECT_COUNT
} lbi_reflection;

/* Starts zeroed. */
typedef struct lbi_ir_module {
    struct lbi_metadata *metadata; /* by number */
    size_t metadata_room;
    struct lbi_ir_source *sources;
    size_t source_room, source_count;
    lbi_map groups;    /* of attributes */
    lbi_map questions; /* from a global string to its lbi_reflection */
    bool answers[LBI_REFLECT_COUNT];
    bool foreign; /* its inline assembly is not PTX */
    bool amd, spir;
    char *text;
    size_t text_room;
} lbi_ir_module;

/* Whether a line defines a global variable or constant. */
bool lbi_ir_defines_data(lbi_span line);

void lbi_ir_module_read(lbi_ir_module *module, lbi_report *report, int file);
void lbi_ir_module_free(lbi_ir_module *module);

/* Those in a function's heading, and in the groups that it names. */
lbi_attributes lbi_ir_attributes(const lbi_ir_module *module, lbi_span heading);

/* The innermost place of a location that is in no library, if it has one. */
lbi_place lbi_ir_place(const lbi_ir_module *module, uint32_t number);

#endif
