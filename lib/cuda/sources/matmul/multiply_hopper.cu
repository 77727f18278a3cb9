/* The products of residues on Hopper. Each block stays on its multiprocessor, and takes tiles of
 * 128 by 256 sums in turn. One thread copies blocks of residues into a ring of stages, and two
 * groups of four warps multiply 64 rows each. */
#include "matmul/sums.cuh"

constexpr int STAGE_BYTES = 3 * LBI_MM_BLOCK_BYTES;
constexpr int MULTIPLIERS = 256;

struct Barrier {
    lbi_u64 state;

    DEVICE void start(int count)
    {
        asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(shared_address(this)),
                     "r"(count));
    }
    DEVICE void arrive()
    {
        asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(shared_address(this))
                     : "memory");
    }
    DEVICE void expect(int bytes)
    {
        asm volatile(
            "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(shared_address(this)),
            "r"(bytes)
            : "memory");
    }
    DEVICE void wait(unsigned phase)
    {
        asm volatile(
            "{ .reg .pred done; again:"
            " mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1; @!done bra again; }" ::"r"(
                shared_address(this)),
            "r"(phase & 1)
            : "memory");
    }
};

DEVICE void copy_block(unsigned to, const unsigned char *from, Barrier &filled)
{
    asm volatile(
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::
            "r"(to),
        "l"(from), "n"(LBI_MM_BLOCK_BYTES), "r"(shared_address(&filled))
        : "memory");
}

/* Lines of 128 bytes in the order of pack.cu, with 1024 bytes from one eight to the next. */
DEVICE lbi_u64 descriptor(unsigned address)
{
    return LBI_U64(1) << 62 | LBI_U64(1024 / 16) << 32 | 1 << 16 | (address & 0x3ffff) / 16;
}

#define FOUR(i) "+r"(c[i]), "+r"(c[i + 1]), "+r"(c[i + 2]), "+r"(c[i + 3])
#define SIXTEEN(i) FOUR(i), FOUR(i + 4), FOUR(i + 8), FOUR(i + 12)
#define ALL_SUMS                                                                                   \
    SIXTEEN(0), SIXTEEN(16), SIXTEEN(32), SIXTEEN(48), SIXTEEN(64), SIXTEEN(80), SIXTEEN(96),      \
        SIXTEEN(112)

/* Starts 64 rows by 256 columns, over 32 factors. */
DEVICE void multiply_add(lbi_u32 (&c)[128], unsigned a, unsigned b, int keep)
{
    asm volatile("{ .reg .pred keep; setp.ne.b32 keep, %130, 0;"
                 " wgmma.mma_async.sync.aligned.m64n256k32.s32.u8.u8 {"
                 "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, "
                 "%13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, "
                 "%26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, "
                 "%39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, "
                 "%52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, "
                 "%65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, "
                 "%78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, "
                 "%91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, "
                 "%104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, "
                 "%117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127"
                 "}, %128, %129, keep; }"
                 : ALL_SUMS
                 : "l"(descriptor(a)), "l"(descriptor(b)), "r"(keep));
}

struct Tile {
    int down, across, plane;

    DEVICE Tile(const lbi_mm_panel &panel, int index)
        : down(index % panel.a.blocks), across(index / panel.a.blocks % (panel.b.blocks / 2) * 2),
          plane(index / panel.a.blocks / (panel.b.blocks / 2))
    {
    }
};

extern "C" __global__ void __launch_bounds__(THREADS, 1)
    lbi_mm_multiply_hopper(const __grid_constant__ lbi_mm_panel panel,
                           const __grid_constant__ lbi_mm_basis basis, int moduli)
{
    extern __shared__ unsigned char room[];
    __shared__ Barrier filled[LBI_MM_STAGES], emptied[LBI_MM_STAGES];
    unsigned ring = (shared_address(room) + 1023) & ~1023U;
    int tiles = panel.batch * moduli * panel.a.blocks * (panel.b.blocks / 2);
    if (threadIdx.x < LBI_MM_STAGES) {
        filled[threadIdx.x].start(1);
        emptied[threadIdx.x].start(MULTIPLIERS / 32);
        asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    }
    __syncthreads();

    unsigned turn = 0;
    if (threadIdx.x == MULTIPLIERS) {
        for (int index = blockIdx.x; index < tiles; index += gridDim.x) {
            Tile tile(panel, index);
            const unsigned char *from[3] = {
                blocks_of(panel.a, panel.depth, tile.plane, tile.down),
                blocks_of(panel.b, panel.depth, tile.plane, tile.across),
                blocks_of(panel.b, panel.depth, tile.plane, tile.across + 1)};
            for (int block = 0; block < panel.depth; block++, turn++) {
                unsigned stage = turn % LBI_MM_STAGES;
                emptied[stage].wait(turn / LBI_MM_STAGES + 1);
                filled[stage].expect(STAGE_BYTES);
                for (int i = 0; i < 3; i++)
                    copy_block(ring + stage * STAGE_BYTES + i * LBI_MM_BLOCK_BYTES,
                               from[i] + block * LBI_MM_BLOCK_BYTES, filled[stage]);
            }
        }
    } else if (threadIdx.x < MULTIPLIERS) {
        lbi_u32 c[128] = {};
        auto release = [&] {
            if (threadIdx.x % 32 == 0)
                emptied[(turn - 1) % LBI_MM_STAGES].arrive();
        };
        for (int index = blockIdx.x; index < tiles; index += gridDim.x) {
            for (int block = 0; block < panel.depth; block++, turn++) {
                unsigned stage = turn % LBI_MM_STAGES, a = ring + stage * STAGE_BYTES;
                filled[stage].wait(turn / LBI_MM_STAGES);
                asm volatile("wgmma.fence.sync.aligned;" : ALL_SUMS::"memory");
                LBI_UNROLL
                for (int at = 0; at < LBI_MM_BLOCK; at += 32)
                    multiply_add(c, a + threadIdx.x / 128 * 64 * LBI_MM_BLOCK + at,
                                 a + LBI_MM_BLOCK_BYTES + at, block | at);
                asm volatile("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 1;" ::
                                 : "memory");
                if (block)
                    release();
            }
            asm volatile("wgmma.wait_group.sync.aligned 0;" : ALL_SUMS::"memory");
            release();
            Tile tile(panel, index);
            LBI_UNROLL
            for (int patch = 0; patch < 8; patch++)
                store_sums(panel, basis.moduli[tile.plane % moduli], moduli, tile.plane,
                           tile.down * LBI_MM_BLOCK + threadIdx.x / 32 * 16,
                           tile.across * LBI_MM_BLOCK + patch * LBI_MM_PATCH, c + 16 * patch);
        }
    }
}
