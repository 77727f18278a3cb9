/* The table for people: as text, and as Markdown. */
#include <stdio.h>
#include <string.h>

#include "table/output.h"

#define NAMES_WIDTH 34
#define BOUND_COLUMN (12 + NAMES_WIDTH)
#define LINE_WIDTH 100

static const char legend[] =
    "Bounds are as documented, not measured. ULP: distance from the exact value. Steps: distance\n"
    "from the correctly rounded result. Intel's ha and la are its accuracy tiers. In lastbit's "
    "fast\n"
    "bounds, r is the exact result, z is |log2 |r||, and a term without a unit is absolute.\n";

static const char *absence(const lb_table_entry *entry)
{
    return entry->platform == LB_PLATFORM_LASTBIT ? "not yet" : "-";
}

static const char *bound(const lb_table_entry *entry)
{
    return entry->bound ? entry->bound : "none documented";
}

/* Returns how many characters it printed. */
static int print_names(const lb_table_entry *entry, const char *quote)
{
    int used = printf("%s%s%s", quote, entry->name, quote);
    for (const char *const *alias = entry->aliases; *alias; alias++)
        used += printf(", %s%s%s", quote, *alias, quote);
    return used;
}

/* A long one gets a line for each of its parts. */
static void print_bound(const char *text)
{
    bool fits = strlen(text) <= LINE_WIDTH - BOUND_COLUMN;
    for (const char *end = NULL; !fits && (end = strstr(text, "; ")); text = end + 2)
        printf("%.*s\n%*s", (int)(end - text), text, BOUND_COLUMN, "");
    puts(text);
}

cli_exit cli_table_print_text(const lb_table_entry *entries, size_t count)
{
    for (const lb_table_entry *entry = entries; entry < entries + count; entry++) {
        if (entry->platform == LB_PLATFORM_LASTBIT)
            printf("%s%s %s %s\n", entry == entries ? "" : "\n", entry->op,
                   lb_type_name(entry->type), lb_mode_name(entry->mode));
        printf("%c %-8s ", entry->matched ? '>' : ' ', lb_platform_title(entry->platform));
        if (entry->name) {
            int used = print_names(entry, "");
            printf("%*s ", used < NAMES_WIDTH ? NAMES_WIDTH - used : 0, "");
            print_bound(bound(entry));
        } else {
            puts(absence(entry));
        }
    }
    printf("\n%s", legend);
    return CLI_FINE;
}

static void print_markdown_head(void)
{
    printf("| Operation | Type | Mode |");
    for (lb_platform platform = 0; lb_platform_title(platform); platform++)
        printf(" %s |", lb_platform_title(platform));
    printf("\n|---|---|---|");
    for (lb_platform platform = 0; lb_platform_title(platform); platform++)
        printf("---|");
    putchar('\n');
}

static void print_markdown_entry(const lb_table_entry *entry)
{
    if (!entry->name) {
        fputs(absence(entry), stdout);
        return;
    }
    print_names(entry, "`");
    fputs(": ", stdout);
    for (const char *at = bound(entry); *at; at++)
        printf("%s%c", strchr("|*_", *at) ? "\\" : "", *at);
}

cli_exit cli_table_print_markdown(const lb_table_entry *entries, size_t count)
{
    print_markdown_head();
    for (size_t i = 0; i < count; i++) {
        const lb_table_entry *entry = &entries[i];
        if (entry->platform == LB_PLATFORM_LASTBIT)
            printf("%s| %s | %s | %s | ", i ? " |\n" : "", entry->op, lb_type_name(entry->type),
                   lb_mode_name(entry->mode));
        else
            fputs(i && entry->platform == entry[-1].platform ? "<br>" : " | ", stdout);
        print_markdown_entry(entry);
    }
    printf(" |\n\n%s", legend);
    return CLI_FINE;
}
