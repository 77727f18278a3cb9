/* Whether a record that was read from a file could have come from a run. */
#ifndef LBI_CHECK_SHARDS_COHERENT_H
#define LBI_CHECK_SHARDS_COHERENT_H

#include "check/record.h"

/* The findings leave out what they have none of. This tells, from the rest, if more is missing. */
bool lbi_record_is_coherent(const lbi_record *record);

#endif
