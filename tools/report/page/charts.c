/* A report's charts: error against input in SVG, and the histogram as a table with bars. */
#include <math.h>

#include "report/page/page.h"

/* The plot's place in a picture of 440 by 250. Results that are not finite have a row above it. */
#define LEFT 62
#define RIGHT 420
#define TOP 38
#define BOTTOM 204
#define NOT_FINITE_ROW 14
#define LARGEST_LINEAR 8

static const char *const signs[] = {"negative", "positive"};

typedef struct plot {
    const json_t *operand;
    double least_exponent;
    size_t first, last; /* of the entries that were measured */
    size_t entries;
    bool logarithmic;
    bool has_not_finite;
    double tick; /* a quarter of the height: in ULP, or on a logarithmic axis in powers of two */
} plot;

static double error_at(const plot *self, int sign, size_t entry)
{
    return lbi_json_amount(json_array_get(lbi_json_at(self->operand, signs[sign]), entry));
}

static double power_of_two_from(double value)
{
    return exp2(ceil(log2(value)));
}

/* False if nothing was measured. */
static bool fit(plot *self)
{
    double largest = 0.5;
    self->entries = json_array_size(lbi_json_at(self->operand, "positive"));
    self->first = self->entries;
    for (size_t entry = 0; entry < self->entries; entry++)
        for (int sign = 0; sign < 2; sign++) {
            double error = error_at(self, sign, entry);
            if (isnan(error))
                continue;
            self->first = entry < self->first ? entry : self->first;
            self->last = entry;
            self->has_not_finite = self->has_not_finite || isinf(error);
            largest = isinf(error) ? largest : fmax(largest, error);
        }
    self->logarithmic = largest > LARGEST_LINEAR;
    self->tick = self->logarithmic ? ceil(log2(largest) / 3) : power_of_two_from(largest) / 4;
    return self->first < self->entries;
}

static double x_of(const plot *self, double entry)
{
    return LEFT + (RIGHT - LEFT) * (entry + 0.5 - (double)self->first) /
                      (double)(self->last - self->first + 1);
}

/* A logarithmic axis is linear up to 1, which is its first tick. */
static double y_of(const plot *self, double error)
{
    if (isinf(error))
        return NOT_FINITE_ROW;
    double ticks = !self->logarithmic ? error / self->tick
                   : error <= 1       ? error
                                      : 1 + log2(error) / self->tick;
    return BOTTOM - (BOTTOM - TOP) * ticks / 4;
}

static void write_power(FILE *out, double exponent)
{
    if (exponent >= -1 && exponent <= 10)
        fprintf(out, "%g", exp2(exponent));
    else
        fprintf(out, "2<tspan dy=\"-5\" class=\"power\">%g</tspan>", exponent);
}

static void begin_row_label(FILE *out, double y)
{
    fprintf(out, "<path class=\"grid\" d=\"M%d %.1fH%d\"/><text class=\"y\" x=\"%d\" y=\"%.1f\">",
            LEFT, y, RIGHT, LEFT - 6, y + 4);
}

static void write_axes(FILE *out, const plot *self)
{
    for (int tick = 0; tick <= 4; tick++) {
        begin_row_label(out, BOTTOM - (BOTTOM - TOP) * tick / 4.0);
        if (self->logarithmic && tick > 0)
            write_power(out, (tick - 1) * self->tick);
        else
            fprintf(out, "%g", tick * self->tick);
        fputs("</text>\n", out);
    }
    if (self->has_not_finite) {
        begin_row_label(out, NOT_FINITE_ROW);
        fputs("inf/NaN</text>\n", out);
    }
    double step = power_of_two_from(fmax(1, (double)(self->last - self->first + 1) / 8));
    for (size_t entry = self->first; entry <= self->last; entry++) {
        double exponent = self->least_exponent + (double)entry;
        if (fmod(exponent, step) != 0)
            continue;
        double x = x_of(self, (double)entry);
        fprintf(out, "<path class=\"grid\" d=\"M%.1f %dV%d\"/><text x=\"%.1f\" y=\"%d\">", x, TOP,
                BOTTOM + 4, x, BOTTOM + 22);
        if (entry == 0 || entry + 1 == self->entries)
            fputs(entry ? "inf" : "tiny", out);
        else
            write_power(out, exponent);
        fputs("</text>\n", out);
    }
}

/* A line of no length with round caps is a dot. */
static void write_points(FILE *out, const plot *self)
{
    for (int sign = 0; sign < 2; sign++) {
        fprintf(out, "<path class=\"%s\" d=\"", signs[sign]);
        for (size_t entry = self->first; entry <= self->last; entry++)
            if (!isnan(error_at(self, sign, entry)))
                fprintf(out, "M%.1f %.1fh0", x_of(self, (double)entry),
                        y_of(self, error_at(self, sign, entry)));
        fprintf(
            out,
            "\"/>\n<path class=\"%s key\" d=\"M%d 241h0\"/><text x=\"%d\" y=\"245\">%s</text>\n",
            signs[sign], 150 + 100 * sign, 187 + 100 * sign, signs[sign]);
    }
}

void lbi_report_scatters(FILE *out, const json_t *by_input, const char *caption)
{
    static const char *const names[][2] = {{"x", "x"}, {"y", "y"}, {"z", "z"}, {"a", "A"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        plot self = {.operand = lbi_json_at(by_input, names[i][0]),
                     .least_exponent = lbi_json_amount(lbi_json_at(by_input, "least_exponent"))};
        if (!fit(&self))
            continue;
        fprintf(out,
                "<figure><figcaption>%s against |%s|, for each power of two</figcaption>\n"
                "<svg viewBox=\"0 0 440 250\" role=\"img\" aria-label=\"%s against %s\">\n",
                caption, names[i][1], caption, names[i][1]);
        write_axes(out, &self);
        write_points(out, &self);
        fputs("</svg></figure>\n", out);
    }
}

static void write_bin(FILE *out, const json_t *bin, double most)
{
    double from = json_number_value(lbi_json_at(bin, "from"));
    double to = lbi_json_amount(lbi_json_at(bin, "to"));
    double count = json_number_value(lbi_json_at(bin, "count"));
    fputs("<tr><th scope=\"row\">", out);
    if (isnan(to))
        fprintf(out, "over 2<sup>%g</sup>", log2(from - 1));
    else if (from > 1024)
        fprintf(out, "2<sup>%g</sup>&ndash;2<sup>%g</sup>", log2(from - 1), log2(to));
    else if (to > from)
        fprintf(out, "%g&ndash;%g", from, to);
    else
        fprintf(out, "%g", from);
    fputs("</th><td>", out);
    lbi_html_number(out, count);
    fprintf(out, "</td><td class=\"bar\"><div style=\"width:%.1f%%\"></div></td></tr>\n",
            100 * log1p(count) / log1p(most));
}

void lbi_report_histogram(FILE *out, const json_t *steps, const char *caption)
{
    double most = 0;
    for (size_t i = 0; i < json_array_size(steps); i++)
        most = fmax(most, json_number_value(lbi_json_at(json_array_get(steps, i), "count")));
    if (most == 0)
        return;
    fprintf(out, "<figure><figcaption>%s; bars are logarithmic</figcaption>\n", caption);
    fputs("<table class=\"histogram\">\n", out);
    for (size_t i = 0; i < json_array_size(steps); i++)
        if (json_number_value(lbi_json_at(json_array_get(steps, i), "count")) > 0)
            write_bin(out, json_array_get(steps, i), most);
    fputs("</table></figure>\n", out);
}
