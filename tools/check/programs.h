/* Building the programs of several trials at once. */
#ifndef LBI_CHECK_PROGRAMS_H
#define LBI_CHECK_PROGRAMS_H

#include "check/record.h"
#include "check/trial.h"

/* Each trial gets what its record's request needs. Release them even after a failure. */
lb_status lbi_programs_build(lbi_trial *trials, const lbi_record *records, size_t count);

void lbi_programs_release(lbi_trial *trial);

void lbi_note_origin(const lb_kernel *kernel, lb_check_origin *origin);

/* The same without the toolchain. */
void lbi_note_device(const lb_device *device, lb_check_origin *origin);

#endif
