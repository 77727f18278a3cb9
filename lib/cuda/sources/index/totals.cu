/* Sums by index, by totals: for few lines, and for any number of terms.
 *
 * Method   Each result is an integer in fixed point, with signed digits of `digit_bits` bits that
 *          lie in planes. Plane 0 starts at the top of the largest term, and there are only as many
 *          planes as reach the last place of the smallest. So most terms take one atomic addition.
 *          If any term is special, one more plane gathers the bits of term.h.
 * Error    None. The host leaves a digit's word room for the carries of all the terms.
 */
#include "index/slots.h"

/* In the state: BIAS plus the greatest exponent, BIAS minus the least, and what is special. */
enum {
    GREATEST = 1,
    LEAST,
    SPECIAL
};

#define BIAS 2048
#define BATCH 4

struct layout {
    int top, planes; /* plane i counts units of 2^(top - (i + 1) digit_bits) */
    bool has_special;
    lbi_i64 results;
};

LBI_INLINE layout layout_of(const lbi_totals_job &job)
{
    const lbi_u32 *state = job.index.state;
    int top = (int)state[GREATEST] - BIAS + lbi_fraction_width(TYPE) + 1;
    int span = state[GREATEST] ? top - (BIAS - (int)state[LEAST]) : 0;
    return {top, (span + job.digit_bits - 1) / job.digit_bits, state[SPECIAL] != 0,
            job.index.slots * job.index.lines.others.count};
}

/* Calls take(term, index, line) for each element of x. A thread's loads are under way together. */
template <bool indexed, class Take> LBI_INLINE void each_term(const lbi_totals_job &job, Take take)
{
    const lbi_lines &lines = job.index.lines;
    lbi_u64 count = lines.length * lines.others.count;
    lbi_u64 threads = (lbi_u64)gridDim.x * blockDim.x;
    LBI_LOOP
    for (lbi_u64 first = (lbi_u64)blockIdx.x * blockDim.x + threadIdx.x; first < count;
         first += BATCH * threads) {
        element bits[BATCH];
        lbi_i64 indices[BATCH], line[BATCH];
        LBI_UNROLLED(k, BATCH)
        {
            lbi_u64 at = first + k * threads < count ? first + k * threads : first;
            lbi_i64 offset[1] = {line[k] = 0};
            if (lines.others.rank) {
                lbi_u64 inner = job.across ? lines.others.count : lines.length;
                lbi_u64 outer = at / inner;
                line[k] = job.across ? at - outer * inner : outer;
                at = job.across ? outer : at - outer * inner;
                lbi_walk_to(lines.others, line[k], offset);
            }
            bits[k] = ((const element *)lines.x)[*offset + (lbi_i64)at * lines.steps[0]];
            indices[k] = indexed ? job.index.indices[at] : 0;
        }
        LBI_UNROLLED(k, BATCH)
        {
            if (first + k * threads < count)
                take(lbi_term_of(bits[k], TYPE), indices[k], line[k]);
        }
    }
}

LBI_INLINE void measure(const lbi_totals_job &job)
{
    __shared__ lbi_u32 block[LBI_INDEX_STATE_WORDS];
    lbi_u32 own[LBI_INDEX_STATE_WORDS] = {};
    if (threadIdx.x < LBI_INDEX_STATE_WORDS)
        block[threadIdx.x] = 0;
    each_term<false>(job, [&](lbi_term term, lbi_i64, lbi_i64) {
        own[SPECIAL] |= term.special;
        if (term.digits && !term.special) {
            own[GREATEST] = max(own[GREATEST], (lbi_u32)(BIAS + term.exponent));
            own[LEAST] = max(own[LEAST], (lbi_u32)(BIAS - term.exponent));
        }
    });
    __syncthreads();
    LBI_UNROLLED(i, LBI_INDEX_STATE_WORDS) if (own[i]) atomicMax(block + i, own[i]);
    __syncthreads();
    if (threadIdx.x < LBI_INDEX_STATE_WORDS)
        atomicMax(job.index.state + threadIdx.x, block[threadIdx.x]);
}

LBI_INLINE void add(const lbi_totals_job &job, layout all)
{
    each_term<true>(job, [&](lbi_term term, lbi_i64 index, lbi_i64 line) {
        lbi_i64 slot = slot_of(job.index, index);
        if (slot < 0)
            return;
        if (job.index.keys && !job.index.hash_shift)
            job.index.keys[slot] = index + 1;
        lbi_u64 *total = (lbi_u64 *)job.planes + slot * job.index.lines.others.count + line;
        if (term.special) {
            atomicOr(total + all.planes * all.results, (lbi_u64)term.special);
            return;
        }
        int below_top = all.top - term.exponent - lbi_fraction_width(TYPE) - 1;
        int plane = below_top < job.digit_bits ? 0 : below_top / job.digit_bits;
        for (lbi_u64 rest = term.digits; rest; plane++) {
            int cut = all.top - (plane + 1) * job.digit_bits - term.exponent;
            lbi_u64 digit = cut > 0 ? rest >> cut : rest << -cut;
            rest = cut > 0 ? rest - (digit << cut) : 0;
            atomicAdd(total + plane * all.results, term.negative ? 0 - digit : digit);
        }
    });
}

LBI_INLINE lbi_u64 rounded(const lbi_totals_job &job, layout all, const lbi_i64 *total,
                           lbi_u64 base)
{
    int special = all.has_special ? (int)total[all.planes * all.results] : 0;
    if (TYPE != LB_F64 && !special && !job.index.lines.exactly) {
        /* Each half of a word, times its unit, is exactly a double. */
        lbi_adder<WIDE, false> sum = {};
        sum.add(base, BASE_TYPE);
        for (int plane = 0; plane < all.planes; plane++) {
            lbi_i64 word = total[plane * all.results];
            int exponent = all.top - (plane + 1) * job.digit_bits;
            double unit = lbi_f64_value((lbi_u64)(1023 + exponent) << 52);
            sum.add(lbi_f64_bits((int)(word >> 32) * 4294967296.0 * unit), LB_F64);
            sum.add(lbi_f64_bits((lbi_u32)word * unit), LB_F64);
        }
        lbi_u64 bits;
        if (sum.round(1, OUT_TYPE, bits))
            return bits;
    }
    lbi_i64 words[lbi_exact_sum<WIDE>::count];
    lbi_exact_sum<WIDE> exact(words);
    exact.special = special;
    exact.add(base, BASE_TYPE);
    LBI_LOOP
    for (int plane = 0; plane < all.planes; plane++) {
        lbi_i64 word = total[plane * all.results];
        lbi_sum_add_digits(words, exact.lowest, word < 0 ? -word : word,
                           all.top - (plane + 1) * job.digit_bits, word < 0);
    }
    return exact.round(1, OUT_TYPE);
}

LBI_INLINE void store(const lbi_totals_job &job, layout all)
{
    const lbi_lines &lines = job.index.lines;
    if (spoils(job.index, 1, lines.others.axes[0].size))
        return;
    EACH(number, all.results)
    {
        lbi_i64 slot = lines.others.rank ? number / lines.others.count : number;
        lbi_i64 index = index_in(job.index, slot);
        if (index < 0)
            continue;
        lbi_i64 offsets[3] = {0, index * lines.steps[1], index * lines.steps[2]};
        lbi_walk_to(lines.others, number - slot * lines.others.count, offsets);
        lbi_u64 base = HAS_BASE ? lbi_element_load(lines.base, offsets[1], BASE_TYPE) : 0;
        lbi_element_store(lines.out, offsets[2], OUT_TYPE,
                          rounded(job, all, job.planes + number, base));
    }
}

extern "C" __global__ void __launch_bounds__(LBI_PHASE_THREADS)
    lbi_index_phases(const lbi_totals_job job)
{
    for (int phase = job.index.first_phase; phase <= job.index.last_phase; phase++) {
        if (phase == LBI_TOTALS_BEGIN) {
            clear_state(job.index);
        } else if (phase == LBI_TOTALS_MEASURE) {
            measure(job);
        } else if (phase == LBI_TOTALS_CLEAR) {
            layout all = layout_of(job);
            clear_keys(job.index);
            EACH(word, (all.planes + all.has_special) * all.results)
            {
                job.planes[word] = 0;
            }
        } else if (phase == LBI_TOTALS_ADD) {
            add(job, layout_of(job));
        } else {
            store(job, layout_of(job));
        }
        __syncthreads();
    }
}
