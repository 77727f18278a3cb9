/* The table for programs: as CSV, and as JSON. */
#include <stdio.h>
#include <string.h>

#include "shared/output.h"
#include "table/output.h"

static const char *ulp_from_name(lb_ulp_from from)
{
    if (from == LB_ULP_FROM_NONE)
        return NULL;
    return from == LB_ULP_FROM_EXACT ? "exact" : "rounded";
}

/* Quoted as RFC 4180 asks, and followed by a comma. */
static void print_field(const char *text)
{
    const char *quote = text && strpbrk(text, ",\"\r\n") ? "\"" : "";
    fputs(quote, stdout);
    for (; text && *text; text++)
        printf("%s%c", *text == '"' ? "\"" : "", *text);
    printf("%s,", quote);
}

cli_exit cli_table_print_csv(const lb_table_entry *entries, size_t count)
{
    puts("op,type,mode,platform,name,aliases,bound,ulp,ulp_from");
    for (const lb_table_entry *entry = entries; entry < entries + count; entry++) {
        printf("%s,%s,%s,%s,", entry->op, lb_type_name(entry->type), lb_mode_name(entry->mode),
               lb_platform_name(entry->platform));
        print_field(entry->name);
        /* Aliases are identifiers, which need no quotes. */
        for (const char *const *alias = entry->aliases; *alias; alias++)
            printf("%s%s", alias == entry->aliases ? "" : " ", *alias);
        putchar(',');
        print_field(entry->bound);
        if (entry->ulp_from == LB_ULP_FROM_NONE)
            puts(",");
        else
            printf("%g,%s\n", entry->ulp, ulp_from_name(entry->ulp_from));
    }
    return CLI_FINE;
}

static json_t *json_function(const lb_table_entry *entry)
{
    const char *from = ulp_from_name(entry->ulp_from);
    return json_pack("{s:s, s:o, s:s?, s:o, s:s?, s:b}", "name", entry->name, "aliases",
                     lbi_json_texts(entry->aliases), "bound", entry->bound, "ulp",
                     from ? json_real(entry->ulp) : json_null(), "ulp_from", from, "matched",
                     entry->matched);
}

/* The row that starts at `first`. */
static json_t *json_row(const lb_table_entry *first, const lb_table_entry *end)
{
    json_t *platforms = json_object();
    for (lb_platform platform = 0; lb_platform_name(platform); platform++)
        json_object_set_new(platforms, lb_platform_name(platform), json_array());
    const lb_table_entry *entry = first;
    do {
        if (entry->name)
            json_array_append_new(json_object_get(platforms, lb_platform_name(entry->platform)),
                                  json_function(entry));
    } while (++entry < end && entry->platform != LB_PLATFORM_LASTBIT);
    return json_pack("{s:s, s:s, s:s, s:o}", "op", first->op, "type", lb_type_name(first->type),
                     "mode", lb_mode_name(first->mode), "platforms", platforms);
}

cli_exit cli_table_print_json(const lb_table_entry *entries, size_t count)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < count; i++)
        if (entries[i].platform == LB_PLATFORM_LASTBIT)
            json_array_append_new(rows, json_row(&entries[i], entries + count));
    return cli_print_json(json_pack("{s:o}", "rows", rows));
}
