/* The last step of the estimate in integers: a block rebuilds and tests four patches in a row.
 *
 * Method   Ozaki's second scheme. The scaled lines are a = a' + da and b = b' + db, where a' and b'
 *          are integers. Their norms keep |a' b'| under 0.45 P, so by the Chinese remainder theorem
 *          it is the sum of the residues times their weights, less the nearest multiple of P. The
 *          truncated fractions find that, since they are short by under 20 * 255 * 2^-19 < 0.01.
 * Error    a b - a' b' = da b + a' db, which is at most |da| |b| + |a| |db| in 2-norms. Each rest
 *          is under 1, so |da| is at most the root of their count. With none, the estimate is
 *          exact. Proved.
 * Quickly  Most results need only a' b' / P, which is the sum of the residues times weight / P,
 *          less an integer. In 64 bits, the truncated constants are short by under 13 * 255 units.
 *          The doubles lose at most 6 * 2^-53 of 0.45 * 2^64. QUICK_ERROR covers both. Proved.
 */
#include "matmul/enclosure.cuh"

constexpr int SUM_WORDS = (MODULI + 3) / 4;
/* Sums of 16-bit products often lie halfway between floats, and those take the exact integer. */
constexpr bool QUICK = !COMPENSATED && (TYPE == LB_F32 || OUT_TYPE != LB_F32);
constexpr double QUICK_ERROR = 0x1p14;
static_assert(!QUICK || MODULI <= 13, "QUICK_ERROR must hold");

/* The integer whose residues are byte `byte` of each word, times 2^unit. */
DEVICE Enclosure rebuild(const lbi_u32 (&residues)[MODULI], int byte, const lbi_mm_basis &basis,
                         int unit)
{
    lbi_u64 words[SUM_WORDS] = {};
    lbi_u32 fraction = 1 << (LBI_MM_FRACTION_BITS - 1);
    auto add = [&](lbi_u32 times, const lbi_u32 *number) {
        for (int w = 0; w < SUM_WORDS - 1; w++)
            words[w] = lbi_mad_wide32(times, number[w], words[w]);
        words[SUM_WORDS - 1] = (lbi_u32)words[SUM_WORDS - 1] + times * number[SUM_WORDS - 1];
    };
    LBI_UNROLL
    for (int p = 0; p < MODULI; p++) {
        lbi_u32 residue = __byte_perm(residues[p], 0, 0x4440 + byte);
        fraction += residue * basis.moduli[p].fraction;
        add(residue, basis.moduli[p].weight);
    }
    add(fraction >> LBI_MM_FRACTION_BITS, basis.minus_product);
    for (int w = 1; w < SUM_WORDS; w++)
        words[w] += words[w - 1] >> 32;
    auto scaled = [&](double word, int w) {
        return lbi_wide_mul(word, power_of_two(unit + 32 * w));
    };
    Enclosure sum = Enclosure::around(scaled((int)words[SUM_WORDS - 1], SUM_WORDS - 1));
    for (int w = SUM_WORDS - 2; w >= 0; w--)
        sum.add_finite(scaled((lbi_u32)words[w], w));
    return sum;
}

DEVICE lbi_mm_line line_at(const lbi_mm_side &side, int index)
{
    float4 all =
        __ldg((const float4 *)side.lines + blockIdx.y * side.blocks * LBI_MM_BLOCK + index);
    return {all.x, all.y, all.z, __float_as_int(all.w)};
}

DEVICE bool decide(const Problem &problem, int i, int j, const lbi_mm_line &a, const lbi_mm_line &b,
                   Enclosure sum)
{
    int unit = a.unit + b.unit;
    float error = __fmaf_ru(a.rest, b.norm, __fmul_ru(a.norm, b.rest));
    sum.widen(__dmul_ru(error, power_of_two(unit)));
    float norms = lbi_float_add(a.norm, b.norm);
    if (isnan(norms)) {
        problem.store(i, j, lbi_special_bits(LBI_NOT_A_NUMBER, OUT_TYPE));
        return true;
    }
    /* Only f64 operands can leave the range in which the words scale exactly. */
    bool in_range = TYPE != LB_F64 || (unit >= -1022 && unit <= 1023 - 32 * SUM_WORDS);
    return isfinite(norms) && in_range && sum.decide(problem, i, j);
}

/* 2^64 a' b' / P, for the result whose residues are in these bytes, four to a word. */
DEVICE lbi_i64 turn_of(const lbi_u32 (&fours)[SUM_WORDS], const lbi_mm_basis &basis)
{
    lbi_u32 columns[8] = {};
    /* NVRTC 11.8 cannot link __dp4a. */
    LBI_UNROLL
    for (int c = 0; c < 8; c++)
        for (int w = 0; w < SUM_WORDS; w++)
            asm("dp4a.u32.u32 %0, %1, %2, %0;"
                : "+r"(columns[c])
                : "r"(fours[w]), "r"(basis.turns[w][c]));
    auto pair = [&](int c) { return columns[c] + (columns[c + 1] << 8); };
    return ((lbi_u64)(pair(4) + (pair(6) << 16)) << 32 | pair(0)) + ((lbi_u64)pair(2) << 16);
}

/* Stores the thread's two columns of two rows if all four are sure, and says whether it did. */
DEVICE bool decide_quickly(const Problem &problem, int top, int left, const lbi_mm_line (&rows)[2],
                           const lbi_mm_line (&columns)[2], const lbi_u32 (&residues)[MODULI],
                           const lbi_mm_basis &basis)
{
    if (!problem.has(top + 8, left + 1))
        return false;
    lbi_u32 fours[4][SUM_WORDS];
    LBI_UNROLL
    for (int w = 0; w < SUM_WORDS; w++) {
        auto of = [&](int i) { return residues[min(4 * w + i, MODULI - 1)]; };
        for (int half = 0; half < 2; half++) {
            lbi_u32 low = __byte_perm(of(0), of(1), half ? 0x7362 : 0x5140);
            lbi_u32 high = __byte_perm(of(2), of(3), half ? 0x7362 : 0x5140);
            fours[2 * half][w] = __byte_perm(low, high, 0x5410);
            fours[2 * half + 1][w] = __byte_perm(low, high, 0x7632);
        }
    }
    const lbi_mm_product &product = problem.product;
    double biases[4] = {};
    if (product.bias.data) {
        LBI_UNROLL
        for (int i = 0; i < 4; i++)
            biases[i] = value_of(problem.bias(top + i / 2 * 8, left + i % 2), product.bias_type);
    }
    float slack = __double2float_ru(QUICK_ERROR * basis.turn_unit);
    lbi_u32 results[4];
    bool sure = true;
    LBI_UNROLL
    for (int i = 0; i < 4; i++) {
        const lbi_mm_line &a = rows[i / 2], &b = columns[i % 2];
        /* A line of zeros has no error. */
        float own = fminf(slack, __fmul_ru(a.norm, b.norm));
        double error =
            lbi_widen(lbi_f32_bits(__fmaf_ru(a.rest, b.norm, __fmaf_ru(a.norm, b.rest, own))));
        double turn = __ll2double_rn(turn_of(fours[i], basis));
        double unit = power_of_two(a.unit + b.unit);
        double low = __fma_rd(lbi_wide_mad(turn, basis.turn_unit, -error), unit, biases[i]);
        double high = __fma_ru(lbi_wide_mad(turn, basis.turn_unit, error), unit, biases[i]);
        auto round = [](double x) {
            return OUT_TYPE == LB_F32 ? lbi_narrow(x) : (lbi_u32)rounded(x);
        };
        results[i] = round(high);
        sure &= results[i] == round(low) && !isnan(high);
    }
    if (sure) {
        problem.store_pair(top, left, results[0], results[1]);
        problem.store_pair(top + 8, left, results[2], results[3]);
    }
    return sure;
}

extern "C" __global__ void __launch_bounds__(THREADS, MODULI > 13 ? 2 : 4)
    lbi_mm_combine(PRODUCT product, const __grid_constant__ lbi_mm_panel panel,
                   const __grid_constant__ lbi_mm_basis basis)
{
    constexpr int PATCHES = LBI_MM_BLOCK / LBI_MM_PATCH;
    Problem problem(product);
    int patches = parts(product.n, LBI_MM_PATCH), blocks = parts(product.n, LBI_MM_BLOCK);
    int down = blockIdx.x / blocks, first = blockIdx.x % blocks * PATCHES;
    int strip = blockIdx.y * panel.a.blocks * PATCHES + down;
    const unsigned *sums =
        panel.sums + strip * panel.b.blocks * PATCHES * MODULI * THREADS + threadIdx.x;
    /* Thread x has word x of each patch, in the order of sums.cuh. */
    int row = threadIdx.x / 128 * 16 + threadIdx.x / 16 % 8, top = down * LBI_MM_PATCH + row;
    int column = threadIdx.x % 4 * 8 + threadIdx.x / 4 % 4 * 2;
    unsigned *undecided = panel.undecided + row + threadIdx.x % 2 * 8 +
                          (blockIdx.y * (gridDim.x / blocks) + down) * patches * LBI_MM_PATCH;
    lbi_mm_line rows[2] = {line_at(panel.a, top), line_at(panel.a, top + 8)};
    lbi_u32 residues[MODULI];
    lbi_mm_line columns[2];
    auto load = [&](int across) {
        LBI_UNROLL
        for (int p = 0; p < MODULI; p++)
            residues[p] = load_packed(sums + across * MODULI * THREADS + p * THREADS);
        int left = across * LBI_MM_PATCH + column;
        columns[0] = line_at(panel.b, left);
        columns[1] = line_at(panel.b, left + 1);
        return left;
    };
    /* The two ways have a loop each, so that they do not compete for registers. */
    int end = min(first + PATCHES, patches);
    unsigned done = 0;
    LBI_LOOP
    for (int across = first; QUICK && across < end; across++) {
        done |= decide_quickly(problem, top, load(across), rows, columns, residues, basis)
                << (across - first);
        if (threadIdx.x % 16 < 2)
            undecided[across * LBI_MM_PATCH] = 0;
    }
    LBI_LOOP
    for (int across = first; across < end; across++) {
        bool open = !(done >> (across - first) & 1);
        if (!__any_sync(ALL_LANES, open))
            continue;
        int left = load(across);
        unsigned marks[2] = {};
        LBI_UNROLL
        for (int byte = 0; byte < 4; byte++) {
            int i = top + byte / 2 * 8, j = left + byte % 2;
            const lbi_mm_line &a = rows[byte / 2], &b = columns[byte % 2];
            Enclosure sum = rebuild(residues, byte, basis, a.unit + b.unit);
            if (open && problem.has(i, j) && !decide(problem, i, j, a, b, sum))
                marks[byte / 2] |= 1U << (column + byte % 2);
        }
        if (__any_sync(ALL_LANES, marks[0] | marks[1]))
            for (int s = 0; s < 2; s++)
                for (int apart = 1; apart < 16; apart *= 2)
                    marks[s] |= __shfl_xor_sync(ALL_LANES, marks[s], apart);
        if (threadIdx.x % 16 < 2)
            undecided[across * LBI_MM_PATCH] = threadIdx.x % 2 ? marks[1] : marks[0];
    }
}
