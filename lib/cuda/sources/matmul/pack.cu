/* The first step of the estimate in integers: each line becomes integers, stored as residues.
 *
 * Method   A block takes a few lines. It bounds each one's 2-norm from above, in floats with an
 *          exponent of their own, and chooses the power of two that brings this just under
 *          2^norm_bits. The scaled factors are truncated, so their norm does not grow and each rest
 *          is under 1.
 *          An integer n is cut into limbs. The sum of each limb times its share, 2^32 times the
 *          fraction of its place value over p, is 2^32 times the fraction of n / p. A share is off
 *          by at most 1/2, so that sum by at most 3 2^21, which is under half of 2^32 / p. The
 *          offset adds that half, so p times the fraction, truncated, is the residue.
 *          A block of residues has the order that the tensor cores read without conflicts: the 16
 *          bytes at place c of line i are stored at place c ^ (i % 8).
 */
#include "matmul/problem.cuh"

constexpr int COUNT = 16;
constexpr int GROUP = LBI_MM_PACK_BYTES / BYTES, LINES = BYTES == 2 ? 2 : 1;
constexpr int SHARING = 32 * LINES / GROUP; /* the lanes of a warp that have the same lines */
constexpr int INTEGER_WORDS = (MODULI + 7) / 8, LIMBS = LBI_MM_LIMBS(MODULI);

DEVICE float two_to(int power)
{
    return lbi_f32_value((power + 127) << 23);
}

DEVICE float single_of(lbi_u64 bits)
{
    return lbi_f32_value(TYPE == LB_F32 ? bits : lbi_widen_16(bits, (lbi_format)TYPE));
}

/* At most sum 4^exponent. */
struct Squares {
    float sum;
    int exponent;

    /* 2^power for a power that is not positive, or a little more where that is negligible. */
    static DEVICE float factor(int power)
    {
        return two_to(max(power, -126));
    }

    DEVICE void merge(Squares other)
    {
        int top = max(exponent, other.exponent);
        sum = __fmaf_ru(sum, factor(2 * (exponent - top)),
                        __fmul_ru(other.sum, factor(2 * (other.exponent - top))));
        exponent = top;
    }
};

/* The size of a factor over 2^exponent, rounded up, where no factor reaches 2^(exponent + 2). */
DEVICE float scaled_size(lbi_u64 bits, int exponent)
{
    if (TYPE != LB_F64)
        return __fmul_ru(fabsf(single_of(bits)), two_to(-exponent));
    lbi_term term = lbi_term_of(bits, TYPE);
    if (term.special)
        return lbi_f32_value(LBI_F32_INF + (term.special == LBI_NOT_A_NUMBER));
    return __fmul_ru(__ull2float_ru(term.digits), Squares::factor(term.exponent - exponent));
}

template <class F> DEVICE Squares squares_of(const F &fragment, int line)
{
    lbi_u32 greatest = 0; /* the leading bits, without the sign */
    LBI_UNROLL
    for (int i = 0; i < COUNT; i++)
        greatest = max(greatest, (lbi_u32)(fragment.bits(line, i) << (65 - 8 * BYTES) >> 32));
    int top = lbi_top_field(TYPE), field = greatest >> __clz(top);
    Squares squares = {0, min(max(field, 1), top - 2) - top / 2};
    LBI_UNROLL
    for (int i = 0; i < COUNT; i++) {
        float size = scaled_size(fragment.bits(line, i), squares.exponent);
        squares.sum = __fmaf_ru(size, size, squares.sum);
    }
    return squares;
}

DEVICE lbi_mm_line line_of(Squares squares, int norm_bits)
{
    float norm = __fsqrt_ru(squares.sum);
    if (!isfinite(norm) || norm == 0)
        return {norm, 0, 0, 0};
    lbi_u32 bits = lbi_f32_bits(norm);
    int raised = norm_bits - ((int)(bits >> 23) - 126);
    return {lbi_f32_value(bits + raised * (1U << 23)), 0, 0, squares.exponent - raised};
}

/* A factor over 2^unit, truncated. Says whether it had a rest. */
DEVICE bool to_integer(lbi_u32 (&limbs)[LIMBS], lbi_u64 bits, int unit)
{
    lbi_u128 whole;
    bool rest;
    if constexpr (TYPE == LB_F64) {
        lbi_term term = lbi_term_of(bits, TYPE);
        int shift = term.exponent - unit, down = min(max(-shift, 0), 63);
        lbi_u64 kept = term.digits >> down;
        whole = lbi_u128_shift_up(lbi_u128_of(0, kept), min(max(shift, 0), 32 * INTEGER_WORDS - 1));
        if (term.negative)
            whole = lbi_u128_negate(whole);
        rest = kept << down != term.digits;
    } else {
        /* Two factors reach every unit. They round only far below 1, and never to zero. */
        static_assert(TYPE == LB_F64 || INTEGER_WORDS <= 2, "the conversion gives 64 bits");
        float x = single_of(bits);
        float size = __fmul_ru(__fmul_ru(fabsf(x), two_to(-unit / 2)), two_to(unit / 2 - unit));
        x = copysignf(size, x);
        whole.low = INTEGER_WORDS == 1 ? __float2int_rz(x) : __float2ll_rz(x);
        whole.high = (lbi_i64)whole.low >> 63;
        rest = truncf(size) != size;
    }
    LBI_UNROLL
    for (int i = 0; i < LIMBS; i++) {
        limbs[i] = whole.low & (i < LIMBS - 1 ? (1U << LBI_MM_LIMB_BITS) - 1 : ~0U);
        asm("" : "+r"(limbs[i])); /* or else NVRTC 13 cuts it out again for each modulus */
        whole = lbi_u128_of(whole.high >> LBI_MM_LIMB_BITS,
                            whole.low >> LBI_MM_LIMB_BITS | whole.high << (64 - LBI_MM_LIMB_BITS));
    }
    return rest;
}

/* It is the highest byte. */
DEVICE lbi_u32 residue(const lbi_u32 (&limbs)[LIMBS], const lbi_mm_modulus &modulus)
{
    lbi_u32 fraction = modulus.offset;
    LBI_UNROLL
    for (int i = 0; i < LIMBS; i++)
        fraction += limbs[i] * modulus.shares[i];
    return (fraction >> 8) * modulus.value;
}

template <int LAYOUT>
DEVICE void pack(const Lines &from, int group, const lbi_mm_side &side, const lbi_mm_panel &panel,
                 const lbi_mm_basis &basis)
{
    __shared__ Squares of_warps[THREADS / 32][GROUP];
    __shared__ int units[GROUP], inexact[GROUP];
    int own = lane() / SHARING * LINES, first = group * GROUP + own;
    int mine = COUNT * (SHARING * warp() + lane() % SHARING),
        round = COUNT * SHARING * blockDim.x / 32;
    lbi_mm_line *lines =
        side.lines + (lbi_i64)blockIdx.y * side.blocks * LBI_MM_BLOCK + group * GROUP;
    Fragment<LINES, COUNT, LAYOUT> fragment;
    using Cursor = typename decltype(fragment)::Cursor;

    if (!panel.start) {
        Squares squares[2] = {{0, -2048}, {0, -2048}};
        LBI_LOOP
        for (Cursor at(from, first, mine); at.left > 0; at = at + round) {
            fragment.load(at);
            LBI_UNROLL
            for (int s = 0; s < LINES; s++)
                squares[s].merge(squares_of(fragment, s));
        }
        for (int s = 0; s < LINES; s++) {
            for (int apart = 1; apart < SHARING; apart *= 2)
                squares[s].merge({__shfl_xor_sync(ALL_LANES, squares[s].sum, apart),
                                  __shfl_xor_sync(ALL_LANES, squares[s].exponent, apart)});
            if (lane() % SHARING == 0)
                of_warps[warp()][own + s] = squares[s];
        }
        __syncthreads();
    }
    lbi_mm_line line;
    if (threadIdx.x < GROUP) {
        if (panel.start) {
            line = lines[threadIdx.x];
        } else {
            Squares squares = of_warps[0][threadIdx.x];
            for (int w = 1; w < blockDim.x / 32; w++)
                squares.merge(of_warps[w][threadIdx.x]);
            line = line_of(squares, basis.norm_bits);
        }
        units[threadIdx.x] = line.unit;
        inexact[threadIdx.x] = 0;
    }
    __syncthreads();

    lbi_i64 plane = (lbi_i64)side.blocks * panel.depth * LBI_MM_BLOCK_BYTES;
    unsigned char *blocks = side.residues + plane * MODULI * blockIdx.y +
                            (lbi_i64)(first / LBI_MM_BLOCK) * panel.depth * LBI_MM_BLOCK_BYTES;
    LBI_LOOP
    for (int at = mine; at < panel.depth * LBI_MM_BLOCK; at += round) {
        fragment.load(Cursor(from, first, panel.start + at));
        LBI_UNROLL
        for (int s = 0; s < LINES; s++) {
            lbi_u32 integers[COUNT][LIMBS];
            int rests = 0, row = (first + s) % LBI_MM_BLOCK;
            LBI_UNROLL
            for (int i = 0; i < COUNT; i++)
                rests += to_integer(integers[i], fragment.bits(s, i), units[own + s]);
            if (rests)
                atomicAdd(&inexact[own + s], rests);
            unsigned char *to = blocks + at / LBI_MM_BLOCK * LBI_MM_BLOCK_BYTES +
                                row * LBI_MM_BLOCK + (at % LBI_MM_BLOCK ^ row % 8 * 16);
            LBI_LOOP
            for (int p = 0; p < MODULI; p++, to += plane) {
                lbi_u32 bytes[4];
                LBI_UNROLL
                for (int i = 0; i < 4; i++) {
                    auto of = [&](int j) { return residue(integers[4 * i + j], basis.moduli[p]); };
                    bytes[i] = __byte_perm(__byte_perm(of(0), of(1), 0x73),
                                           __byte_perm(of(2), of(3), 0x73), 0x5410);
                }
                *(uint4 *)to = {bytes[0], bytes[1], bytes[2], bytes[3]};
            }
        }
    }
    __syncthreads();
    if (threadIdx.x < GROUP) {
        line.inexact = __fadd_ru(line.inexact, inexact[threadIdx.x]);
        line.rest = __fsqrt_ru(line.inexact);
        lines[threadIdx.x] = line;
    }
}

/* A block may have fewer warps than THREADS allows. */
extern "C" __global__ void __launch_bounds__(THREADS, LIMBS < 4 ? LIMBS : 1)
    lbi_mm_pack(PRODUCT product, const __grid_constant__ lbi_mm_panel panel,
                const __grid_constant__ lbi_mm_basis basis)
{
    Problem problem(product);
    bool of_a = blockIdx.x < panel.a.groups;
    Lines from = of_a ? problem.a() : problem.b();
    int group = blockIdx.x - (of_a ? 0 : panel.a.groups);
    if (of_a || A_LAYOUT == B_LAYOUT)
        pack<A_LAYOUT>(from, group, of_a ? panel.a : panel.b, panel, basis);
    else
        pack<B_LAYOUT>(from, group, panel.b, panel, basis);
}
