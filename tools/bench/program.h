/* The benchmark's programs for an accelerator. */
#ifndef LBI_BENCH_PROGRAM_H
#define LBI_BENCH_PROGRAM_H

#include "device/runtime.h"

/* What a streaming thread moves of its widest array. */
#define LBI_BENCH_THREAD_BYTES 16

/* sources/ and what they include, by path from tools/. */
extern const lbi_text_file lbi_bench_sources[];

/* The results of one streaming thread. */
size_t lbi_bench_lanes(const lb_op *op, lb_type type);

/* sources/timed.inc, around one implementation. */
lb_status lbi_bench_build_timed(lb_device *device, const lb_kernel_options *options,
                                lbi_module **module);

/* sources/fill.inc, for operands of this type. */
lb_status lbi_bench_build_fill(lb_device *device, lb_type type, lbi_module **module);

#endif
