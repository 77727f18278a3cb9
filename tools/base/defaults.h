/* Running under the C locale and the default floating-point modes, whatever the caller has set. */
#ifndef LBI_BASE_DEFAULTS_H
#define LBI_BASE_DEFAULTS_H

#include <fenv.h>
#include <locale.h>

#include <lastbit/tools/status.h>

typedef struct lbi_callers_settings {
    locale_t locale;
    fenv_t modes;
} lbi_callers_settings;

/* Affects this thread alone. After a success, lbi_leave_defaults must follow. */
lb_status lbi_enter_defaults(lbi_callers_settings *saved);
void lbi_leave_defaults(const lbi_callers_settings *saved);

#endif
