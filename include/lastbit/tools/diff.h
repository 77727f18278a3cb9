/* Comparing two implementations of an operation, or two files of tensors.
 *
 * Two results differ unless they have the same bits or are both NaNs. Their distance is the count
 * of steps from one value of the type to the next; the two zeros differ by no step.
 */
#ifndef LASTBIT_TOOLS_DIFF_H
#define LASTBIT_TOOLS_DIFF_H

#include <lastbit/tools/apply.h>
#include <lastbit/tools/check.h>

/* Bit patterns, in the low bits. What does not apply is 0. */
typedef struct lb_diff_case {
    uint64_t x, y, z;
    uint64_t a, b;
    uint64_t expected; /* the correctly rounded result, if there is an operation */
    uint64_t index;    /* in a tensor, in C order */
} lb_diff_case;

/* "First" is by index in a tensor, and otherwise by the bits of x, then y, then z. */
typedef struct lb_diff_result {
    size_t size; /* sizeof(lb_diff_result) */
    uint64_t compared;
    int exhaustive; /* as in lb_check_result */
    uint64_t differing;
    lb_diff_case first;

    /* Those that differ and are not both finite. The fields below these two leave them out. */
    uint64_t not_finite;
    lb_diff_case first_not_finite;
    uint64_t steps[LB_STEP_BINS]; /* equal results are in bin 0 */
    uint64_t max_steps;
    lb_diff_case max_steps_case; /* the first, if `max_steps` is not 0 */
    double max_absolute;

    uint64_t zero_signs; /* of `differing`: zeros of opposite signs */
    uint64_t nan_bits;   /* of `both_nan`: two NaNs with other bits */

    /* The differences that the oracle judged, and those where each side is correctly rounded. Of
     * the ones that need MPFR, as all do in f64, it judges at most 2^17, drawn evenly. */
    uint64_t judged;
    uint64_t a_right;
    uint64_t b_right;

    /* Of implementations only. */
    lb_check_origin a_origin, b_origin;
    double seconds;

    uint64_t both_nan; /* not of `differing`: results that are NaN on both sides */
} lb_diff_result;

/* The largest distance for each sign and binade of each operand, as lb_checklist_errors gives
 * errors; it is negative where nothing differs. Without an operation, A is the one operand. */
typedef struct lb_diff_errors {
    size_t count; /* for each operand */
    double of[3][LB_MAX_BINADES];
} lb_diff_errors;

/* Runs two kernels of one operation and type on the inputs that lb_check would choose. If both have
 * the same GPU's handle, the inputs are made and compared there. `inputs` may ask only for what
 * chooses inputs, and for progress. It and `errors` may be NULL. Differences are not a failure. */
LB_API lb_status lb_diff(lb_device *a_device, const lb_kernel_options *a, lb_device *b_device,
                         const lb_kernel_options *b, const lb_check_options *inputs,
                         lb_diff_result *result, lb_diff_errors *errors);

typedef struct lb_tensor_diff_options {
    size_t size; /* sizeof(lb_tensor_diff_options) */
    /* A .npy, .npz or .safetensors file, or the folder or index of a sharded checkpoint. All but a
     * .npy file have names: PATH:NAME chooses one tensor, and one name serves both sides. Without
     * a name or a call, two of them are compared tensor by tensor. */
    const char *a_path;
    const char *b_path;
    int raw_is_bf16; /* raw pairs of bytes in a .npy or .npz file are bf16 */
    /* NULL, or what both tensors should be the result of. Only its operation, its operands and
     * their type are read. The operands must broadcast to the tensors' shape. */
    const lb_apply_options *call;
    lb_progress_fn progress; /* or NULL; counts bytes of A's tensors */
    void *progress_user;
} lb_tensor_diff_options;

typedef enum lb_tensor_match {
    LB_TENSORS_COMPARED = 0,
    LB_TENSORS_COMPARED_AS_BYTES = 1, /* not of an lb_type; see lb_tensor_integers */
    LB_TENSORS_ONLY_IN_A = 2,
    LB_TENSORS_ONLY_IN_B = 3,
    LB_TENSORS_OTHER_TYPE = 4,
    LB_TENSORS_OTHER_SHAPE = 5
} lb_tensor_match;

/* Of tensors compared as bytes, a result has `compared`, `differing`, `both_nan` and an index in
 * `first`. Of integers and booleans it also has the cases' `a` and `b`, extended to 64 bits, and
 * the largest difference: `max_steps`, its case and `max_absolute`. */
typedef enum lb_tensor_integers {
    LB_NOT_INTEGERS = 0,
    LB_SIGNED_INTEGERS = 1,
    LB_UNSIGNED_INTEGERS = 2
} lb_tensor_integers;

typedef struct lb_tensor_form {
    const char *type; /* as lb_type_name gives it, or the file's own word; NULL if it is absent */
    size_t rank;
    uint64_t shape[LB_MAX_RANK];
} lb_tensor_form;

/* Its strings last until the next call on the handle. */
typedef struct lb_tensor_pair {
    size_t size;      /* sizeof(lb_tensor_pair) */
    const char *name; /* NULL for two .npy files */
    lb_tensor_match match;
    lb_tensor_form a, b;
    lb_type operand_type;        /* of the call, if there is one */
    lb_tensor_integers integers; /* of tensors compared as bytes */
} lb_tensor_pair;

typedef struct lb_tensor_diff lb_tensor_diff;

/* Reads the headers. The tensors themselves stream through at most 48 MiB of buffers. Temporary
 * files under $TMPDIR hold each array of a .npz file in turn, and a very long list of names. */
LB_API lb_status lb_tensor_diff_open(const lb_tensor_diff_options *options, lb_tensor_diff **diff);
LB_API void lb_tensor_diff_close(lb_tensor_diff *diff);

/* The names in either file, each counted once. */
LB_API size_t lb_tensor_diff_count(const lb_tensor_diff *diff);

/* Compares the tensors of one name. The names are in order, with their numbers by value. */
LB_API lb_status lb_tensor_diff_run(lb_tensor_diff *diff, size_t index, lb_tensor_pair *pair,
                                    lb_diff_result *result, lb_diff_errors *errors);

#endif
