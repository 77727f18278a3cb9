#include "report/parts/text.h"

#include <ctype.h>
#include <inttypes.h>

#define LINE_WIDTH 100
#define LABEL_WIDTH 24

const char *lbi_count_text(uint64_t count, char text[LBI_COUNT_TEXT_SIZE])
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    char *end = text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    *end = '\0';
    return text;
}

void lbi_print_steps(FILE *out, const uint64_t bins[LB_STEP_BINS])
{
    int column = LABEL_WIDTH;
    for (int bin = 0; bin < LB_STEP_BINS; bin++) {
        char label[16];
        char count[LBI_COUNT_TEXT_SIZE];
        if (!bins[bin])
            continue;
        if (bin < 3)
            snprintf(label, sizeof label, "%d", bin);
        else if (bin < 9)
            snprintf(label, sizeof label, "%d-%d", (1 << (bin - 2)) + 1, 1 << (bin - 1));
        else if (bin < LB_STEP_BINS - 1)
            snprintf(label, sizeof label, "2^%d-2^%d", bin - 2, bin - 1);
        else
            snprintf(label, sizeof label, "more");
        int width = snprintf(NULL, 0, "  %s: %s", label, lbi_count_text(bins[bin], count));
        if (column + width > LINE_WIDTH)
            column = fprintf(out, "\n%*s", LABEL_WIDTH, "") - 1;
        column += fprintf(out, "%s%s: %s", column > LABEL_WIDTH ? "  " : "", label, count);
    }
    fprintf(out, "\n");
}

void lbi_print_count(FILE *out, const char *label, uint64_t count)
{
    char text[LBI_COUNT_TEXT_SIZE];
    fprintf(out, LBI_LABEL "%s", label, lbi_count_text(count, text));
}

void lbi_print_value(FILE *out, lb_type type, const char *label, uint64_t value)
{
    char hex[LB_NUMBER_TEXT_SIZE];
    char bits[LB_NUMBER_TEXT_SIZE];
    lb_number_format(type, value, LB_NOTATION_HEX, hex);
    lb_number_format(type, value, LB_NOTATION_BITS, bits);
    fprintf(out, "%s%s (%s)", label, hex, bits);
}

void lbi_print_operands(FILE *out, const lb_op *op, lb_type type, const uint64_t operands[3])
{
    static const char *const leads[] = {"x = ", ", y = ", ", z = "};
    for (int i = 0; i < 3 && i < lb_op_arity(op); i++)
        lbi_print_value(out, type, leads[i], operands[i]);
}

void lbi_print_name(FILE *out, const char *name)
{
    for (; *name; name++)
        fputc(iscntrl((unsigned char)*name) ? '?' : *name, out);
}

void lbi_print_shape(FILE *out, const uint64_t *extents, size_t rank)
{
    fprintf(out, "(");
    for (size_t axis = 0; axis < rank; axis++)
        fprintf(out, "%s%" PRIu64, axis ? ", " : "", extents[axis]);
    fprintf(out, "%s)", rank == 1 ? "," : "");
}

const char *lbi_range_text(const lb_check_options *options, lb_type type,
                           char text[LBI_RANGE_TEXT_SIZE])
{
    int used = 0;
    for (int i = 0; i < 3; i++) {
        char low[LB_NUMBER_TEXT_SIZE];
        char high[LB_NUMBER_TEXT_SIZE];
        if (!options->ranges[i])
            continue;
        lb_number_format(type, options->ranges[i]->low, LB_NOTATION_DECIMAL, low);
        lb_number_format(type, options->ranges[i]->high, LB_NOTATION_DECIMAL, high);
        used += snprintf(text + used, (size_t)(LBI_RANGE_TEXT_SIZE - used), "%s%c=%s:%s",
                         used ? "," : "", 'x' + i, low, high);
    }
    return used ? text : NULL;
}

void lbi_print_inputs(FILE *out, const lb_check_options *options, lb_type type, bool exhaustive)
{
    char range[LBI_RANGE_TEXT_SIZE];
    if (options->inputs_name) {
        fprintf(out, ", from ");
        lbi_print_name(out, options->inputs_name);
        if (options->inputs_header) {
            fprintf(out, ", with the header on ");
            lbi_print_name(out, options->inputs_header);
        }
    } else if (exhaustive) {
        fprintf(out, ", exhaustive");
    } else {
        fprintf(out, ", sampled (seed %" PRIu64 ")", options->seed);
    }
    if (lbi_range_text(options, type, range))
        fprintf(out, " within %s", range);
}
