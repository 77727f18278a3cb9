/* The oracle's digests: deriving them, and their text form. Questions have 32 bits of input. */
#ifndef LBI_SWEEP_DIGEST_FILES_H
#define LBI_SWEEP_DIGEST_FILES_H

#include <stdio.h>

#include <lastbit/tools/status.h>

#include "oracle/digest.h"

/* Asks the oracle about a whole block. Needs the default floating-point modes. */
uint64_t lbi_digest_derive(lbi_question question, uint32_t block);

/* The caller checks the stream for errors. */
void lbi_digests_print(FILE *file, lbi_question question, const uint64_t digests[LBI_BLOCKS]);

/* Reads the file that was built into the library. */
lb_status lbi_digests_load(lbi_question question, uint64_t digests[LBI_BLOCKS]);

#endif
