/* Running a compiler. */
#ifndef LBI_COMPILE_PROCESS_H
#define LBI_COMPILE_PROCESS_H

#include "base/scratch.h"
#include "base/words.h"
#include "compile/source.h"

/* Runs a command that must write the file `output` in `scratch`. Returns an errno if it does not
 * start. Otherwise returns 0 and sets *status; the message of a failure holds the compiler's log.
 */
int lbi_run_compiler(const lbi_words *command, const lbi_scratch *scratch, const char *output,
                     const lbi_source *source, const char *compiler, lb_status *status);

/* Creates a scratch folder that holds the source under `name`, the `usual` headers and its own.
 * After a failure there is no folder. */
lb_status lbi_scratch_for(lbi_scratch *scratch, const lbi_source *source, const char *name,
                          const lbi_text_file *usual);

#endif
