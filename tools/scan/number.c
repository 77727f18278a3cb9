#include "scan/number.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <string.h>

lbi_input lbi_integer_input(uint64_t value, unsigned width)
{
    return width == 64 ? (lbi_input){value, 64} : (lbi_input){(uint32_t)value, 32};
}

lbi_input lbi_real_input(double value, unsigned width)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    if (width == 64)
        return (lbi_input){bits, 64};
    float single = fabs(value) > FLT_MAX ? INFINITY : (float)value;
    uint32_t word = 0;
    memcpy(&word, &single, sizeof word);
    return (lbi_input){word, 32};
}

uint64_t lbi_hexadecimal(lbi_span digits)
{
    uint64_t value = 0;
    for (const char *at = digits.start; at < digits.end && isxdigit(*at & 0xff); at++)
        value = value << 4 | (uint64_t)((*at & 15) + (*at > '9' ? 9 : 0));
    return value;
}

lbi_input lbi_decimal_input(lbi_span text, bool negative, unsigned width)
{
    uint64_t whole = 0;
    double real = 0;
    double exponent = 0;
    bool point = false;
    for (; text.start < text.end && (isdigit(*text.start & 0xff) || *text.start == '.');
         text.start++) {
        if (*text.start == '.') {
            point = true;
            continue;
        }
        whole = 10 * whole + (uint64_t)(*text.start - '0');
        real = 10 * real + (*text.start - '0');
        exponent -= point;
    }
    if (!point)
        return lbi_integer_input(negative ? 0 - whole : whole, width);
    if (lbi_span_take(&text, "e-"))
        exponent -= lbi_span_take_number(&text);
    else if (lbi_span_take(&text, "e+") || lbi_span_take(&text, "e"))
        exponent += lbi_span_take_number(&text);
    real = exponent < 0 ? real / pow(10, -exponent) : real * pow(10, exponent);
    return lbi_real_input(negative ? -real : real, width);
}
