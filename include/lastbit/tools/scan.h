/* Finding silent approximations in compiled code: PTX, LLVM IR, bitcode and SPIR-V. */
#ifndef LASTBIT_TOOLS_SCAN_H
#define LASTBIT_TOOLS_SCAN_H

#include <stddef.h>

#include <lastbit/tools/status.h>

/* A rule's name, such as "flush-to-zero", and what it finds. NULL past the last rule. */
LB_API const char *lb_scan_rule_name(size_t index);
LB_API const char *lb_scan_rule_summary(size_t index);

typedef struct lb_scan_options {
    size_t size;              /* sizeof(lb_scan_options) */
    const char *const *paths; /* files and folders; "-" is standard input */
    size_t path_count;
    const char *const *ignored; /* names of rules */
    size_t ignored_count;
} lb_scan_options;

/* The instructions of one kind at one source line of one kernel. The strings live as long as the
 * report. `file`, `kernel` and `source` may hold any bytes. */
typedef struct lb_scan_finding {
    size_t size; /* sizeof(lb_scan_finding) */
    const char *rule;
    int note;                /* nonzero if it is worth knowing, and no fault of this code */
    const char *op;          /* "exp"; NULL if it concerns no single operation */
    const char *type;        /* "f32"; NULL likewise */
    const char *instruction; /* or the function, flag or attribute */
    uint64_t count;
    const char *file;
    uint64_t line; /* of the first of them; 0 in a binary file */
    const char *kernel;
    const char *source; /* NULL without line information */
    uint32_t source_line;
    uint32_t source_column; /* in bytes, as the compiler gave it; 0 if unknown */
    const char *cost;
    const char *fix;
} lb_scan_finding;

/* A file that was met. At most one of `skipped` and `error` is not NULL. */
typedef struct lb_scan_file {
    size_t size; /* sizeof(lb_scan_file) */
    const char *path;
    const char *format;  /* "ptx", "llvm", "bitcode", "spirv", or NULL */
    uint64_t kernels;    /* the functions that it defines */
    uint64_t omitted;    /* instructions whose findings are beyond the report's limit */
    const char *skipped; /* why */
    const char *error;
} lb_scan_file;

typedef struct lb_scan_report lb_scan_report;

/* A finding is no failure. A file that cannot be read is one, as are a device's machine code and
 * a path with no code to scan. If other files were read, *report is set even then; otherwise a
 * failure leaves it NULL. */
LB_API lb_status lb_scan(const lb_scan_options *options, lb_scan_report **report);
LB_API void lb_scan_destroy(lb_scan_report *report);

LB_API size_t lb_scan_finding_count(const lb_scan_report *report);
LB_API lb_status lb_scan_finding_at(const lb_scan_report *report, size_t index,
                                    lb_scan_finding *finding);

LB_API size_t lb_scan_file_count(const lb_scan_report *report);
LB_API lb_status lb_scan_file_at(const lb_scan_report *report, size_t index, lb_scan_file *file);

#endif
