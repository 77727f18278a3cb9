#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <lastbit/tools/eval.h>

#include "base/defaults.h"
#include "base/error.h"
#include "oracle/doubles.h"

#define BITS_PREFIX "bits:"
#define HEX_DIGITS "0123456789abcdefABCDEF"

/* After a success, lbi_leave_defaults must follow. */
static lb_status begin(lb_type type, lbi_callers_settings *saved)
{
    if (!lb_type_name(type))
        return lbi_fail(LB_ERROR_ARGUMENT, "type %d does not exist", (int)type);
    return lbi_enter_defaults(saved);
}

static bool has_hex_prefix(const char *text)
{
    return strncasecmp(text, "0x", 2) == 0;
}

static bool is_hex_digits(const char *text)
{
    return *text && text[strspn(text, HEX_DIGITS)] == '\0';
}

static lb_status parse_bits(lbi_encoding type, const char *text, uint64_t *bits)
{
    const char *digits = text + strlen(BITS_PREFIX);
    digits += has_hex_prefix(digits) ? 2 : 0;
    if (!is_hex_digits(digits) || strlen(digits) > (size_t)lbi_width_of(type) / 4)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' is not %s %s bit pattern; give up to %d hex digits, as in "
                        "bits:%" PRIx64,
                        text, type == LBI_AS_BF16 ? "a" : "an", lb_type_name((lb_type)type),
                        lbi_width_of(type) / 4, lbi_one_of(type));
    *bits = strtoull(digits, NULL, 16);
    return LB_OK;
}

/* Of the two doubles around the text's value, the one whose last bit is set. Narrowing that is the
 * same as rounding the value once. glibc's strtof misrounded subnormals until version 2.41. It is
 * zero or infinite only if the text says so, since those two are even. */
static double read_rounded_to_odd(const char *text, char **end)
{
    fesetround(FE_DOWNWARD);
    double below = strtod(text, end);
    fesetround(FE_UPWARD);
    double above = strtod(text, end);
    fesetround(FE_TONEAREST);
    uint64_t bits = 0;
    memcpy(&bits, &below, sizeof bits);
    return bits & 1 ? below : above;
}

/* A NaN keeps its sign. */
static uint64_t read_pattern(lbi_encoding type, const char *text, char **end)
{
    double value = type == LBI_AS_F64 ? strtod(text, end) : read_rounded_to_odd(text, end);
    return lbi_pattern_of(type, value) | (signbit(value) ? lbi_sign_of(type) : 0);
}

/* Rounding may not turn a number into an infinity or a zero. */
static lb_status check_range(lbi_encoding type, const char *text, uint64_t bits)
{
    double written = read_rounded_to_odd(text, NULL), rounded = lbi_value_of(type, bits);
    if (rounded == written || (rounded != 0 && !isinf(rounded)))
        return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT, "'%s' is too %s for %s; write %g if that is meant", text,
                    rounded == 0 ? "small" : "large", lb_type_name((lb_type)type), rounded);
}

static lb_status parse(lbi_encoding type, const char *text, uint64_t *bits)
{
    if (strncmp(text, BITS_PREFIX, strlen(BITS_PREFIX)) == 0)
        return parse_bits(type, text, bits);
    const char *magnitude = text + (*text == '-' || *text == '+');
    if (has_hex_prefix(magnitude) && is_hex_digits(magnitude + 2))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' is ambiguous; write bits:%s for a bit pattern, or %sp0 for a whole "
                        "number",
                        text, magnitude + 2, text);
    char *end = NULL;
    /* Volatile, so that the narrowing cannot move past the return to the caller's modes. */
    volatile uint64_t pattern = read_pattern(type, text, &end);
    /* strtod would also take leading blanks, and a payload after "nan". */
    if (end == text || *end || isspace((unsigned char)*text) || strchr(text, '('))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' is not a number; write it like -2.5e3, 0x1.8p-3, inf, nan or "
                        "bits:%" PRIx64,
                        text, lbi_one_of(type));
    lb_status status = check_range(type, text, pattern);
    if (status == LB_OK)
        *bits = pattern;
    return status;
}

lb_status lb_number_parse(lb_type type, const char *text, uint64_t *bits)
{
    lbi_callers_settings saved;
    lb_status status = begin(type, &saved);
    if (status != LB_OK)
        return status;
    status = parse((lbi_encoding)type, text ? text : "", bits);
    lbi_leave_defaults(&saved);
    return status;
}

static bool write_digits(lbi_encoding type, uint64_t bits, int digits, int rounding, char *text)
{
    double value = lbi_value_of(type, bits);
    fesetround(rounding);
    snprintf(text, LB_NUMBER_TEXT_SIZE, "%.*g", digits, value);
    fesetround(FE_TONEAREST);
    /* %g writes 100 as 1e+02 until it is allowed three digits. */
    bool plain = fabs(value) >= 1 && fabs(value) < 1e9;
    return read_pattern(type, text, NULL) == bits && !(plain && strchr(text, 'e'));
}

/* More reads back to a power of two from above than from below, so where the nearest decimal of
 * some length fails, the next one outward may do. */
static void format_decimal(lbi_encoding type, uint64_t bits, char *text)
{
    int outward = bits & lbi_sign_of(type) ? FE_DOWNWARD : FE_UPWARD;
    for (int digits = 1; digits <= DBL_DECIMAL_DIG; digits++)
        if (write_digits(type, bits, digits, FE_TONEAREST, text) ||
            write_digits(type, bits, digits, outward, text))
            return;
}

static void format(lbi_encoding type, uint64_t bits, lb_notation notation, char *text)
{
    double value = lbi_value_of(type, bits);
    if (notation == LB_NOTATION_BITS)
        snprintf(text, LB_NUMBER_TEXT_SIZE, "0x%0*" PRIx64, lbi_width_of(type) / 4, bits);
    else if (isnan(value))
        snprintf(text, LB_NUMBER_TEXT_SIZE, "nan");
    else if (notation == LB_NOTATION_HEX)
        snprintf(text, LB_NUMBER_TEXT_SIZE, "%a", value);
    else
        format_decimal(type, bits, text);
}

lb_status lb_number_format(lb_type type, uint64_t bits, lb_notation notation,
                           char text[LB_NUMBER_TEXT_SIZE])
{
    *text = '\0';
    if ((unsigned)notation > LB_NOTATION_BITS)
        return lbi_fail(LB_ERROR_ARGUMENT, "notation %d does not exist", (int)notation);
    lbi_callers_settings saved;
    lb_status status = begin(type, &saved);
    if (status != LB_OK)
        return status;
    format((lbi_encoding)type, lbi_pattern_wrapped((lbi_encoding)type, bits), notation, text);
    lbi_leave_defaults(&saved);
    return LB_OK;
}
