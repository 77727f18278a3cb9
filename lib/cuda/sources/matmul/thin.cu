/* Products with few rows, which memory bounds. A block takes ROWS rows by 16 columns, and its warps
 * share out the factors.
 *
 * Method   With 8 or 16 rows, the tensor cores estimate in doubles. A product is exact, and passes
 *          through at most d additions: those of its warp, and one for each warp.
 * Error    At most d 2^-53 / (1 - d 2^-53) times the sizes of the products, in any order, and so
 *          under d 2^-52 |a| |b| in 2-norms. Proved.
 *          With fewer rows, each result is enclosed at once. That also serves f64.
 */
#include "matmul/mma_doubles.cuh"
#include "matmul/settle.cuh"

constexpr int COUNT = 16 / BYTES; /* the factors of a line that a lane loads at once */
constexpr int AHEAD = 2;          /* fragments in flight */
constexpr int SPAN = 4 * COUNT;   /* the factors in a warp's fragment */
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

#if ROWS >= 8

struct Partial {
    double sums[WARPS][RESULTS], squares[WARPS][LBI_MM_GROUP + ROWS];
};

/* Whether this thread's result is undecided. */
DEVICE bool estimate(const Problem &problem, lbi_i64 top, lbi_i64 left, Partial &partial)
{
    constexpr int LINES = ROWS / 8;
    int g = lane() / 4, t = lane() % 4;
    double sums[LINES][4] = {}, squares[2 + LINES] = {};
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
    });
    for (int s = 0; s < 4 * LINES; s++) {
        int row = LINES * (2 * t + s % 2) + s / 4;
        partial.sums[warp()][row * LBI_MM_GROUP + 2 * g + s % 4 / 2] = sums[s / 4][s % 4];
    }
    for (int s = 0; s < 2 + LINES; s++) {
        double sum = sum_of_four(squares[s]);
        if (!t)
            partial.squares[warp()][s < 2 ? 2 * g + s : LBI_MM_GROUP + LINES * g + s - 2] = sum;
    }
    __syncthreads();
    int row = threadIdx.x / LBI_MM_GROUP, column = threadIdx.x % LBI_MM_GROUP;
    if (row >= ROWS || !problem.has(top + row, left + column))
        return false;
    double sum = 0, of_a = 0, of_b = 0;
    for (int w = 0; w < WARPS; w++) {
        sum = lbi_wide_add(sum, partial.sums[w][threadIdx.x]);
        of_a = __dadd_ru(of_a, partial.squares[w][LBI_MM_GROUP + row]);
        of_b = __dadd_ru(of_b, partial.squares[w][column]);
    }
    double depth = problem.product.k / WARPS + AHEAD * SPAN + WARPS;
    double error = __dmul_ru(__dsqrt_ru(__dmul_ru(of_a, of_b)), lbi_wide_mul(depth, 0x1p-52));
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
constexpr int RESIDENT = ROWS == 1 || ROWS == 8 ? 1024 : 512;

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
