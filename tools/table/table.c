/* Selecting rows by name, type and mode. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "table/near.h"
#include "table/rows.h"

struct lb_table {
    lbi_rows rows;
    const lb_table_entry **entries; /* those of the selected rows */
    size_t count;
};

static bool is_called(const lb_table_entry *entry, const char *name)
{
    for (const char *const *alias = entry->aliases; *alias; alias++)
        if (strcmp(*alias, name) == 0)
            return true;
    return entry->name && strcmp(entry->name, name) == 0;
}

static bool is_kept(unsigned mask, unsigned value)
{
    return !mask || (mask >> value & 1);
}

/* Selects the rows of an operation, or of all if it is NULL. Returns whether any is kept. */
static bool select_rows(lb_table *table, const lb_table_options *options, const char *op,
                        unsigned types)
{
    bool any = false;
    for (lbi_row *row = table->rows.at; row < table->rows.at + table->rows.count; row++) {
        const lb_table_entry *key = row->entries;
        if ((op && strcmp(key->op, op) != 0) || !is_kept(types, key->type) ||
            !is_kept(options->types, key->type) || !is_kept(options->modes, key->mode))
            continue;
        if (!row->selected)
            for (size_t i = 0; i < row->count; i++)
                table->entries[table->count++] = &row->entries[i];
        row->selected = any = true;
    }
    return any;
}

/* Marks the functions called `name`. Returns their operation or NULL, and sets their types. */
static const char *match_functions(lb_table *table, const char *name, unsigned *types)
{
    const char *op = NULL;
    for (lbi_row *row = table->rows.at; row < table->rows.at + table->rows.count; row++)
        for (lb_table_entry *entry = row->entries; entry < row->entries + row->count; entry++)
            if (is_called(entry, name)) {
                entry->matched = 1;
                op = entry->op;
                *types |= 1U << entry->type;
            }
    return op;
}

static void offer_names(lbi_near *near, const lb_table_entry *entry)
{
    lbi_near_offer(near, entry->op);
    if (entry->name)
        lbi_near_offer(near, entry->name);
    for (const char *const *alias = entry->aliases; *alias; alias++)
        lbi_near_offer(near, *alias);
}

static lb_status unknown_name(const lb_table *table, const char *name)
{
    lbi_near near = {.wanted = name};
    for (const lbi_row *row = table->rows.at; row < table->rows.at + table->rows.count; row++)
        for (size_t i = 0; i < row->count; i++)
            offer_names(&near, &row->entries[i]);
    lbi_set_error("no operation or function is called '%.200s'; %s", name,
                  near.count ? "nearest:" : "'all' gives the whole table");
    for (size_t i = 0; i < near.count; i++)
        lbi_set_error("%s%s %s", lb_last_error(), i ? "," : "", near.names[i]);
    return LB_ERROR_ARGUMENT;
}

static lb_status select_name(lb_table *table, const lb_table_options *options, const char *name)
{
    if (!name)
        return lbi_fail(LB_ERROR_ARGUMENT, "lb_table_options.names holds a NULL");
    const char *op = NULL;
    unsigned types = 0;
    if (strcmp(name, "all") != 0) {
        op = lbi_rows_have(&table->rows, name) ? name : match_functions(table, name, &types);
        if (!op)
            return unknown_name(table, name);
    }
    if (!select_rows(table, options, op, types))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' has no row in that type and mode; leave them out to see what it has",
                        name);
    return LB_OK;
}

static lb_status fill(lb_table *table, const lb_table_options *options)
{
    lb_status status = lbi_rows_fill(&table->rows);
    if (status != LB_OK)
        return status;
    size_t most = 1;
    for (const lbi_row *row = table->rows.at; row < table->rows.at + table->rows.count; row++)
        most += row->count;
    table->entries = calloc(most, sizeof(const lb_table_entry *));
    if (!table->entries)
        return lbi_out_of_memory();
    if (options->name_count == 0)
        return select_name(table, options, "all");
    for (size_t i = 0; status == LB_OK && i < options->name_count; i++)
        status = select_name(table, options, options->names ? options->names[i] : NULL);
    return status;
}

lb_status lb_table_create(const lb_table_options *options, lb_table **table)
{
    *table = NULL;
    lb_table_options ours;
    lb_status status = lbi_sized_read(&ours, sizeof ours, options, "lb_table_options");
    if (status != LB_OK)
        return status;
    lb_table *made = calloc(1, sizeof *made);
    status = made ? fill(made, &ours) : lbi_out_of_memory();
    if (status == LB_OK)
        *table = made;
    else
        lb_table_destroy(made);
    return status;
}

void lb_table_destroy(lb_table *table)
{
    if (!table)
        return;
    free(table->rows.at);
    free(table->entries);
    free(table);
}

size_t lb_table_entry_count(const lb_table *table)
{
    return table->count;
}

lb_status lb_table_entry_at(const lb_table *table, size_t index, lb_table_entry *entry)
{
    if (index >= table->count)
        return lbi_fail(LB_ERROR_ARGUMENT, "there is no entry %zu in a table of %zu", index,
                        table->count);
    return lbi_sized_write(entry, table->entries[index], sizeof *entry, "lb_table_entry");
}
