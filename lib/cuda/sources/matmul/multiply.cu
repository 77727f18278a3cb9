/* The products of residues, on any GPU's tensor cores. A block takes 128 by 128 sums of one plane,
 * and each of its eight warps 64 by 32. */
#include "matmul/sums.cuh"

/* Four matrices of 8 lines by 16 bytes. Each lane names a line, and gets 4 bytes of each matrix. */
DEVICE void load_matrices(lbi_u32 (&to)[4], const uint4 *block, int line, int place)
{
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(shared_address(block + 8 * line + (place ^ line % 8)))
                 : "memory");
}

/* 16 rows by 8 columns, over 32 factors. */
DEVICE void multiply_add(lbi_u32 *c, const lbi_u32 (&a)[4], const lbi_u32 *b)
{
#if __CUDA_ARCH__ >= 800
    asm("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7},"
        " {%8, %9}, {%0, %1, %2, %3};"
        : "+r"(c[0]), "+r"(c[1]), "+r"(c[2]), "+r"(c[3])
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
#else
    for (int i = 0; i < 4; i++)
        asm("mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 {%0, %1}, {%2}, {%3}, {%0, %1};"
            : "+r"(c[i % 2 * 2]), "+r"(c[i % 2 * 2 + 1])
            : "r"(a[i]), "r"(b[i / 2]));
#endif
}

extern "C" __global__ void __launch_bounds__(THREADS, 2)
    lbi_mm_multiply(const __grid_constant__ lbi_mm_panel panel,
                    const __grid_constant__ lbi_mm_basis basis, int moduli)
{
    constexpr int PIECES = LBI_MM_BLOCK_BYTES / 16, EACH = PIECES / THREADS;
    __shared__ uint4 staged[2][PIECES];
    int down = blockIdx.x % panel.a.blocks, across = blockIdx.x / panel.a.blocks % panel.b.blocks;
    int plane = blockIdx.x / panel.a.blocks / panel.b.blocks;
    int lane = threadIdx.x % 32, top = threadIdx.x / 128 * 64, left = threadIdx.x / 32 % 4 * 32;
    const uint4 *from[2] = {(const uint4 *)blocks_of(panel.a, panel.depth, plane, down),
                            (const uint4 *)blocks_of(panel.b, panel.depth, plane, across)};
    uint4 next[2 * EACH];
    auto load = [&](int block) {
        LBI_UNROLL
        for (int i = 0; i < 2 * EACH; i++)
            next[i] = __ldg(from[i / EACH] + block * PIECES + i % EACH * THREADS + threadIdx.x);
    };
    lbi_u32 sums[4][16] = {};
    load(0);
    for (int block = 0; block < panel.depth; block++) {
        LBI_UNROLL
        for (int i = 0; i < 2 * EACH; i++)
            staged[i / EACH][i % EACH * THREADS + threadIdx.x] = next[i];
        __syncthreads();
        if (block + 1 < panel.depth)
            load(block + 1);
        LBI_LOOP
        for (int place = 0; place < 8; place += 2) {
            lbi_u32 a[4], b[2][4];
            for (int c = 0; c < 2; c++)
                load_matrices(b[c], staged[1], left + 16 * c + lane / 16 * 8 + lane % 8,
                              place + lane / 8 % 2);
            LBI_UNROLL
            for (int r = 0; r < 4; r++) {
                load_matrices(a, staged[0], top + 16 * r + lane % 16, place + lane / 16);
                for (int c = 0; c < 4; c++)
                    multiply_add(sums[r] + 4 * c, a, b[c / 2] + c % 2 * 2);
            }
        }
        __syncthreads();
    }
    LBI_UNROLL
    for (int r = 0; r < 4; r++)
        store_sums(panel, basis.moduli[plane % moduli], moduli, plane,
                   down * LBI_MM_BLOCK + top + 16 * r, across * LBI_MM_BLOCK + left, sums[r]);
}
