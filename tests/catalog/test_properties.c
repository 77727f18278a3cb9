/* What correct rounding implies, without the oracle: on seeded inputs, in every type. */
#include <inttypes.h>

#include <lastbit/lastbit.h>

#include "device/cpu/host.h"
#include "oracle/named.h"
#include "sampling/plan.h"

#define SEED 11
#define COUNT(array) (sizeof(array) / sizeof *(array))
/* Odd, so that every vector loop has a tail. */
#define N 4099

/* x, y, z and the results, as bit patterns. */
typedef struct table {
    uint64_t at[4][N];
} table;

static table first, second;

static void sample(table *into, const lb_op *op, lbi_encoding type)
{
    lbi_question question = lbi_question_of(op, (lb_type)type);
    for (size_t i = 0; i < N; i++) {
        lbi_operands operands = lbi_sample(question, SEED, i);
        into->at[0][i] = operands.x;
        into->at[1][i] = operands.y;
        into->at[2][i] = operands.z;
    }
}

static void run_in_mode(table *values, const lb_op *op, lbi_encoding type, lb_mode mode)
{
    static table packed;
    for (int column = 0; column < 3; column++)
        for (size_t i = 0; i < N; i++)
            lbi_set_element(type, packed.at[column], i, values->at[column][i]);
    lbi_host_array(op, (lb_type)type, mode)(N, packed.at[0], packed.at[1], packed.at[2],
                                            packed.at[3]);
    for (size_t i = 0; i < N; i++)
        values->at[3][i] = lbi_element(lbi_question_of(op, (lb_type)type).to, packed.at[3], i);
}

static void run(table *values, const char *op, lbi_encoding type)
{
    run_in_mode(values, named(op), type, LB_EXACT);
}

static void expect(bool holds, const char *op, lbi_encoding type, size_t i)
{
    if (!holds)
        fail_msg("%s(0x%" PRIx64 ", 0x%" PRIx64 ", 0x%" PRIx64 ") in %s is 0x%" PRIx64, op,
                 first.at[0][i], first.at[1][i], first.at[2][i], lb_type_name((lb_type)type),
                 first.at[3][i]);
}

/* Negating the operands in `negated` (1 is x, 2 is y) or swapping x and y keeps or negates it. */
static const struct {
    const char *op;
    unsigned negated;
    bool swapped, odd;
} symmetries[] = {
    {"rcp", 1, false, true},   {"sin", 1, false, true},    {"tan", 1, false, true},
    {"sinh", 1, false, true},  {"tanh", 1, false, true},   {"asin", 1, false, true},
    {"atan", 1, false, true},  {"asinh", 1, false, true},  {"atanh", 1, false, true},
    {"cbrt", 1, false, true},  {"erf", 1, false, true},    {"cos", 1, false, false},
    {"cosh", 1, false, false}, {"div", 1, false, true},    {"div", 2, false, true},
    {"mul", 1, false, true},   {"mul", 0, true, false},    {"add", 0, true, false},
    {"sub", 3, true, false},   {"fma", 3, true, false},    {"fmod", 1, false, true},
    {"fmod", 2, false, false}, {"mod", 3, false, true},    {"floordiv", 3, false, false},
    {"atan2", 1, false, true}, {"hypot", 1, false, false}, {"hypot", 2, true, false},
};

static void symmetry(void **state)
{
    (void)state;
    for (size_t k = 0; k < COUNT(symmetries); k++) {
        const char *op = symmetries[k].op;
        for (lbi_encoding type = LBI_AS_F32; type < LBI_AS_F64; type++) {
            uint64_t sign = lbi_sign_of(type);
            sample(&first, named(op), type);
            second = first;
            for (unsigned column = 0; column < 2; column++)
                for (size_t i = 0; i < N; i++)
                    second.at[column ^ symmetries[k].swapped][i] =
                        first.at[column][i] ^ (symmetries[k].negated >> column & 1 ? sign : 0);
            run(&first, op, type);
            run(&second, op, type);
            for (size_t i = 0; i < N; i++) {
                uint64_t mirrored = second.at[3][i] ^ (symmetries[k].odd ? sign : 0);
                expect(first.at[3][i] == lbi_pattern_canonical(type, mirrored), op, type, i);
            }
        }
    }
}

/* The direction in x on an interval, with y and z positive. */
static const struct {
    const char *op;
    int direction;
    double low, high;
} slopes[] = {
#define ANY -INFINITY, INFINITY
    {"div", 1, ANY},
    {"rcp", -1, 0, INFINITY},
    {"sqrt", 1, 0, INFINITY},
    {"rsqrt", -1, 0, INFINITY},
    {"exp", 1, ANY},
    {"exp2", 1, ANY},
    {"exp10", 1, ANY},
    {"log", 1, 0, INFINITY},
    {"log2", 1, 0, INFINITY},
    {"log10", 1, 0, INFINITY},
    {"sin", 1, -1.5, 1.5},
    {"cos", -1, 0, 3.1},
    {"tan", 1, -1.5, 1.5},
    {"pow", 1, 0, INFINITY},
    {"add", 1, ANY},
    {"sub", 1, ANY},
    {"mul", 1, ANY},
    {"fma", 1, ANY},
    {"floordiv", 1, ANY},
    {"expm1", 1, ANY},
    {"log1p", 1, -1, INFINITY},
    {"sinh", 1, ANY},
    {"cosh", 1, 0, INFINITY},
    {"tanh", 1, ANY},
    {"asin", 1, -1, 1},
    {"acos", -1, -1, 1},
    {"atan", 1, ANY},
    {"atan2", 1, ANY},
    {"asinh", 1, ANY},
    {"acosh", 1, 1, INFINITY},
    {"atanh", 1, -1, 1},
    {"cbrt", 1, ANY},
    {"hypot", 1, 0, INFINITY},
    {"erf", 1, ANY},
    {"erfc", -1, ANY},
    {"sigmoid", 1, ANY},
    {"silu", 1, -1, INFINITY},
    {"silu", -1, -INFINITY, -2},
    {"gelu", 1, -0.5, INFINITY},
    {"gelu", -1, -INFINITY, -1},
    {"gelu_tanh", 1, -0.5, INFINITY},
    {"gelu_tanh", -1, -INFINITY, -1},
    {"softplus", 1, ANY},
};

/* Returns how many pairs of neighbours lay inside the interval. */
static unsigned assert_slope(size_t k, lbi_encoding type)
{
    const char *op = slopes[k].op;
    sample(&first, named(op), type);
    for (size_t i = 0; i < N; i++)
        first.at[1][i] = 1 + first.at[1][i] % (lbi_infinity_of(type) - 1);
    for (size_t i = 0; i < N; i++)
        first.at[2][i] %= lbi_infinity_of(type);
    second = first;
    for (size_t i = 0; i < N; i++)
        second.at[0][i] = lbi_pattern_wrapped(type, first.at[0][i] + 1);
    run(&first, op, type);
    run(&second, op, type);
    unsigned inside = 0;
    for (size_t i = 0; i < N; i++) {
        double a = lbi_value_of(type, first.at[0][i]);
        double b = lbi_value_of(type, second.at[0][i]);
        if (!(a > slopes[k].low && a < slopes[k].high && b > slopes[k].low && b < slopes[k].high))
            continue;
        double before = slopes[k].direction * lbi_value_of(type, first.at[3][i]);
        double after = slopes[k].direction * lbi_value_of(type, second.at[3][i]);
        expect(a < b ? before <= after : before >= after, op, type, i);
        inside++;
    }
    return inside;
}

static void monotonicity(void **state)
{
    (void)state;
    for (size_t k = 0; k < COUNT(slopes); k++)
        for (lbi_encoding type = LBI_AS_F32; type < LBI_AS_F64; type++)
            assert_in_range(assert_slope(k, type), N / 10, N);
}

/* Operands and a result from two small positive integers and an exponent, exact in doubles. */
#define EXACT_CASES(X)                                                                             \
    X(div, ldexp(a *b, e), b, 0, ldexp(a, e))                                                      \
    X(rcp, ldexp(1, e), 0, 0, ldexp(1, -e))                                                        \
    X(sqrt, ldexp(a *a, 2 * e), 0, 0, ldexp(a, e))                                                 \
    X(rsqrt, ldexp(1, 2 * e), 0, 0, ldexp(1, -e))                                                  \
    X(cbrt, ldexp(-b *b *b, 3 * e), 0, 0, ldexp(-b, e))                                            \
    X(exp2, e, 0, 0, ldexp(1, e))                                                                  \
    X(log2, ldexp(1, e), 0, 0, e)                                                                  \
    X(exp10, b, 0, 0, ten_to[(int)b])                                                              \
    X(log10, ten_to[(int)b], 0, 0, b)                                                              \
    X(pow, ldexp(a *a, 2 * e), 1.5, 0, ldexp(a *a *a, 3 * e))                                      \
    X(add, ldexp(a, e), ldexp(b, e), 0, ldexp(a + b, e))                                           \
    X(sub, ldexp(a, e), ldexp(b, e), 0, ldexp(a - b, e))                                           \
    X(mul, ldexp(a, e), -b, 0, ldexp(-a *b, e))                                                    \
    X(fma, ldexp(a, e), b, ldexp(1 - a * b, e), ldexp(1, e))                                       \
    X(fmod, ldexp(-a *b - 0.5, e), ldexp(b, e), 0, ldexp(-0.5, e))                                 \
    X(mod, ldexp(-a *b - 0.5, e), ldexp(b, e), 0, ldexp(b - 0.5, e))                               \
    X(floordiv, ldexp(-a *b - 0.5, e), ldexp(b, e), 0, -a - 1)                                     \
    X(hypot, ldexp(a *a - b * b, e), ldexp(2 * a * b, e), 0, ldexp(a *a + b * b, e))

static const double ten_to[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10};

static void exact_case(lbi_fn function, double a, double b, int e, double row[4])
{
#define CASE(name, ...)                                                                            \
    case LBI_FN_##name:                                                                            \
        memcpy(row, (double[4]){__VA_ARGS__}, 4 * sizeof *row);                                    \
        break;
    switch (function) {
        EXACT_CASES(CASE)
    default:
        fail();
    }
}

static void assert_exact(const char *op, lbi_encoding type)
{
    lbi_random random = lbi_random_stream(SEED, 0);
    for (size_t i = 0; i < N;) {
        double a = 1 + (double)lbi_random_short(&random, 8);
        double b = lbi_random_int(&random, 1, 10);
        double row[4] = {0};
        exact_case(lbi_function_named(op), a, b,
                   lbi_random_int(&random, lbi_least_ulp_of(type), lbi_bias_of(type)), row);
        bool fits = true;
        for (int column = 0; column < 4; column++) {
            first.at[column][i] = lbi_pattern_of(type, row[column]);
            fits &= lbi_value_of(type, first.at[column][i]) == row[column];
        }
        i += fits;
    }
    second = first;
    run(&first, op, type);
    for (size_t i = 0; i < N; i++)
        expect(first.at[3][i] == second.at[3][i], op, type, i);
}

static void exact_cases(void **state)
{
    (void)state;
#define NAME(name, ...) #name,
    static const char *const ops[] = {EXACT_CASES(NAME)};
    for (size_t k = 0; k < COUNT(ops); k++)
        for (lbi_encoding type = LBI_AS_F32; type < LBI_AS_F64; type++)
            assert_exact(ops[k], type);
}

static void widening_and_narrowing_again_changes_nothing(void **state)
{
    (void)state;
    static const char *const to[] = {"to_f32", "to_f16", "to_bf16", "to_f64"};
    for (lbi_encoding type = LBI_AS_F32; type < LBI_AS_F64; type++) {
        for (lbi_encoding wide = LBI_AS_F32; wide <= LBI_AS_F64; wide++) {
            if (lbi_width_of(wide) <= lbi_width_of(type))
                continue;
            sample(&first, named(to[wide]), type);
            run(&first, to[wide], type);
            memcpy(second.at[0], first.at[3], sizeof first.at[3]);
            run(&second, to[type], wide);
            for (size_t i = 0; i < N; i++)
                expect(second.at[3][i] == lbi_pattern_canonical(type, first.at[0][i]), to[wide],
                       type, i);
        }
    }
}

#define SCALAR_CALL(name, value_type, word_type)                                                   \
    static uint64_t name(lbi_any_function function, int arity, size_t i)                           \
    {                                                                                              \
        typedef value_type value;                                                                  \
        union {                                                                                    \
            word_type bits;                                                                        \
            value number;                                                                          \
        } x = {(word_type)first.at[0][i]}, y = {(word_type)first.at[1][i]},                        \
          z = {(word_type)first.at[2][i]};                                                         \
        if (arity == 1)                                                                            \
            x.number = ((value(*)(value))function)(x.number);                                      \
        else if (arity == 2)                                                                       \
            x.number = ((value(*)(value, value))function)(x.number, y.number);                     \
        else                                                                                       \
            x.number = ((value(*)(value, value, value))function)(x.number, y.number, z.number);    \
        return x.bits;                                                                             \
    }
SCALAR_CALL(call_f32, float, uint32_t)
SCALAR_CALL(call_f16, lb_f16, uint16_t)
SCALAR_CALL(call_bf16, lb_bf16, uint16_t)

static void assert_array_equals_scalar(const lb_op *op, lbi_encoding type, lb_mode mode)
{
    static uint64_t (*const calls[])(lbi_any_function, int, size_t) = {call_f32, call_f16,
                                                                       call_bf16};
    sample(&first, op, type);
    run_in_mode(&first, op, type, mode);
    lbi_any_function scalar = lbi_host_scalar(op, (lb_type)type, mode);
    for (size_t i = 0; i < N; i++)
        expect(first.at[3][i] == calls[type](scalar, lb_op_arity(op), i), lb_op_name(op), type, i);
}

/* Fast mode promises no bits. */
static void array_equals_scalar(void **state)
{
    (void)state;
    for (size_t k = 0; lb_op_at(k); k++) {
        for (lbi_encoding type = LBI_AS_F32; type < LBI_AS_F64; type++) {
            assert_array_equals_scalar(lb_op_at(k), type, LB_EXACT);
            assert_array_equals_scalar(lb_op_at(k), type, LB_VENDOR);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symmetry),
        cmocka_unit_test(monotonicity),
        cmocka_unit_test(exact_cases),
        cmocka_unit_test(widening_and_narrowing_again_changes_nothing),
        cmocka_unit_test(array_equals_scalar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
