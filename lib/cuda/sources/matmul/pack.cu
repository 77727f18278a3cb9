/* The first step of the estimate in integers: each line becomes integers, stored as residues.
 *
 * Method   A block takes 16 lines. It bounds each one's 2-norm from above, in floats with an exponent
 *          of their own, and chooses the power of two that brings this just under 2^norm_bits. The
 *          scaled factors are truncated, so their norm does not grow and each rest is under 1.
 *          In a block of residues, the 16 bytes at place c of line i are stored at place c ^ (i % 8),
 *          which is the order that the tensor cores read without conflicts.
 */
#include "matmul/problem.cuh"

constexpr int COUNT = 16;
constexpr int INTEGER_WORDS = (MODULI + 7) / 8;

/* At most sum 4^exponent. */
struct Squares {
    float sum;
    int exponent;

    /* 2^power for a power that is not positive, or a little more where that is negligible. */
    static DEVICE float factor(int power)
    {
        return lbi_f32_value(max(power + 127, 1) << 23);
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
    if (TYPE != LB_F64) {
        lbi_u32 single = TYPE == LB_F32 ? bits : lbi_widen_16(bits, (lbi_format)TYPE);
        return __fmul_ru(fabsf(lbi_f32_value(single)), lbi_f32_value((127 - exponent) << 23));
    }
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

/* A factor over 2^unit, truncated, plus half the range of the words. Returns whether it had a rest. */
DEVICE bool to_integer(lbi_u32 (&words)[INTEGER_WORDS], lbi_u64 bits, int unit)
{
    lbi_term term = lbi_term_of(bits, TYPE);
    int shift = term.exponent - unit;
    int up = min(max(shift, 0), 32 * INTEGER_WORDS - 1);
    int down = min(max(-shift, 0), BYTES == 8 ? 63 : 31);
    lbi_u64 kept = BYTES == 8 ? term.digits >> down : (lbi_u32)term.digits >> down;
    lbi_u128 whole = lbi_u128_shift_up(lbi_u128_of(0, kept), up);
    if (term.negative)
        whole = lbi_u128_negate(whole);
    for (int w = 0; w < INTEGER_WORDS; w++)
        words[w] = w == 2 ? whole.high : whole.low >> 32 * w;
    words[INTEGER_WORDS - 1] ^= 1U << 31;
    return BYTES == 8 ? kept << down != term.digits : (lbi_u32)kept << down != (lbi_u32)term.digits;
}

/* The sum of the bytes times their powers is under 2^20, so the quotient is exact. */
DEVICE lbi_u32 residue(const lbi_u32 (&words)[INTEGER_WORDS], const lbi_mm_modulus &modulus)
{
    lbi_u32 sum = modulus.offset;
    for (int w = 0; w < INTEGER_WORDS; w++)
        sum = __dp4a(words[w], modulus.powers[w], sum);
    return sum - __umulhi(sum, modulus.inverse) * modulus.value;
}

template <int LAYOUT>
DEVICE void pack(const Lines &from, int group, const lbi_mm_side &side, const lbi_mm_panel &panel,
                 const lbi_mm_basis &basis)
{
    __shared__ Squares of_warps[THREADS / 32][LBI_MM_GROUP];
    __shared__ int units[LBI_MM_GROUP], inexact[LBI_MM_GROUP];
    int pair = lane() / 4 * 2, first = group * LBI_MM_GROUP + pair;
    int mine = COUNT * (4 * warp() + lane() % 4), round = COUNT * blockDim.x / 8;
    lbi_mm_line *lines =
        side.lines + (lbi_i64)blockIdx.y * side.blocks * LBI_MM_BLOCK + group * LBI_MM_GROUP;
    Fragment<2, COUNT, LAYOUT> fragment;

    if (!panel.start) {
        Squares squares[2] = {{0, -2048}, {0, -2048}};
        LBI_LOOP
        for (lbi_i64 at = mine; at < from.length; at += round) {
            fragment.load(from, first, at);
            squares[0].merge(squares_of(fragment, 0));
            squares[1].merge(squares_of(fragment, 1));
        }
        for (int s = 0; s < 2; s++) {
            for (int apart = 1; apart < 4; apart *= 2)
                squares[s].merge({__shfl_xor_sync(ALL_LANES, squares[s].sum, apart),
                                  __shfl_xor_sync(ALL_LANES, squares[s].exponent, apart)});
            if (lane() % 4 == 0)
                of_warps[warp()][pair + s] = squares[s];
        }
        __syncthreads();
    }
    lbi_mm_line line;
    if (threadIdx.x < LBI_MM_GROUP) {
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
        fragment.load(from, first, panel.start + at);
        LBI_UNROLL
        for (int s = 0; s < 2; s++) {
            lbi_u32 integers[COUNT][INTEGER_WORDS];
            int rests = 0, row = (first + s) % LBI_MM_BLOCK;
            LBI_UNROLL
            for (int i = 0; i < COUNT; i++)
                rests += to_integer(integers[i], fragment.bits(s, i), units[pair + s]);
            if (rests)
                atomicAdd(&inexact[pair + s], rests);
            unsigned char *to = blocks + at / LBI_MM_BLOCK * LBI_MM_BLOCK_BYTES +
                                row * LBI_MM_BLOCK + (at % LBI_MM_BLOCK ^ row % 8 * 16);
            LBI_LOOP
            for (int p = 0; p < MODULI; p++, to += plane) {
                lbi_u32 bytes[4];
                LBI_UNROLL
                for (int i = 0; i < 4; i++) {
                    auto of = [&](int j) { return residue(integers[4 * i + j], basis.moduli[p]); };
                    bytes[i] = __byte_perm(__byte_perm(of(0), of(1), 0x40),
                                           __byte_perm(of(2), of(3), 0x40), 0x5410);
                }
                *(uint4 *)to = {bytes[0], bytes[1], bytes[2], bytes[3]};
            }
        }
    }
    __syncthreads();
    if (threadIdx.x < LBI_MM_GROUP) {
        line.inexact = __fadd_ru(line.inexact, inexact[threadIdx.x]);
        line.rest = __fsqrt_ru(line.inexact);
        lines[threadIdx.x] = line;
    }
}

/* A block may have fewer warps than THREADS allows. */
extern "C" __global__ void __launch_bounds__(THREADS)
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
