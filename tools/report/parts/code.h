/* How reports name the code under test, run it again, and tell that it crashed or hung. */
#ifndef LBI_REPORT_PARTS_CODE_H
#define LBI_REPORT_PARTS_CODE_H

#include <jansson.h>
#include <stdio.h>

#include <lastbit/tools/check.h>
#include <lastbit/tools/eval.h>

/* The expression, the library's function, or "lastbit". */
const char *lbi_impl_name(const lb_kernel_options *code);

/* Parts of a shell command. An option whose text is NULL is left out. */
void lbi_shell_option(FILE *out, const char *option, const char *text);
void lbi_shell_eval(FILE *out, const lb_kernel_options *kernel, const uint64_t operands[3]);
void lbi_shell_code(FILE *out, const lb_kernel_options *kernel, const char *device,
                    const char *timeout);

/* Lines of a report. `reproduce` may be NULL. */
void lbi_print_crash(FILE *out, const lb_crash *crash, const char *reproduce);

/* Null if there was none. */
json_t *lbi_json_crash(const lb_crash *crash);

#endif
