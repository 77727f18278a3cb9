/* The estimate in doubles, for operands and results up to f32: a block takes a tile of 64 by 64.
 *
 * Method   Products are exact. A step adds 16 of them to a sum c, in any order. Each of its 16
 *          roundings is at most 2^-53 (|c| + the sizes of those products), to first order. The
 *          sizes of all products add up to at most |a| |b|, in 2-norms. `peak` bounds every |c|.
 * Error    At most 2^-49 (steps peak + |a| |b|). Twice that covers the higher orders, and the
 *          truncation of the peak. Proved.
 *          If each line's factors are multiples of its grain, and |a| |b| is at most 2^53 times the
 *          two grains, then every partial sum is a double and the error is zero.
 */
#include "matmul/mma_doubles.cuh"
#include "matmul/settle.cuh"

constexpr int STEP = 16;

struct Size {
    double norm, grains; /* the second is the norm over the grain */
};

/* Of the factors of one line that a thread has loaded. */
struct Tally {
    double squares = 0;
    lbi_u32 least = ~0U, any = 0; /* `least` is one under the least size but zero, shifted up */
    static constexpr int SHIFT = 33 - 8 * BYTES;

    DEVICE double add(lbi_u32 bits)
    {
        double x = value_of(bits, TYPE);
        squares = __fma_ru(x, x, squares);
        least = min(least, (bits << SHIFT) - 1);
        any |= bits;
        return x;
    }
    DEVICE Size size()
    {
        for (int apart = 1; apart < 4; apart *= 2) {
            least = min(least, __shfl_xor_sync(ALL_LANES, least, apart));
            any |= __shfl_xor_sync(ALL_LANES, any, apart);
        }
        int grain = lbi_term_of((least + 1) >> SHIFT, TYPE).exponent +
                    __ffs(any | 1U << lbi_fraction_width(TYPE)) - 1;
        double norm = __dsqrt_ru(sum_of_four(squares));
        return {norm, lbi_wide_mul(norm, power_of_two(-grain))};
    }
};

/* Lane 4 g + t of each warp has four factors of lines 2 g and 2 g + 1 of that warp's group. */
typedef double2 Staged[LBI_MM_TILE / LBI_MM_GROUP][4][32];

template <class F> DEVICE void stage(Staged &to, const F &fragment, Tally (&tallies)[2])
{
    LBI_UNROLL
    for (int i = 0; i < 4; i++)
        to[warp()][i][lane()] = {tallies[0].add(fragment.bits(0, i)),
                                 tallies[1].add(fragment.bits(1, i))};
}

extern "C" __global__ void __launch_bounds__(THREADS, 3) lbi_mm_tiles(PRODUCT product)
{
    __shared__ union {
        Staged staged[2][2];
        double estimates[WARPS][LBI_MM_PATCH][LBI_MM_PATCH + 1];
        Scratch scratch;
    } shared;
    __shared__ Size sizes[2][LBI_MM_TILE];
    __shared__ unsigned marks[WARPS][LBI_MM_PATCH];
    Problem problem(product);
    unsigned down = parts(product.m, LBI_MM_TILE);
    lbi_i64 top = (lbi_i64)(blockIdx.x % down) * LBI_MM_TILE;
    lbi_i64 left = (lbi_i64)(blockIdx.x / down) * LBI_MM_TILE;
    int line = LBI_MM_GROUP * warp() + lane() / 4 * 2, t = lane() % 4;
    int patch_top = warp() / 2 * LBI_MM_PATCH, patch_left = warp() % 2 * LBI_MM_PATCH;

    Fragment<2, 4, A_LAYOUT> a;
    Fragment<2, 4, B_LAYOUT> b;
    Tally tallies[2][2];
    double sums[2][4][4] = {};
    float peaks[2][4][2] = {}; /* high words, which order as floats do; one for two columns */
    decltype(a)::Cursor in_a(problem.a(), top + line, 4 * t);
    decltype(b)::Cursor in_b(problem.b(), left + line, 4 * t);
    a.load(in_a);
    b.load(in_b);
    LBI_LOOP
    for (lbi_i64 at = 0; at < product.k; at += STEP) {
        Staged(&staged)[2] = shared.staged[at / STEP & 1];
        stage(staged[0], a, tallies[0]);
        stage(staged[1], b, tallies[1]);
        a.load(in_a = in_a + STEP);
        b.load(in_b = in_b + STEP);
        __syncthreads();
        LBI_UNROLL
        for (int i = 0; i < 4; i++)
            for (int r = 0; r < 2; r++)
                for (int c = 0; c < 4; c++) {
                    double2 rows = staged[0][warp() / 2 * 2 + r][i][lane()];
                    double2 columns = staged[1][warp() % 2 * 2 + c / 2][i][lane()];
                    multiply_add(sums[r][c], rows.x, rows.y, c % 2 ? columns.y : columns.x);
                }
        LBI_UNROLL
        for (int s = 0; s < 32; s++) {
            float &peak = peaks[s / 16][s / 4 % 4][s % 4 / 2];
            peak = fmaxf(peak, fabsf(lbi_f32_value(lbi_high_word(sums[s / 16][s / 4 % 4][s % 4]))));
        }
    }
    for (int s = 0; s < 4; s++) {
        Size size = tallies[s / 2][s % 2].size();
        if (!t)
            sizes[s / 2][line + s % 2] = size;
    }
    __syncthreads();

    /* Through shared memory, each lane gets a column of its warp's patch. */
    __shared__ unsigned short shared_peaks[WARPS][LBI_MM_PATCH][LBI_MM_PATCH + 2];
    LBI_UNROLL
    for (int s = 0; s < 32; s++) {
        int r = s / 16, c = s / 4 % 4, i = s % 4;
        int row = LBI_MM_GROUP * r + lane() / 4 * 2 + i / 2;
        int column = LBI_MM_GROUP * (c / 2) + 4 * t + i % 2 * 2 + c % 2;
        shared.estimates[warp()][row][column] = sums[r][c][i];
        shared_peaks[warp()][row][column] = (lbi_f32_bits(peaks[r][c][i / 2]) + 0xffff) >> 16;
    }
    __syncwarp();
    double steps = parts(product.k, STEP);
    Size of_b = sizes[1][patch_left + lane()];
    unsigned mark = 0;
#pragma unroll 4
    for (int row = 0; row < LBI_MM_PATCH; row++) {
        Size of_a = sizes[0][patch_top + row];
        double peak = lbi_wide_from_words((lbi_u32)shared_peaks[warp()][row][lane()] << 16, 0);
        double error = __dmul_ru(__fma_ru(steps, peak, __dmul_ru(of_a.norm, of_b.norm)), 0x1p-48);
        if (__dmul_ru(of_a.grains, of_b.grains) <= 0x1p53)
            error = 0;
        lbi_i64 i = top + patch_top + row, j = left + patch_left + lane();
        bool open = problem.has(i, j) &&
                    !decide(problem, i, j, shared.estimates[warp()][row][lane()], error);
        unsigned all = __ballot_sync(ALL_LANES, open);
        mark = lane() == row ? all : mark;
    }
    marks[warp()][lane()] = mark;
    if (!__syncthreads_or(mark))
        return;
    LBI_LOOP
    for (int patch = 0; patch < WARPS; patch++)
        settle(problem, top + patch / 2 * LBI_MM_PATCH, left + patch % 2 * LBI_MM_PATCH,
               marks[patch], shared.scratch);
}
