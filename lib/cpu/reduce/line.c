#include "line.h"

#include "../modes.h"
#include "tile.h"

/* Fewer terms are not worth extracting. */
#define FEW 16

static lbi_line line_from(lbi_line line, int64_t at)
{
    return (lbi_line){lbi_element(line.first, line.type, at * line.step), line.type, line.step};
}

static bool add_extracted(lbi_exact *sum, int64_t count, lbi_line x, const lbi_line *y)
{
    _Alignas(64) double room[2][LBI_EXTRACT_LENGTH];
    double parts[LBI_EXTRACT_SUMS];
    lbi_rows row = {
        .first = {lbi_dense_line(x, count, room[0]), y ? lbi_dense_line(*y, count, room[1]) : NULL},
        .count = 1,
        .length = count,
        .type = x.type};
    lbi_modes callers = lbi_enter_default_modes();
    int found = lbi_loops()->extract(&row, parts);
    lbi_restore_modes(callers);
    for (int i = 0; i < found; i++)
        lbi_exact_add_partial(sum, &parts[i]);
    return found >= 0;
}

void lbi_line_add(lbi_exact *sum, int64_t count, lbi_line x, const lbi_line *y)
{
    for (int64_t from = 0; from < count; from += LBI_EXTRACT_LENGTH) {
        int64_t length = lbi_least(LBI_EXTRACT_LENGTH, count - from);
        lbi_line xs = line_from(x, from);
        lbi_line ys = y ? line_from(*y, from) : xs;
        if (length >= FEW && add_extracted(sum, length, xs, y ? &ys : NULL))
            continue;
        if (y)
            lbi_exact_add_products(sum, length, xs, ys);
        else
            lbi_exact_add(sum, length, xs);
    }
}

static bool store_estimate(const lbi_terms *terms, const lbi_results *out)
{
    double numbers[3];
    lbi_tile tile = LBI_TILE_IN(numbers);
    uint16_t unsure;
    bool settled = false;
    lbi_modes callers = lbi_enter_default_modes();
    for (lbi_pass pass = lbi_first_pass(terms->type, terms->first[1], terms->count, out);
         pass < LBI_EXACTLY && !settled; pass++) {
        lbi_tile_add(&tile, true, pass, terms);
        settled = !lbi_loops()->round(&tile, 1, out, &unsure);
    }
    lbi_restore_modes(callers);
    return settled;
}

void lbi_line_sum(int64_t count, lbi_line x, const lbi_line *y, uint64_t divisor, lb_type type,
                  void *out)
{
    lbi_terms terms = {.first = {x.first, y ? y->first : NULL},
                       .term_steps = {x.step, y ? y->step : 0},
                       .width = 1,
                       .count = count,
                       .type = x.type};
    if (store_estimate(&terms, &(lbi_results){out, type, 1, divisor}))
        return;
    lbi_exact sum;
    lbi_exact_start(&sum, x.type == LB_F64);
    lbi_line_add(&sum, count, x, y);
    lbi_exact_store(&sum, divisor, type, out);
}
