#include "error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void lbi_set_error(const char *format, ...)
{
    char text[LBI_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    memcpy(lbi_error_text(), text, strlen(text) + 1);
}

const char *lb_last_error(void)
{
    return lbi_error_text();
}
