/* Defines public functions from those on bits, on targets with one lane:
 *
 *   LBI_DEFINE(lb_exp_f16_fast, lbi_exp, f16, fast, 1)
 *   LBI_DEFINE_CONVERSION(f32, f16)
 *
 * All but exact functions of f32 also need convert.h.
 */
#ifndef LBI_STAGES_DEFINE_H
#define LBI_STAGES_DEFINE_H

#include <lastbit/kernel/stages/operands.h>
#include <lastbit/kernel/target/public.h>

#define LBI_CALL_exact(op, type, n)                                                                \
    lbi_##type##_value(op##_##type##_exact(LBI_ARGS_##n(lbi_##type##_bits)))
#define LBI_CALL_fast(op, type, n)                                                                 \
    lbi_##type##_value(op##_##type##_fast(LBI_ARGS_##n(lbi_##type##_bits)))
#define LBI_CALL_vendor(op, type, n)                                                               \
    lbi_##type##_result(op##_f32_vendor(LBI_ARGS_##n(lbi_##type##_operand)))

/* Those of f64 take doubles as they are. */
#define LBI_CALL_f32(op, mode, n) LBI_CALL_##mode(op, f32, n)
#define LBI_CALL_f16(op, mode, n) LBI_CALL_##mode(op, f16, n)
#define LBI_CALL_bf16(op, mode, n) LBI_CALL_##mode(op, bf16, n)
#define LBI_CALL_f64(op, mode, n) LBI_CALL_F64_##mode(op##_f64_##mode(LBI_ARGS_##n()), op, n)
#define LBI_CALL_F64_exact(call, op, n)                                                            \
    LBI_IF_DOUBLE_CONSTANTS(call, lbi_f64_value(op##_f64_accurate(LBI_ARGS_##n(lbi_f64_bits))))
#define LBI_CALL_F64_fast LBI_CALL_F64_exact
#define LBI_CALL_F64_vendor(call, op, n) call

#define LBI_MARK_exact
#define LBI_MARK_fast
#define LBI_MARK_vendor LBI_NEEDS_STRICT_FLAGS

#define LBI_DEFINE(name, op, type, mode, n)                                                        \
    LBI_PUBLIC(LBI_MARK_##mode, LBI_TYPE_##type, name, LBI_TYPE_##type, n,                         \
               LBI_CALL_##type(op, mode, n))

#define LBI_DEFINE_CONVERSION(from, to)                                                            \
    LBI_PUBLIC(, LBI_TYPE_##to, lb_##from##_to_##to, LBI_TYPE_##from, 1,                           \
               lbi_##to##_value(lbi_##from##_to_##to(lbi_##from##_bits(x))))

/* One mode of an operation up to f32. `name` is such as lb_exp, and `suffix` such as _fast. */
#define LBI_DEFINE_TYPES(name, suffix, op, mode, n)                                                \
    LBI_DEFINE(name##_f32##suffix, op, f32, mode, n)                                               \
    LBI_DEFINE(name##_f16##suffix, op, f16, mode, n)                                               \
    LBI_DEFINE(name##_bf16##suffix, op, bf16, mode, n)

#endif
