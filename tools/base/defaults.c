#include "base/defaults.h"

#include "base/error.h"

lb_status lbi_enter_defaults(lbi_callers_settings *saved)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    if (!plain)
        return lbi_out_of_memory();
    saved->locale = uselocale(plain);
    fegetenv(&saved->modes);
    fesetenv(FE_DFL_ENV);
    return LB_OK;
}

void lbi_leave_defaults(const lbi_callers_settings *saved)
{
    fesetenv(&saved->modes);
    freelocale(uselocale(saved->locale));
}
