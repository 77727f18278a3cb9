/* The builds of the kernels, as tables of functions. They expect the default floating-point modes.
 * Every function takes three operands, and ignores those that its operation lacks. */
#ifndef LBI_CPU_PATH_H
#define LBI_CPU_PATH_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/number/f32.h>

/* Applies X to `with`, and to the builds of the arrays and scalars of each path, fastest first. */
#if defined(__x86_64__)
#define LBI_PATHS(X, with) X(with, avx512, fused) X(with, avx2, fused) X(with, portable, portable)
#elif defined(__aarch64__)
#define LBI_PATHS(X, with) X(with, neon, fused) X(with, portable, portable)
#else
#define LBI_PATHS(X, with) X(with, portable, portable)
#endif

#define LBI_PATH_NUMBER(with, arrays, scalars) LBI_PATH_##arrays,
enum {
    LBI_PATHS(LBI_PATH_NUMBER, ) LBI_PATH_COUNT
};

/* In a build, LBI_OWN(_exp_arrays) is such as lbi_avx2_exp_arrays. */
#define LBI_PASTED(path, name) lbi_##path##name
#define LBI_NAMED(path, name) LBI_PASTED(path, name)
#define LBI_OWN(name) LBI_NAMED(LBI_PATH, name)

/* Three operands from those that an operation has. NOLINTBEGIN(bugprone-macro-parentheses) */
#define LBI_THREE_1(f) f(x), f(x), f(x)
#define LBI_THREE_2(f) f(x), f(y), f(x)
#define LBI_THREE_3(f) f(x), f(y), f(z)
/* NOLINTEND(bugprone-macro-parentheses) */

/* DEFINE(op, arity), if a selector of generated/ops/OP.h says that the target has that form. */
#define LBI_NOTHING(op, arity)
#define LBI_OPTION(selector, DEFINE, op, arity) selector(DEFINE, LBI_NOTHING)(op, arity)

typedef float lbi_scalar_fn(float x, float y, float z);
typedef lbi_u32 lbi_accurate_fn(lbi_u32 x, lbi_u32 y, lbi_u32 z, lbi_format format);
typedef void lbi_f32_array_fn(size_t n, const float *x, const float *y, const float *z, float *out);

/* Stops before the first step that is short or unsure, and returns how many elements it did. */
typedef size_t lbi_single_fn(size_t n, const uint16_t *x, const uint16_t *y, const uint16_t *z,
                             uint16_t *out);

typedef struct lbi_scalars {
    lbi_scalar_fn *exact;
    lbi_scalar_fn *fast; /* or NULL */
} lbi_scalars;

typedef struct lbi_arrays {
    lbi_f32_array_fn *exact;
    lbi_f32_array_fn *fast;    /* or NULL */
    lbi_single_fn *f16, *bf16; /* or NULL */
} lbi_arrays;

/* How to compute in a 16-bit format. */
typedef struct lbi_recipe {
    int arity;
    lbi_format format;
    lbi_single_fn *single;     /* tried first, unless NULL */
    lbi_f32_array_fn *f32;     /* its results are narrowed */
    lbi_accurate_fn *accurate; /* settles their midpoints, unless NULL */
} lbi_recipe;

/* What a path has once for all operations. */
#define LBI_CONVERSION_FIELD(from, to) void (*from##_to_##to)(size_t n, const void *x, void *out);
typedef struct lbi_shared {
    void (*shorts)(const lbi_recipe *recipe, size_t n, const uint16_t *const operands[3],
                   uint16_t *out);
    LBI_CONVERSIONS(LBI_CONVERSION_FIELD)
    LBI_F64_CONVERSIONS(LBI_CONVERSION_FIELD)
} lbi_shared;

extern const lbi_shared *const lbi_shared_by_path[LBI_PATH_COUNT];

/* Negative until the first call. Threads that race choose alike. */
extern __attribute__((visibility("hidden"))) atomic_int lbi_chosen_path;
int lbi_choose_path(void);

static inline int lbi_current_path(void)
{
    int path = atomic_load_explicit(&lbi_chosen_path, memory_order_relaxed);
    return LBI_RARELY(path < 0) ? lbi_choose_path() : path;
}

/* A scalar function's two forms, which take the thread's modes as they are. NAME_guarded sets the
 * defaults and serves any path and operand. NAME_quick needs a fused path. It does usual operands
 * without reading the modes, and gives the rest to the other. */
#define LBI_DECLARE_QUICK(type, name, arity)                                                       \
    __attribute__((visibility("hidden"))) type name##_quick(LBI_PARAMS_##arity(type)),             \
        name##_guarded(LBI_PARAMS_##arity(type));

#if defined(__x86_64__) || defined(__aarch64__)
#define LBI_CALL_QUICK(name, operands)                                                             \
    (LBI_RARELY((unsigned)atomic_load_explicit(&lbi_chosen_path, memory_order_relaxed) >=          \
                LBI_PATH_portable)                                                                 \
         ? name##_guarded(operands)                                                                \
         : name##_quick(operands))
#else
#define LBI_CALL_QUICK(name, operands) name##_guarded(operands)
#endif

#endif
