/* The catalogue's rows, for the rest of the tools library. */
#ifndef LBI_BASE_CATALOG_H
#define LBI_BASE_CATALOG_H

#include <stdbool.h>

#include <lastbit/tools/catalog.h>

#define LBI_TYPES 4
#define LBI_MODES 3

struct lb_op {
    const char *name;
    int arity;
    const char *summary;
    const char *group;
    double ordinary[3][2]; /* each operand's usual range, for the benchmark */
    bool transcendental;
    bool converts;
    lb_type result; /* of a conversion */
    /* The scalar functions' names, by type and mode; NULL where there is none. */
    const char *functions[LBI_TYPES][LBI_MODES];
    /* Each platform's own f32 function, as an expression in x, y and z. NULL for a conversion. */
    const char *native_c;
    const char *native_cuda;
    const char *native_opencl;
    /* Those three in doubles, whether or not lastbit has the operation in f64. */
    const char *native_f64[3];
};

/* The operation's place in the catalogue, which is also its place in LBI_OPS. The conversions
 * follow. */
size_t lbi_op_index(const lb_op *op);

/* Finds `name` among the names that `name_at` gives; the failure lists them. */
lb_status lbi_find_name(const char *kind, const char *(*name_at)(size_t), const char *name,
                        size_t *index);

#endif
