#include "sweep/bound_file.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/embedded.h"
#include "base/error.h"

extern const lbi_text_file lbi_bound_texts[];

/* An unused column reads as zero, which is what an absent operand is. */
static bool parse(char *text, locale_t plain, lbi_bound *bound)
{
    double *const columns[] = {&bound->x_low, &bound->x_high, &bound->y_low,    &bound->y_high,
                               &bound->ulp,   &bound->growth, &bound->absolute, &bound->square};
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
        if (*text != '\t')
            return false;
        *columns[i] = strtod_l(text + 1, &text, plain);
        text += *text == '-';
    }
    return *text == '\n';
}

/* The tab before the row's first number, or NULL. */
static char *find_row(const char *op, lbi_encoding type, const char *target)
{
    char key[64];
    int length =
        snprintf(key, sizeof key, "\n%s%s\t%s\t", op, type == LBI_AS_F64 ? "_f64" : "", target);
    char *row = strstr(lbi_embedded_text(lbi_bound_texts, "fast.tsv"), key);
    return row ? row + length - 1 : NULL;
}

lb_status lbi_bound_load(const char *op, lbi_encoding type, const char *target, lbi_bound *bound,
                         bool *found)
{
    char *row = find_row(op, type, target);
    row = row ? row : find_row(op, type, "any");
    *found = row != NULL;
    if (!row)
        return LB_OK;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return lbi_out_of_memory();
    bool parsed = parse(row, plain, bound);
    freelocale(plain);
    return parsed ? LB_OK
                  : lbi_fail(LB_ERROR_FILE, "catalog/fast.tsv is damaged in the row of %s on %s",
                             op, target);
}
