/* Judging an implementation by the promise of its mode.
 *
 *   exact    It gives the oracle's bits: MPFR's, behind a double-precision filter.
 *   vendor   It gives the bits of the platform's function, built apart with strict flags.
 *   fast     It keeps lastbit's documented bound, on that bound's domain.
 */
#ifndef LASTBIT_TOOLS_CHECK_H
#define LASTBIT_TOOLS_CHECK_H

#include <lastbit/tools/device.h>
#include <lastbit/tools/inputs.h>
#include <lastbit/tools/isolate.h>

/* The random inputs of a sampled check unless `samples` says otherwise; the same in 16 bits; and
 * in f64, where MPFR judges every input of all but the conversions. */
#define LB_CHECK_DEFAULT_SAMPLES 100000000
#define LB_CHECK_DEFAULT_SAMPLES_16 2000000
#define LB_CHECK_DEFAULT_SAMPLES_64 1000000

/* A histogram of distances in steps. Bin 0 is no step, bin 1 one, and bin k from 2^(k-2) + 1 to
 * 2^(k-1); the last has all beyond 2^32. */
#define LB_STEP_BINS 35

#define LB_MAX_BINADES 4096 /* of f64, in both signs */
#define LB_MAX_PATTERNS 6
#define LB_MAX_SHARDS 1000000

/* The values from `low` to `high`, both included, as bit patterns. -0 is below +0. */
typedef struct lb_check_range {
    uint64_t low;
    uint64_t high;
} lb_check_range;

/* Which inputs to try. By default: every input of one f32 operand; otherwise the edges, exact and
 * hard cases and random inputs. One 16-bit operand gets every input even with `samples`.
 * `samples`, `blocks`, `exhaustive`, `x` and `inputs` exclude one another. The inputs depend on
 * these options alone, never on the device or the number of cores. */
typedef struct lb_check_options {
    size_t size; /* sizeof(lb_check_options) */
    uint64_t seed;
    /* Try the edges, the constructed cases and this many random inputs. */
    uint64_t samples;
    /* Exact mode and 2^32 inputs only: one f32 operand, or two of 16 bits. Compare the results with
     * the oracle's stored digests, and ask the oracle only about blocks that differ. Much faster,
     * but measures no error while all is right. */
    int digests;
    /* 2^32 inputs only. Try just these blocks: block b is where the top 8 bits of x are b. */
    const uint32_t *blocks;
    size_t block_count;
    /* Try just these inputs: arrays of the kernel's type. Those beyond the arity are NULL. */
    const void *x;
    const void *y;
    size_t input_count;
    lb_progress_fn progress; /* or NULL; counts inputs, and `total` grows if a digest differs */
    void *progress_user;
    const void *z;
    /* Try every input. There must be at most 2^32, or 2^52 within ranges. */
    int exhaustive;
    /* Exact mode in f64 only. Compare with lastbit's accurate pass on the same device, and not with
     * the oracle. That measures no error, but a GPU does it alone. */
    uint64_t against_accurate;
    /* For x, y and z: NULL, or the only values to try. All inputs within them are tried if there
     * are at most `samples`, or without that 2^32 (in f64, the default samples). Otherwise they are
     * sampled. Not with digests, blocks or given inputs. */
    const lb_check_range *ranges[3];
    /* If not zero, this replaces the mode's promise as the verdict: the check passes if the
     * result's `max_ulp` is at most this, and its `not_finite` is zero. */
    double max_ulp;
    const char *inputs_name; /* NULL, or where the given inputs came from, for a shard to record */
    /* NULL, or a file's inputs to try, in the place of `x`, `y`, `z` and `input_count`. */
    const lb_inputs *inputs;
    const char *inputs_header; /* NULL, or their lb_inputs_header, for a shard to record */
} lb_check_options;

/* Bit patterns, in the low bits. y is 0 for one operand. */
typedef struct lb_check_case {
    uint64_t x;
    uint64_t y;
    uint64_t result;
    uint64_t expected; /* the correctly rounded result; in vendor mode, the platform's */
} lb_check_case;

typedef struct lb_check_faults {
    uint64_t count;
    lb_check_case first; /* if there are any: the one with the least bits of x, then y, then z */
} lb_check_faults;

/* A case with its third operand. */
typedef struct lb_check_example {
    lb_check_case at;
    uint64_t z;
} lb_check_example;

typedef enum lb_pattern {
    LB_PATTERN_FLUSHED = 0,   /* subnormal results or operands become zero */
    LB_PATTERN_BEYOND = 1,    /* results are grossly wrong beyond a magnitude of an operand */
    LB_PATTERN_TWICE = 2,     /* results are rounded to a wider format first */
    LB_PATTERN_TRUNCATED = 3, /* operands are truncated to integers */
    LB_PATTERN_NEIGHBOURS = 4 /* a result depends on the other lanes of its vector or warp */
} lb_pattern;

/* As in JSON; NULL outside the enumeration. */
LB_API const char *lb_pattern_name(lb_pattern kind);

/* A cause of wrong results that the evidence shows. */
typedef struct lb_check_pattern {
    lb_pattern kind;
    unsigned operands;  /* those to blame, where that is known: 1 for x, 2 for y, 4 for z */
    uint64_t count;     /* the results that fit, */
    uint64_t of;        /* of those that put it to the test */
    uint64_t threshold; /* of LB_PATTERN_BEYOND: an operand's bits */
    lb_check_example example;
    char evidence[192]; /* all of that in words */
} lb_check_pattern;

/* What a check ran on. */
typedef struct lb_check_origin {
    char device[32];
    char device_name[256];
    char cpu_path[16];   /* empty on another device */
    char toolchain[256]; /* the compiler and its version; the driver, or the C library */
} lb_check_origin;

typedef struct lb_check_result {
    size_t size;    /* sizeof(lb_check_result) */
    int passed;     /* results were judged, and all were right; but see the option `max_ulp` */
    int exhaustive; /* every possible input was tried, or all within the ranges */
    int any_nan;    /* any NaN would do, as for an `impl` or in the other modes */
    uint64_t inputs;
    uint64_t settled_by_mpfr; /* inputs that the filter could not settle */

    /* Results that break the promise. The next two are disjoint parts of these. */
    lb_check_faults wrong;
    /* A subnormal result became zero, or a subnormal operand was read as zero. */
    lb_check_faults flushed;
    /* A zero has the wrong sign, an operand is zero, or an infinity or a NaN is involved. */
    lb_check_faults wrong_special;

    /* The largest distance of a result from the exact value, in ULP of the exact value, where both
     * the result and the right result are finite. Negative if none was measured. */
    double max_ulp;
    lb_check_case max_ulp_case;

    uint32_t digests_compared;
    uint32_t digests_differing;

    /* Whose promise it was: the kernel's mode, or LB_EXACT where fast mode has no bound. */
    lb_mode judged_as;
    /* For a bound: the inputs that it does not cover, which count nowhere else but in `inputs`; the
     * largest error as a fraction of the bound; and the largest absolute error. The last two are
     * negative if none was measured. */
    uint64_t outside_domain;
    double bound_used;
    lb_check_case bound_case;
    double max_absolute;

    /* The third operand of each case above. */
    struct {
        uint64_t wrong, flushed, wrong_special, max_ulp, bound;
    } z;

    /* Distances from the correctly rounded result, in any mode. They are `measured` unless digests
     * or the accurate pass judged. An input is outside the domain, or `not_finite`, or in one bin.
     */
    int measured;
    uint64_t steps[LB_STEP_BINS];
    uint64_t max_steps;
    lb_check_example max_steps_case; /* unless that is 0 */
    /* Results that differ from it where either is an infinity or a NaN. All NaNs are alike here. */
    uint64_t not_finite;
    lb_check_example not_finite_case; /* the first */
    /* The most steps among them, with infinity as the step after the largest number; so it is small
     * if they only straddle the edge of overflow. Infinite for a NaN, or a value far beyond. */
    double not_finite_steps;

    size_t pattern_count;
    lb_check_pattern patterns[LB_MAX_PATTERNS];

    /* A case that fails the check, and whether a call with just that input gives the same result.
     */
    lb_check_example failure;
    int fails_alone;

    lb_check_origin origin;
    double seconds; /* in a merged list, of all shards together */

    /* Both measures again, where flushing cannot drown them: no operand is subnormal, and the
     * correctly rounded result is zero or above the least normal. */
    struct {
        double max_ulp; /* negative if none was measured */
        lb_check_example max_ulp_case;
        uint64_t max_steps;
    } normal;

    /* Only within lb_isolate. After a crash the check has failed, and has nothing else to show. */
    lb_crash crash;
} lb_check_result;

/* Builds the kernel on the device and judges it, using all cores. Wrong results are not a failure:
 * the status is LB_OK, and `passed` is zero. `options` may be NULL.
 *
 * If every input is outside the domain of fast mode's bound, nothing was judged. The status is then
 * LB_ERROR_ARGUMENT, and the result has `inputs` and `outside_domain`, which are equal. */
LB_API lb_status lb_check(lb_device *device, const lb_kernel_options *kernel,
                          const lb_check_options *options, lb_check_result *result);

/* Several checks on one device, which must outlive the list. It is quicker than a loop of lb_check,
 * because their programs are built at once, when the first of them runs. */
typedef struct lb_checklist lb_checklist;

LB_API lb_status lb_checklist_create(lb_device *device, lb_checklist **list);
LB_API void lb_checklist_destroy(lb_checklist *list);

/* Vets and copies the options. What they point to must last until the check has run. */
LB_API lb_status lb_checklist_add(lb_checklist *list, const lb_kernel_options *kernel,
                                  const lb_check_options *options);

/* Runs the checks in the order of their adding, one a call. A failed build drops them all. */
LB_API lb_status lb_checklist_run_next(lb_checklist *list, lb_check_result *result);

LB_API size_t lb_checklist_count(const lb_checklist *list);

/* The options of a check. Those of a merged list count their given inputs, but do not hold them. */
LB_API lb_status lb_checklist_describe(const lb_checklist *list, size_t index,
                                       lb_kernel_options *kernel, lb_check_options *options);

/* For a check that has run: the largest error in ULP, cut to six digits, for each sign and binade
 * of operand 0, 1 or 2. The index is the operand's sign and exponent bits. An error is negative if
 * none was measured, and infinite if a result was `not_finite`. Returns how many there are: 0
 * unless the check was `measured`. */
LB_API size_t lb_checklist_errors(const lb_checklist *list, size_t index, int operand,
                                  double errors[LB_MAX_BINADES]);

/* Makes the list one of `shards`, counted from 1; call it after the last lb_checklist_add. Each
 * check then tries only its share of the inputs, and keeps its progress in the file. If the file
 * exists, the checks resume from it; one of another run is refused, and left as it is. */
LB_API lb_status lb_checklist_shard(lb_checklist *list, uint32_t shard, uint32_t shards,
                                    const char *path);

/* Reads all the files of a run's shards, in any order, and needs no device. lb_checklist_run_next
 * then gives the results that one run would have given. Missing, repeated, unfinished and
 * mismatched shards are LB_ERROR_FILE. */
LB_API lb_status lb_checklist_merge(const char *const *paths, size_t count, lb_checklist **list);

#endif
