/* Runs a layer's FORMULA, with a crew of threads on each row. lib/cuda/rows.c explains the other
 * settings. */
#include "layers/steps.h"
#include "layers/sums.h"

#include <lastbit/kernel/reduce/layers/formulas.h>

LBI_INLINE bool needs_mending(const lbi_rows_launch &launch, lbi_i64 index)
{
    lbi_word sum = ((const lbi_word *)launch.data[LBI_OUT])[index];
    return sum == lbi_special_bits(LBI_NOT_A_NUMBER, WORKING);
}

extern "C" __global__ void __launch_bounds__(THREADS, BLOCKS)
    lbi_rows(const __grid_constant__ lbi_rows_launch launch)
{
    lbi_raw held[2][PIECES];
    lbi_piece kept[PIECES];
    lbi_i64 words[LBI_COUNT_WORD + 1];
    lbi_row row = {&launch.options, FLAGS, launch.along.count, &launch};
    row.index = launch.first_row + (lbi_i64)blockIdx.x * (THREADS / CREW) +
                (THREADS == CREW ? 0 : threadIdx.x / CREW);
    if (row.index >= launch.rows.count ||
        (FORMULA == LBI_FORMULA_mend && !needs_mending(launch, row.index)))
        return;
    lbi_walk_to(launch.rows, row.index, row.offsets);
    row.crew.member = threadIdx.x % CREW;
    row.held = held;
    row.kept = kept;
    row.words = words;
    row.end = (lbi_place)row.length;
    if (SPLIT == LBI_PARTS) {
        row.begin = (lbi_place)(blockIdx.y * launch.part_length);
        row.end = (lbi_place)min(row.begin + launch.part_length, row.length);
    }
    if (FRINGES) {
        row.begin = -((lbi_u64)lbi_row_address(&row, LBI_X, 0) / lbi_bytes_of(LBI_X)) % LANES;
        row.end -= (row.end - row.begin) & (LANES - 1);
    }
    if (!LOOPS)
        lbi_row_hold(&row, row.begin);
    lbi_formula_run(&row, (lbi_formula)FORMULA);
}
