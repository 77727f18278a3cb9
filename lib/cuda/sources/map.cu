/* An elementwise operation. A thread loads RUNS runs of LANES elements before it works on any.
 *
 * The host defines OP, its HEADER and ARITY, the numbers of MODE, TYPE and OUT_TYPE, the names FROM
 * and TO of those types, and DENSE. That says that the walk has one axis, along which the operands
 * in the mask SINGLES stand still, and all else is whole and aligned runs.
 */
#include <lastbit/kernel/stages/cuda_lanes.h>

#include "elements.h"
#include "map.h"

#define PASTE(a, b, c) a##b##c
#define JOIN(a, b, c) PASTE(a, b, c)
#define STEM(ending) JOIN(lbi_, OP, ending)
#define EXPANDED(macro, ...) macro(__VA_ARGS__)
#define ARGS JOIN(LBI_ARGS_, ARITY, )

/* The preprocessor cannot see lb_type and lb_mode. */
#define IS_F32 (TYPE == 0)
#define IS_F64 (TYPE == 3)
#define IS_VENDOR (MODE == 1)
#define IS_FAST (MODE == 2)

typedef lbi_packed<TYPE, LANES> operand;
typedef lbi_packed<OUT_TYPE, LANES> result;

#if IS_VENDOR
#include "natives.inc"
#if IS_F64
LBI_INLINE double native(JOIN(LBI_PARAMS_, ARITY, )(double))
{
    return JOIN(LBI_NATIVE_F64_, OP, );
}
#else
LBI_INLINE float native(JOIN(LBI_PARAMS_, ARITY, )(float))
{
    return JOIN(LBI_NATIVE_, OP, );
}
#define FLOAT(name) __uint_as_float(IS_F32 ? LBI_ITEM(name) : LBI_ITEM_16(name))
#endif
#elif TYPE == OUT_TYPE
#define LBI_ONLY_CHOSEN
#include HEADER
#endif

LBI_INLINE void apply(const operand::word (&in)[LANES][ARITY], result::word (&out)[LANES])
{
    constexpr lbi_format format = TYPE == LB_F16 ? LBI_TO_F16 : LBI_TO_BF16;
    (void)format;
#define EACH(value)                                                                                \
    LBI_EACH(i, LANES)                                                                             \
    {                                                                                              \
        auto a = in[i];                                                                            \
        out[i] = value;                                                                            \
    }
#define NARROW(pair)                                                                               \
    lbi_in_pairs(out, [](lbi_u32 low, lbi_u32 high) { return pair(low, high, format); })
#if TYPE != OUT_TYPE
    EACH(JOIN(JOIN(lbi_, FROM, _to_), TO, )(a[0]))
#elif IS_VENDOR && IS_F64
    EACH(lbi_f64_bits(native(ARGS(LBI_ITEM_64))))
#elif IS_VENDOR
    EACH(__float_as_uint(native(ARGS(FLOAT))))
    /* A 16-bit NaN stays as the hardware narrows it, as it does in PyTorch. */
    if (!IS_F32)
        NARROW(lbi_narrow_pair);
#elif IS_F64
#if IS_FAST && STEM(_f64_if_fast)(1, 0)
    EACH(lbi_f64_bits(STEM(_f64_fast)(ARGS(LBI_ITEM_64))))
#else
    EXPANDED(LBI_LANES_F64, STEM(), ARITY);
#endif
#elif IS_FAST && STEM(_if_fast)(1, 0) && IS_F32
    EACH(STEM(_f32_fast)(ARGS(LBI_ITEM)))
#elif IS_FAST && STEM(_if_fast)(1, 0)
    EACH(STEM(_f32_fast)(ARGS(LBI_ITEM_16)))
    NARROW(lbi_to_pair);
#elif IS_F32
    EXPANDED(LBI_LANES_F32, STEM(), ARITY);
#elif STEM(_if_single)(1, 0)
    EXPANDED(LBI_LANES_SINGLE, STEM(), ARITY);
#else
    EXPANDED(LBI_LANES_WIDENED, STEM(), ARITY);
#endif
}

struct run {
    operand in[ARITY];
    result::element *out;
    int count;
};

LBI_INLINE void fetch(const lbi_map_job &job, lbi_i64 index, run &one)
{
    lbi_i64 offsets[ARITY + 1] = {};
    if (DENSE)
        LBI_UNROLLED(k, ARITY + 1) offsets[k] = SINGLES >> k & 1 ? 0 : index * LANES;
    lbi_i64 place = DENSE ? index : lbi_walk_to(job.runs, index, offsets);
    one.count = DENSE ? LANES : (int)min(job.length - place * LANES, (lbi_i64)LANES);
    one.out = (result::element *)job.data[ARITY] + offsets[ARITY];
    LBI_UNROLLED(k, ARITY)
    {
        auto at = (const operand::element *)job.data[k] + offsets[k];
        if (DENSE && !(SINGLES >> k & 1))
            one.in[k].load_whole(at);
        else
            one.in[k].load(at, DENSE ? 0 : job.steps[k], one.count);
    }
}

LBI_INLINE void finish(const lbi_map_job &job, const run &one)
{
    operand::word in[LANES][ARITY];
    result::word out[LANES];
    LBI_UNROLLED(i, LANES) LBI_UNROLLED(k, ARITY) in[i][k] = one.in[k][i];
    apply(in, out);
    result packed;
    LBI_UNROLLED(i, LANES) packed.set(i, out[i]);
    if (DENSE)
        packed.store_whole(one.out);
    else
        packed.store(one.out, job.steps[ARITY], one.count);
}

extern "C" __global__ void __launch_bounds__(LBI_MAP_THREADS, 1) lbi_map(const lbi_map_job job)
{
    lbi_i64 first = job.first + (lbi_i64)blockIdx.x * (LBI_MAP_THREADS * RUNS) + threadIdx.x;
    lbi_i64 left = job.runs.count - first;
    run runs[RUNS];
    LBI_UNROLLED(r, RUNS)
    if (r * LBI_MAP_THREADS < left)
        fetch(job, first + r * LBI_MAP_THREADS, runs[r]);
    LBI_UNROLLED(r, RUNS) if (r * LBI_MAP_THREADS < left) finish(job, runs[r]);
}
