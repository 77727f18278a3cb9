#include "shared/steps.h"

#include <inttypes.h>
#include <stdio.h>

#include "shared/output.h"

#define LINE_WIDTH 100

static json_t *bin_json(int bin, uint64_t count)
{
    json_int_t to = ((json_int_t)1 << bin) / 2;
    return json_pack("{s:I, s:o?, s:I}", "from", bin ? to / 2 + 1 : 0, "to",
                     bin < LB_STEP_BINS - 1 ? json_integer(to) : NULL, "count", (json_int_t)count);
}

json_t *cli_json_steps(const uint64_t bins[LB_STEP_BINS])
{
    int used = LB_STEP_BINS;
    while (used > 1 && !bins[used - 1])
        used--;
    json_t *list = json_array();
    for (int bin = 0; bin < used; bin++)
        json_array_append_new(list, bin_json(bin, bins[bin]));
    return list;
}

json_t *cli_json_errors(const double *errors, size_t count)
{
    json_t *signs[] = {json_array(), json_array()};
    for (size_t i = 0; i < count; i++)
        json_array_append_new(signs[i >= count / 2],
                              errors[i] < 0 ? json_null() : cli_json_number(errors[i]));
    return json_pack("{s:o, s:o}", "positive", signs[0], "negative", signs[1]);
}

json_t *cli_json_count(uint64_t count)
{
    return count >> 63 ? json_real((double)count) : json_integer((json_int_t)count);
}

const char *cli_count_text(uint64_t count, char text[CLI_COUNT_TEXT_SIZE])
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

void cli_print_steps(const uint64_t bins[LB_STEP_BINS], int indent)
{
    int column = indent;
    for (int bin = 0; bin < LB_STEP_BINS; bin++) {
        char label[16];
        char count[CLI_COUNT_TEXT_SIZE];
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
        int width = snprintf(NULL, 0, "  %s: %s", label, cli_count_text(bins[bin], count));
        if (column + width > LINE_WIDTH)
            column = cli_printf("\n%*s", indent, "") - 1;
        column += cli_printf("%s%s: %s", column > indent ? "  " : "", label, count);
    }
    cli_printf("\n");
}

void cli_print_count(const char *label, uint64_t count)
{
    char text[CLI_COUNT_TEXT_SIZE];
    cli_printf(CLI_LABEL "%s", label, cli_count_text(count, text));
}

void cli_print_value(lb_type type, const char *label, uint64_t value)
{
    char hex[LB_NUMBER_TEXT_SIZE];
    char bits[LB_NUMBER_TEXT_SIZE];
    lb_number_format(type, value, LB_NOTATION_HEX, hex);
    lb_number_format(type, value, LB_NOTATION_BITS, bits);
    cli_printf("%s%s (%s)", label, hex, bits);
}

json_t *cli_json_bits(lb_type type, uint64_t value)
{
    char bits[LB_NUMBER_TEXT_SIZE];
    lb_number_format(type, value, LB_NOTATION_BITS, bits);
    return json_string(bits);
}
