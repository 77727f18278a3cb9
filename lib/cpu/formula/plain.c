/* Plain loops for the compiler to vectorise, compiled once for each path and without fast math. */
#include "plain.h"

#include <math.h>

#include "../path.h"

/* The buffers that these pass through hold one type after another, and a tensor may lie at any
 * address. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define TYPE(name, type) typedef type __attribute__((may_alias, aligned(1))) name;
TYPE(f32, float)
TYPE(f64, double)
TYPE(i64, int64_t)
TYPE(i32, int32_t)
TYPE(i16, int16_t)
TYPE(i8, int8_t)
TYPE(u64, uint64_t)
TYPE(u32, uint32_t)
TYPE(u16, uint16_t)
TYPE(u8, uint8_t)

/* `value` is an expression in the last two operands, x and y, and in the first as a `condition`. */
#define LOOP(name, arity, type, result, value)                                                     \
    static void name(size_t n, char *const *arrays)                                                \
    {                                                                                              \
        const u8 *conditions = (const u8 *)arrays[0];                                              \
        const type *xs = (const type *)arrays[(arity) == 3];                                       \
        const type *ys = (const type *)arrays[(arity)-1];                                          \
        result *out = (result *)arrays[arity]; /* NOLINT(bugprone-macro-parentheses) */            \
        _Pragma("omp simd") for (size_t i = 0; i < n; i++)                                         \
        {                                                                                          \
            u8 condition = conditions[i];                                                          \
            type x = xs[i];                                                                        \
            type y = ys[i];                                                                        \
            (void)condition, (void)y;                                                              \
            out[i] = (result)(value);                                                              \
        }                                                                                          \
    }

#define OR_NAN(value) (isunordered(x, y) ? NAN : (value))
#define IS_LESS(f) (x == y ? copysign##f(1, x) < 0 : x < y)
#define REAL(type, f)                                                                              \
    LOOP(abs_##type, 1, type, type, OR_NAN(fabs##f(x)))                                            \
    LOOP(trunc_##type, 1, type, type, OR_NAN(trunc##f(x)))                                         \
    LOOP(round_##type, 1, type, type, OR_NAN(rint##f(x)))                                          \
    LOOP(min_##type, 2, type, type, OR_NAN(IS_LESS(f) ? x : y))                                    \
    LOOP(max_##type, 2, type, type, OR_NAN(IS_LESS(f) ? y : x))                                    \
    LOOP(lt_##type, 2, type, u8, x < y)                                                            \
    LOOP(le_##type, 2, type, u8, x <= y)                                                           \
    LOOP(eq_##type, 2, type, u8, x == y)                                                           \
    LOOP(ne_##type, 2, type, u8, x != y)
REAL(f32, f)
REAL(f64, )

LOOP(and_bool, 2, u8, u8, (x != 0) & (y != 0))
LOOP(or_bool, 2, u8, u8, (x | y) != 0)
LOOP(not_bool, 1, u8, u8, x == 0)
LOOP(bool_to_f32, 1, u8, f32, x != 0)
LOOP(bool_to_f64, 1, u8, f64, x != 0)

LOOP(select_u8, 3, u8, u8, condition ? x : y)
LOOP(select_u16, 3, u16, u16, condition ? x : y)
LOOP(select_u32, 3, u32, u32, condition ? x : y)
LOOP(select_u64, 3, u64, u64, condition ? x : y)

/* clang-format off */
#define INTEGERS(X) \
    X(LB_I64, i64, u64) X(LB_I32, i32, u32) X(LB_I16, i16, u16) X(LB_I8, i8, u8) \
    X(LB_U64, u64, u64) X(LB_U32, u32, u32) X(LB_U16, u16, u16) X(LB_U8, u8, u8)
/* clang-format on */
#define CONVERSIONS(number, type, bits)                                                            \
    LOOP(type##_to_f32, 1, type, f32, x) LOOP(type##_to_f64, 1, type, f64, x)
INTEGERS(CONVERSIONS)

#define AT(op, type) .steps[LBI_STEP_##op - LBI_STEP_to_f32][type]
#define SELECT(number, bits) AT(select, number) = select_##bits,
#define FROM(number, type, bits)                                                                   \
    AT(to_f32, number) = type##_to_f32, AT(to_f64, number) = type##_to_f64, SELECT(number, bits)
#define OF_REALS(op, arity) AT(op, LB_F32) = op##_f32, AT(op, LB_F64) = op##_f64,
#define OF_BOOLS(op, arity) AT(op, LB_BOOL) = op##_bool,

/* clang-format off */
const lbi_plain LBI_OWN(_plain) = {
    LBI_REAL_STEPS(OF_REALS) LBI_COMPARISONS(OF_REALS) LBI_LOGICAL_STEPS(OF_BOOLS) INTEGERS(FROM)
    AT(to_f32, LB_BOOL) = bool_to_f32, AT(to_f64, LB_BOOL) = bool_to_f64, SELECT(LB_BOOL, u8)
    SELECT(LB_F32, u32) SELECT(LB_F16, u16) SELECT(LB_BF16, u16) SELECT(LB_F64, u64)};
/* clang-format on */
