/* An operation's operands, for macros that serve every arity. OpenCL C has no variadic macros. */
#ifndef LBI_STAGES_OPERANDS_H
#define LBI_STAGES_OPERANDS_H

#define LBI_TYPE_f32 float
#define LBI_TYPE_f16 lb_f16
#define LBI_TYPE_bf16 lb_bf16
#define LBI_TYPE_f64 double

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type, and `f` may be empty or a cast. */
#define LBI_PARAMS_1(type) type x
#define LBI_PARAMS_2(type) type x, type y
#define LBI_PARAMS_3(type) type x, type y, type z

#define LBI_ARGS_1(f) f(x)
#define LBI_ARGS_2(f) f(x), f(y)
#define LBI_ARGS_3(f) f(x), f(y), f(z)

/* The same as statements. */
#define LBI_FOR_1(f) f(x)
#define LBI_FOR_2(f)                                                                               \
    f(x);                                                                                          \
    f(y)
#define LBI_FOR_3(f)                                                                               \
    f(x);                                                                                          \
    f(y);                                                                                          \
    f(z)

/* The edges of an estimate that has none. `stem` is lbi_OP_TYPE. */
#define LBI_NO_EDGES(stem, n, type, estimate)                                                      \
    LBI_INLINE estimate stem##_edges(LBI_PARAMS_##n(type), estimate out)                           \
    {                                                                                              \
        LBI_FOR_##n((void));                                                                       \
        return out;                                                                                \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
