/* Products with few rows, which memory bounds. A block takes ROWS rows by 16 columns, and its warps
 * share out the factors.
 *
 * Method   With 8 or 16 rows, the tensor cores estimate in doubles. A product is exact, and passes
 *          through at most d additions: those of its warp, and one for each warp. With 16 rows
 *          a warp sums its factors in runs, and then the runs, which keeps d small for a long k.
 * Error    At most d 2^-53 / (1 - d 2^-53) times the sizes of the products, in any order, and so
 *          under d 2^-52 |a| |b| in 2-norms. Proved.
 *
 * Method   In f64, take 16 factors of each line, all under a power of two s. Split each into a
 *          head, a multiple of 2^-25 s in a and of 2^-24 s in b, and a tail of at most half that.
 *          The sum of the heads' products has 53 bits, so it is exact. The other products go in
 *          four steps of eight, each of which adds at most 6 * 2^-25 sa sb to their sum.
 * Error    At most 8 * 6 (1 + 2 + 3 + 4) 2^-78 sa sb to first order, so under 2^-69 sa sb. With s
 *          kept above 2^-400, that covers underflow too. The sum of sa sb is bounded by 2-norms.
 *          Proved.
 *
 * With fewer rows, each result is enclosed at once.
 */
#include "matmul/mma_doubles.cuh"
#include "matmul/settle.cuh"

constexpr bool SPLIT = TYPE == LB_F64 && ROWS == 8;
constexpr int COUNT = SPLIT ? 4 : 16 / BYTES; /* the factors of a line that a lane loads at once */
constexpr int AHEAD = 2;                      /* fragments in flight */
constexpr int SPAN = 4 * COUNT;               /* the factors in a warp's fragment */
constexpr int RESULTS = ROWS * LBI_MM_GROUP;

/* Gives `add` each of this lane's fragments of a, from line `row` on, and of b. */
template <class A, class F>
DEVICE void each_fragment(const Problem &problem, lbi_i64 row, lbi_i64 left, F add)
{
    using B = Fragment<2, COUNT, B_LAYOUT>;
    int mine = COUNT * (lane() % 4), at = AHEAD * SPAN * warp() + mine;
    typename A::Cursor in_a(problem.a(), row, at);
    B::Cursor in_b(problem.b(), left + lane() / 4 * 2, at);
    A a[AHEAD];
    B b[AHEAD];
    LBI_LOOP
    while (in_b.left + mine >= AHEAD * SPAN) {
        for (int s = 0; s < AHEAD; s++)
            b[s].load_whole(in_b + SPAN * s);
        for (int s = 0; s < AHEAD; s++)
            a[s].load_whole(in_a + SPAN * s);
        LBI_UNROLL
        for (int s = 0; s < AHEAD; s++)
            add(a[s], b[s]);
        in_a = in_a + AHEAD * SPAN * WARPS;
        in_b = in_b + AHEAD * SPAN * WARPS;
    }
    LBI_LOOP
    for (; in_b.left + mine > 0; in_a = in_a + SPAN, in_b = in_b + SPAN) {
        b[0].load(in_b);
        a[0].load(in_a);
        add(a[0], b[0]);
    }
}

/* The product of two 2-norms, from each warp's squares for the lines of b and then of a. */
DEVICE double norms_of(const double (&squares)[WARPS][LBI_MM_GROUP + ROWS], int row, int column)
{
    double of_a = 0, of_b = 0;
    for (int w = 0; w < WARPS; w++) {
        of_a = __dadd_ru(of_a, squares[w][LBI_MM_GROUP + row]);
        of_b = __dadd_ru(of_b, squares[w][column]);
    }
    return __dmul_ru(__dsqrt_ru(of_a), __dsqrt_ru(of_b));
}

#if ROWS == 8 && TYPE == 3 /* LB_F64 */

struct Partial {
    Enclosure sums[WARPS][RESULTS];
    double squares[WARPS][LBI_MM_GROUP + ROWS];
};

/* Splits a line's factors, and adds the square of their s, which is NaN if they are too large. */
template <class F>
DEVICE void split(const F &fragment, int line, int bits, double (&heads)[COUNT], double &squares)
{
    constexpr int LEAST = 1023 - 400, MOST = 1023 + 400;
    lbi_u32 greatest = 0;
    for (int i = 0; i < COUNT; i++) {
        lbi_u64 factor = fragment.bits(line, i);
        greatest = max(greatest, lbi_top(factor) << 1 | ((lbi_u32)factor != 0));
    }
    for (int apart = 1; apart < 4; apart *= 2)
        greatest = max(greatest, __shfl_xor_sync(ALL_LANES, greatest, apart));
    int field = max((int)(greatest >> 21) + 1, LEAST);
    double s = lbi_wide_from_words(field > MOST ? ~0U : greatest ? field << 20 : 0, 0);
    squares = __fma_ru(s, s, squares);
    double shift = lbi_wide_from_words((lbi_u32)(field + 52 - bits) << 20 | 1 << 19, 0);
    for (int i = 0; i < COUNT; i++)
        heads[i] = lbi_wide_sub(lbi_wide_add(fragment.value(line, i), shift), shift);
}

DEVICE bool estimate(const Problem &problem, lbi_i64 top, lbi_i64 left, Partial &partial)
{
    int g = lane() / 4, t = lane() % 4;
    Enclosure sums[4] = {};
    double squares[3] = {};
    using A = Fragment<1, COUNT, A_LAYOUT>;
    each_fragment<A>(problem, top + g, left, [&](const A &a, const auto &b) {
        double heads[3][COUNT], exact[4] = {}, rest[4] = {};
        split(b, 0, 24, heads[0], squares[0]);
        split(b, 1, 24, heads[1], squares[1]);
        split(a, 0, 25, heads[2], squares[2]);
        LBI_UNROLL
        for (int i = 0; i < COUNT; i++) {
            multiply_add(exact, heads[0][i], heads[1][i], heads[2][i]);
            multiply_add(rest, heads[0][i], heads[1][i], lbi_wide_sub(a.value(0, i), heads[2][i]));
            multiply_add(rest, lbi_wide_sub(b.value(0, i), heads[0][i]),
                         lbi_wide_sub(b.value(1, i), heads[1][i]), a.value(0, i));
        }
        for (int s = 0; s < 4; s++) {
            sums[s].add_finite(exact[s]);
            sums[s].add_ends(rest[s], rest[s]);
        }
    });
    for (int s = 0; s < 4; s++)
        partial.sums[warp()][(2 * t + s % 2) * LBI_MM_GROUP + 2 * g + s / 2] = sums[s];
    for (int s = 0; s < 3 && !t; s++)
        partial.squares[warp()][s < 2 ? 2 * g + s : LBI_MM_GROUP + g] = squares[s];
    __syncthreads();
    int row = threadIdx.x / LBI_MM_GROUP, column = threadIdx.x % LBI_MM_GROUP;
    if (row >= ROWS || !problem.has(top + row, left + column))
        return false;
    Enclosure sum = {};
    for (int w = 0; w < WARPS; w++)
        sum.merge(partial.sums[w][threadIdx.x]);
    double norms = norms_of(partial.squares, row, column);
    sum.widen(__dmul_ru(norms, 0x1p-69));
    return isnan(norms) || !sum.decide(problem, top + row, left + column);
}

#elif ROWS >= 8

struct Partial {
    double sums[WARPS][RESULTS], squares[WARPS][LBI_MM_GROUP + ROWS];
};

/* Whether this thread's result is undecided. */
DEVICE bool estimate(const Problem &problem, lbi_i64 top, lbi_i64 left, Partial &partial)
{
    constexpr int LINES = ROWS / 8;
    constexpr int RUN = 256; /* factors */
    int g = lane() / 4, t = lane() % 4;
    double sums[LINES][4] = {}, squares[2 + LINES] = {};
    int in_run = 0;
    bool first_run = true;
    auto end_run = [&] {
        LBI_UNROLL
        for (int s = 0; s < 4 * LINES; s++) {
            int row = LINES * (2 * t + s % 2) + s / 4;
            double &total = partial.sums[warp()][row * LBI_MM_GROUP + 2 * g + s % 4 / 2];
            total = first_run ? sums[s / 4][s % 4] : lbi_wide_add(total, sums[s / 4][s % 4]);
            sums[s / 4][s % 4] = 0;
        }
        in_run = 0;
        first_run = false;
    };
    using A = Fragment<LINES, COUNT, A_LAYOUT>;
    each_fragment<A>(problem, top + LINES * g, left, [&](const A &a, const auto &b) {
        LBI_UNROLL
        for (int i = 0; i < COUNT; i++) {
            double x[2 + LINES];
            for (int s = 0; s < 2 + LINES; s++) {
                x[s] = s < 2 ? b.value(s, i) : a.value(s - 2, i);
                squares[s] = __fma_ru(x[s], x[s], squares[s]);
            }
            for (int s = 0; s < LINES; s++)
                multiply_add(sums[s], x[0], x[1], x[2 + s]);
        }
        if (ROWS > 8 && (in_run += SPAN) == RUN)
            end_run();
    });
    end_run();
    for (int s = 0; s < 2 + LINES; s++) {
        double sum = sum_of_four(squares[s]);
        if (!t)
            partial.squares[warp()][s < 2 ? 2 * g + s : LBI_MM_GROUP + LINES * g + s - 2] = sum;
    }
    __syncthreads();
    int row = threadIdx.x / LBI_MM_GROUP, column = threadIdx.x % LBI_MM_GROUP;
    if (row >= ROWS || !problem.has(top + row, left + column))
        return false;
    double sum = 0;
    for (int w = 0; w < WARPS; w++)
        sum = lbi_wide_add(sum, partial.sums[w][threadIdx.x]);
    lbi_i64 in_warp = problem.product.k / WARPS + AHEAD * SPAN;
    double depth = (ROWS > 8 ? min(in_warp, (lbi_i64)RUN) + in_warp / RUN : in_warp) + WARPS;
    double error = __dmul_ru(norms_of(partial.squares, row, column), lbi_wide_mul(depth, 0x1p-52));
    return !decide(problem, top + row, left + column, sum, error);
}

#else

struct Partial {
    Enclosure sums[WARPS][RESULTS];
};

DEVICE bool estimate(const Problem &problem, lbi_i64 top, lbi_i64 left, Partial &partial)
{
    Enclosure sums[ROWS][2] = {};
    using A = Fragment<ROWS, COUNT, A_LAYOUT>;
    each_fragment<A>(problem, top, left, [&](const A &a, const auto &b) {
        LBI_UNROLL
        for (int i = 0; i < COUNT; i++)
            for (int s = 0; s < 2 * ROWS; s++)
                sums[s / 2][s % 2].add_product(a.value(s / 2, i), b.value(s % 2, i));
    });
    LBI_UNROLL
    for (int s = 0; s < 2 * ROWS; s++) {
        Enclosure &sum = sums[s / 2][s % 2];
        sum.gather<4>();
        if (lane() % 4 == 0)
            partial.sums[warp()][s / 2 * LBI_MM_GROUP + lane() / 4 * 2 + s % 2] = sum;
    }
    __syncthreads();
    int row = threadIdx.x / LBI_MM_GROUP, column = threadIdx.x % LBI_MM_GROUP;
    if (row >= ROWS || !problem.has(top + row, left + column))
        return false;
    Enclosure sum = partial.sums[0][threadIdx.x];
    for (int w = 1; w < WARPS; w++)
        sum.merge(partial.sums[w][threadIdx.x]);
    return !sum.decide(problem, top + row, left + column);
}

#endif

/* Many warps hide the wait for memory, where their sums leave the registers for it. */
constexpr int RESIDENT = ROWS == 1 || (ROWS == 8 && !SPLIT) ? 1024 : 512;

extern "C" __global__ void __launch_bounds__(THREADS, RESIDENT / THREADS)
    lbi_mm_thin(PRODUCT product)
{
    static_assert(RESULTS <= THREADS, "a thread decides one result");
    __shared__ union {
        Partial partial;
        Scratch scratch;
    } shared;
    __shared__ unsigned marks[LBI_MM_PATCH];
    Problem problem(product);
    unsigned down = parts(product.m, ROWS);
    lbi_i64 top = (lbi_i64)(blockIdx.x % down) * ROWS;
    lbi_i64 left = (lbi_i64)(blockIdx.x / down) * LBI_MM_GROUP;
    if (!warp())
        marks[lane()] = 0;
    bool open = estimate(problem, top, left, shared.partial);
    if (open)
        atomicOr(&marks[threadIdx.x / LBI_MM_GROUP], 1U << threadIdx.x % LBI_MM_GROUP);
    if (__syncthreads_or(open))
        settle(problem, top, left, marks, shared.scratch, ROWS >= 8);
}
