/* A formula. A thread loads RUNS runs of LANES elements before it works on any.
 *
 * lib/cuda/formula/text.c defines those numbers, and:
 *
 *   THREADS, VIEWS, SCALARS   Of a block, and of a group.
 *   GROUPS                    The most that a launch has.
 *   WALKS                     Whether its one group has a walk. Otherwise its views are arrays.
 *   LOADS(X)                  Applies X to the place and bytes of each view that comes in runs.
 *   ONCE, EACH_RUN            The steps, as the statements below: those with one value for a whole
 *                             group, which have one lane, and the others.
 */
#include "elements.h"
#include "formula_steps.h"

#define LBI_GPU_VIEWS VIEWS
#include "walk.h"

/* lib/cuda/formula/launch.c writes these a word at a time. */
struct group {
    lbi_u32 first_block, is_aligned;
    lbi_i64 length; /* of the innermost axis */
    lbi_u64 words[VIEWS + SCALARS];
};

struct job {
    lbi_i64 count;
    group groups[GROUPS];
#if WALKS
    lbi_i64 steps[VIEWS]; /* along the innermost axis */
    lbi_gpu_walk runs;
#endif
};

template <int bytes>
struct packed : lbi_packed<bytes == 8   ? LB_F64
                           : bytes == 4 ? LB_F32
                                        : LB_F16,
                           LANES> {
};

/* The same for bytes. */
template <> struct packed<1> {
    typedef unsigned char element;
    struct alignas(LANES) whole {
        element each[LANES];
    } all;

    lbi_u32 operator[](int i) const
    {
        return all.each[i];
    }
    void set(int i, lbi_u32 bits)
    {
        all.each[i] = (element)bits;
    }
    void load_whole(const element *at)
    {
        all = *(const whole *)at;
    }
    void store_whole(element *at) const
    {
        *(whole *)at = all;
    }
    void load(const element *at, lbi_i64 step, int count)
    {
        LBI_EACH(i, LANES) set(i, at[i < count ? i * step : 0]);
    }
    void store(element *at, lbi_i64 step, int count) const
    {
        LBI_EACH(i, LANES) if (i < count) at[i * step] = all.each[i];
    }
};

#define FIELD(view, bytes) packed<bytes> in_##view;
struct run {
    lbi_i64 offsets[WALKS ? VIEWS : 1];
    int count;
    LOADS(FIELD)
};

#if WALKS
#define STEP(view) all.steps[view]
#else
#define STEP(view) 1
#endif
#define FIRST(view, bytes) ((packed<bytes>::element *)own.words[view])
#define AT(view, bytes) (FIRST(view, bytes) + one.offsets[WALKS ? view : 0])
#define FETCH_WHOLE(view, bytes) one.in_##view.load_whole(AT(view, bytes));
#define FETCH(view, bytes) one.in_##view.load(AT(view, bytes), STEP(view), one.count);

#define SCALAR(place) own.words[VIEWS + (place)]
#define SINGLE(view, bytes) *FIRST(view, bytes)
#define LOADED(view) one.in_##view[i]
#define STORE(view, bytes, value)                                                                  \
    {                                                                                              \
        packed<bytes> out;                                                                         \
        LBI_EACH(i, LANES) out.set(i, value);                                                      \
        if (is_whole)                                                                              \
            out.store_whole(AT(view, bytes));                                                      \
        else                                                                                       \
            out.store(AT(view, bytes), STEP(view), one.count);                                     \
    }
/* The lanes past a run's end repeat its first. */
#define FLAG(view, bytes, condition, value)                                                        \
    LBI_EACH(i, LANES) if (condition) * FIRST(view, bytes) = value;

extern "C" __global__ void __launch_bounds__(THREADS, 1) lbi_formula(const job all)
{
    int place = 0;
    if (GROUPS > 1)
        LBI_LOOP for (int left = (int)all.count; left > 1; left -= left / 2) place +=
            all.groups[place + left / 2].first_block <= blockIdx.x ? left / 2 : 0;
    const group &own = all.groups[place];
    lbi_u32 block = blockIdx.x - (GROUPS > 1 ? own.first_block : 0);
    lbi_i64 first = (lbi_i64)block * (THREADS * RUNS) + threadIdx.x;
    run runs[RUNS];
#if WALKS
    constexpr bool is_whole = false;
    LBI_EACH(r, RUNS)
    {
        run &one = runs[r];
        one.count = 0;
        if (first + r * THREADS >= all.runs.count)
            continue;
        LBI_EACH(k, VIEWS) one.offsets[k] = 0;
        lbi_i64 along = lbi_walk_to(all.runs, first + r * THREADS, one.offsets);
        one.count = (int)min(own.length - along * LANES, (lbi_i64)LANES);
        LOADS(FETCH)
    }
#else
    bool is_whole = own.is_aligned && (lbi_i64)(block + 1) * (THREADS * RUNS * LANES) <= own.length;
    LBI_EACH(r, RUNS) runs[r].offsets[0] = (first + r * THREADS) * LANES;
    if (is_whole) {
        LBI_EACH(r, RUNS)
        {
            run &one = runs[r];
            one.count = LANES;
            LOADS(FETCH_WHOLE)
        }
    } else {
        LBI_EACH(r, RUNS)
        {
            run &one = runs[r];
            one.count = (int)min(own.length - one.offsets[0], (lbi_i64)LANES);
            if (one.count > 0) {
                LOADS(FETCH)
            }
        }
    }
#endif
    ONCE LBI_EACH(r, RUNS)
    {
        const run &one = runs[r];
        if (one.count <= 0)
            return;
        EACH_RUN
    }
}
