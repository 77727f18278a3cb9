/* Writing up a trial's findings. */
#ifndef LBI_CHECK_PUBLISH_H
#define LBI_CHECK_PUBLISH_H

#include "check/record.h"

/* Needs the default floating-point modes. */
lb_check_result lbi_publish(const lbi_record *record);

#endif
