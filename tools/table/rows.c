#include "table/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const no_names[] = {NULL};

/* The other platforms' functions: catalog/vendors.tsv. */
static const lb_table_entry functions[] = {
#include "table/vendor_rows.inc"
};

#define FUNCTION_COUNT (sizeof functions / sizeof *functions)

/* Adds one platform's functions to the row, or else an entry without a name. */
static void add_platform(lbi_row *row, lb_platform platform)
{
    lb_table_entry blank = row->entries[0];
    blank.platform = platform;
    size_t start = row->count;
    for (size_t i = 0; i < FUNCTION_COUNT && row->count - start < LBI_MOST_PER_PLATFORM; i++) {
        const lb_table_entry *function = &functions[i];
        if (function->platform == platform && function->type == blank.type &&
            function->mode == blank.mode && strcmp(function->op, blank.op) == 0)
            row->entries[row->count++] = *function;
    }
    if (row->count == start)
        row->entries[row->count++] = blank;
}

static bool has_function(const lbi_row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (row->entries[i].name)
            return true;
    return false;
}

/* In f64, or else in f32, on each kind of device. NULL where fast mode is exact on all. */
static const char *fast_bound(const char *op, lb_type type)
{
    static const char *const bounds[][2] = {
#include "table/fast_bounds.inc"
    };
    size_t length = strlen(op);
    for (size_t i = 0; i < sizeof bounds / sizeof *bounds; i++)
        if (strncmp(bounds[i][0], op, length) == 0 &&
            strcmp(bounds[i][0] + length, type == LB_F64 ? "_f64" : "") == 0)
            return bounds[i][1];
    return NULL;
}

/* Fills in lastbit's entry, if the library has the function. */
static void describe_own(lb_table_entry *own, const lb_op *op)
{
    own->name = lb_op_function_name(op, own->type, own->mode);
    if (!own->name)
        return;
    bool narrowed = lb_type_size(own->type) == 2;
    const char *fast = fast_bound(own->op, own->type);
    if (own->mode == LB_VENDOR) {
        own->bound = narrowed ? "the platform's own in f32, rounded again" : "the platform's own";
    } else if (own->mode == LB_FAST && fast) {
        own->bound = narrowed ? "0.5 ULP more than the error in f32" : fast;
    } else {
        own->bound = "correctly rounded";
        own->ulp = 0.5;
        own->ulp_from = LB_ULP_FROM_EXACT;
    }
}

/* Adds the row that `blank` names, unless no platform has a function for it. */
static lb_status add_row(lbi_rows *rows, const lb_op *op, lb_table_entry blank)
{
    lbi_row *more = realloc(rows->at, (rows->count + 1) * sizeof *more);
    if (!more)
        return lbi_out_of_memory();
    rows->at = more;
    lbi_row *row = &more[rows->count];
    *row = (lbi_row){.count = 1};
    row->entries[0] = blank;
    for (lb_platform platform = LB_PLATFORM_NVIDIA; lb_platform_name(platform); platform++)
        add_platform(row, platform);
    if (op)
        describe_own(&row->entries[0], op);
    rows->count += has_function(row);
    return LB_OK;
}

/* `op` is NULL for an operation that only other platforms have. */
static lb_status add_operation(lbi_rows *rows, const char *name, const lb_op *op)
{
    lb_status status = LB_OK;
    lb_table_entry blank = {.op = name, .aliases = no_names};
    for (blank.type = 0; lb_type_name(blank.type); blank.type++)
        for (blank.mode = 0; status == LB_OK && lb_mode_name(blank.mode); blank.mode++)
            status = add_row(rows, op, blank);
    return status;
}

bool lbi_rows_have(const lbi_rows *rows, const char *name)
{
    for (size_t i = 0; i < rows->count; i++)
        if (strcmp(rows->at[i].entries[0].op, name) == 0)
            return true;
    return false;
}

lb_status lbi_rows_fill(lbi_rows *rows)
{
    lb_status status = LB_OK;
    for (size_t i = 0; status == LB_OK && lb_op_at(i); i++)
        status = add_operation(rows, lb_op_name(lb_op_at(i)), lb_op_at(i));
    for (size_t i = 0; status == LB_OK && lb_conversion_at(i); i++)
        status = add_operation(rows, lb_op_name(lb_conversion_at(i)), lb_conversion_at(i));
    for (size_t i = 0; status == LB_OK && i < FUNCTION_COUNT; i++)
        if (!lbi_rows_have(rows, functions[i].op))
            status = add_operation(rows, functions[i].op, NULL);
    return status;
}
