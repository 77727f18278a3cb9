/* Probes of kernel/ that are written once for CPUs and CUDA. For each NAME in ENTRIES, the
 * probe defines try_NAME(row *), which serves LBI_LANES rows, and ends with SERVE(ENTRIES). */
#ifndef LBI_TESTS_LANES_H
#define LBI_TESTS_LANES_H

#include <lastbit/kernel/target/target.h>

#include "serve.h"

/* get_NAME and put_NAME move a register, whose lanes are of type `lane`, from and to a column. */
#define COLUMN_ACCESS(name, type, lane)                                                            \
    LBI_INLINE type get_##name(const row *rows, int column)                                        \
    {                                                                                              \
        lane lanes[LBI_LANES];                                                                     \
        for (int i = 0; i < LBI_LANES; i++)                                                        \
            lanes[i] = (lane)rows[i].word[column];                                                 \
        type value;                                                                                \
        memcpy(&value, lanes, sizeof value);                                                       \
        return value;                                                                              \
    }                                                                                              \
    LBI_INLINE void put_##name(row *rows, int column, type value)                                  \
    {                                                                                              \
        lane lanes[LBI_LANES];                                                                     \
        memcpy(lanes, &value, sizeof lanes);                                                       \
        for (int i = 0; i < LBI_LANES; i++)                                                        \
            rows[i].word[column] = lanes[i];                                                       \
    }
COLUMN_ACCESS(bits, lbi_bits, lbi_u32)

LBI_INLINE lbi_bits one_where(lbi_mask mask)
{
    return lbi_select(mask, lbi_bits_of(1), lbi_bits_of(0));
}

/* The column of each operand. */
enum {
    COLUMN_x,
    COLUMN_y,
    COLUMN_z
};
#define OPERAND(name) get_bits(rows, COLUMN_##name)

typedef void (*loop_fn)(row *rows, size_t count);

#if defined(__CUDACC__)

#define LOOP(name)                                                                                 \
    __global__ void loop_##name(row *rows, size_t count)                                           \
    {                                                                                              \
        size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;                                  \
        if (i < count)                                                                             \
            try_##name(rows + i);                                                                  \
    }

static void require(cudaError_t status)
{
    if (status != cudaSuccess)
        give_up(cudaGetErrorString(status));
}

static void launch(loop_fn loop, row *rows, size_t count)
{
    row *copy = NULL;
    require(cudaMalloc(&copy, count * sizeof *rows));
    require(cudaMemcpy(copy, rows, count * sizeof *rows, cudaMemcpyHostToDevice));
    void *arguments[] = {&copy, &count};
    require(cudaLaunchKernel((const void *)loop, dim3((unsigned)(count / 128 + 1)), dim3(128),
                             arguments, 0, 0));
    require(cudaMemcpy(rows, copy, count * sizeof *rows, cudaMemcpyDeviceToHost));
    require(cudaFree(copy));
}

#else

#define LOOP(name)                                                                                 \
    static void loop_##name(row *rows, size_t count)                                               \
    {                                                                                              \
        for (size_t i = 0; i < count; i += LBI_LANES)                                              \
            try_##name(rows + i);                                                                  \
    }

static void launch(loop_fn loop, row *rows, size_t count)
{
    loop(rows, count);
}

#endif

#define LAUNCH_IF_ASKED(entry)                                                                     \
    if (strcmp(asked->name, #entry) == 0) {                                                        \
        launch(loop_##entry, rows, asked->count);                                                  \
        return;                                                                                    \
    }

#define SERVE_WITH(ENTRIES, LOOP, LAUNCH_IF_ASKED)                                                 \
    ENTRIES(LOOP)                                                                                  \
    static void answer(const request *asked, row *rows)                                            \
    {                                                                                              \
        ENTRIES(LAUNCH_IF_ASKED)                                                                   \
        give_up("no such entry");                                                                  \
    }                                                                                              \
    int main(void)                                                                                 \
    {                                                                                              \
        return serve();                                                                            \
    }

#define SERVE(ENTRIES) SERVE_WITH(ENTRIES, LOOP, LAUNCH_IF_ASKED)

/* The same for every operation of the catalogue. */
#define LOOP_OP(op, arity) LOOP(op)
#define LAUNCH_OP_IF_ASKED(op, arity) LAUNCH_IF_ASKED(op)
#define SERVE_OPS SERVE_WITH(LBI_OPS, LOOP_OP, LAUNCH_OP_IF_ASKED)
#define SERVE_F64_OPS SERVE_WITH(LBI_F64_OPS, LOOP_OP, LAUNCH_OP_IF_ASKED)

#endif
