/* The parts of reports in JSON. */
#ifndef LBI_REPORT_PARTS_JSON_H
#define LBI_REPORT_PARTS_JSON_H

#include <jansson.h>

#include <lastbit/tools/check.h>

/* Grows when a JSON field changes its meaning or goes away, not when one is added. */
#define LBI_SCHEMA_VERSION 1

/* The text of an object of "schema", "version", "command" and then `fields`; or NULL. */
char *lbi_json_document(const char *command, json_t *fields);

/* Adds `more` to `fields`. Frees `more`, and on failure `fields` too. */
json_t *lbi_json_join(json_t *fields, json_t *more);

/* A string of any bytes: what is not UTF-8 becomes U+FFFD. NULL gives null. Use it, with
 * json_pack's "o", for all text that comes from outside the program. */
json_t *lbi_json_text(const char *text);

/* An array of such strings, from NULL or a list that ends with NULL. */
json_t *lbi_json_texts(const char *const *texts);

/* Four pairs for json_pack's "s:o" each: the code under test, from any options that name it, and
 * an lb_check_origin. */
#define LBI_JSON_CODE(code)                                                                        \
    "impl", lbi_json_text((code)->impl), "flags", lbi_json_text((code)->flags), "includes",        \
        lbi_json_texts((code)->includes), "lib", lbi_json_text((code)->library)
#define LBI_JSON_ORIGIN(origin)                                                                    \
    "device", lbi_json_text((origin)->device), "device_name",                                      \
        lbi_json_text((origin)->device_name), "cpu_path",                                          \
        lbi_json_text(*(origin)->cpu_path ? (origin)->cpu_path : NULL), "toolchain",               \
        lbi_json_text((origin)->toolchain)

/* A number, or the string "inf", "-inf" or "nan", which JSON's numbers lack. */
json_t *lbi_json_number(double value);

/* An integer, or from 2^63 a real, as steps between doubles may need. */
json_t *lbi_json_count(uint64_t count);
json_t *lbi_json_counts(const uint64_t *counts, size_t length);

json_t *lbi_json_bits(lb_type type, uint64_t value);

/* An object of the bits of "x", "y" and "z", as far as the operation has them. */
json_t *lbi_json_operands(const lb_op *op, lb_type type, const uint64_t operands[3]);

/* An array of {"from", "to", "count"} up to the last bin that has any. The histogram's last bin
 * has null for "to". */
json_t *lbi_json_steps(const uint64_t bins[LB_STEP_BINS]);

/* The largest errors by sign and binade, as lb_checklist_errors lays them out: an object of the
 * arrays "positive" and "negative". */
json_t *lbi_json_errors(const double *errors, size_t count);

#endif
