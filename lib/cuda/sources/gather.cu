/* Copies windows. The walk is cut into rows and columns, so that an element's offsets are those of
 * its row plus those of its column, and neither is worked out often. TYPE gives the width. */
#include "windows.h"

#include "elements.h"

#define ROWS LBI_GATHER_ROWS
#define VIEWS LBI_WINDOW_Y

typedef lbi_storage<TYPE>::element element;

extern "C" __global__ void __launch_bounds__(LBI_SUM_THREADS, 4)
    lbi_gather(const lbi_gather_job job)
{
    __shared__ long long of_rows[ROWS][VIEWS];
    LBI_LOOP
    for (lbi_i64 top = (lbi_i64)blockIdx.y * ROWS; top < job.rows.count; top += gridDim.y * ROWS) {
        int rows = job.rows.count - top < ROWS ? (int)(job.rows.count - top) : ROWS;
        __syncthreads();
        if (threadIdx.x < rows) {
            long long at[VIEWS];
            LBI_UNROLLED(view, VIEWS) at[view] = job.starts[view];
            lbi_walk_to(job.rows, top + threadIdx.x, at);
            LBI_UNROLLED(view, VIEWS) of_rows[threadIdx.x][view] = at[view];
        }
        __syncthreads();
        LBI_LOOP
        for (lbi_i64 column = (lbi_i64)blockIdx.x * blockDim.x + threadIdx.x;
             column < job.columns.count; column += (lbi_i64)gridDim.x * blockDim.x) {
            long long at[VIEWS] = {};
            lbi_walk_to(job.columns, column, at);
            element held[ROWS];
            LBI_UNROLLED(row, ROWS)
            {
                const volatile long long *ours = of_rows[row];
                bool inside = row < rows;
                LBI_UNROLLED(axis, LBI_TAP_AXES)
                {
                    int view = LBI_WINDOW_PLACE + axis;
                    if (BOUNDED >> axis & 1)
                        inside &= (lbi_u64)at[view] + ours[view] < (lbi_u64)job.places[axis];
                }
                held[row] =
                    inside ? ((const element *)job.x)[at[LBI_WINDOW_X] + ours[LBI_WINDOW_X]] : 0;
            }
            LBI_UNROLLED(row, ROWS)
            {
                const volatile long long *ours = of_rows[row];
                if (row < rows)
                    ((element *)job.out)[at[LBI_WINDOW_OUT] + ours[LBI_WINDOW_OUT]] = held[row];
            }
        }
    }
}
