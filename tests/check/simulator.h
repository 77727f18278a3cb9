/* An accelerator that runs sweep/kernels.h on the host, one thread after another. */
#ifndef LBI_TESTS_CHECK_SIMULATOR_H
#define LBI_TESTS_CHECK_SIMULATOR_H

#include "device/device.h"
#include "oracle/question.h"

#define SIMULATED "simulated"

typedef uint64_t (*simulated_function)(lbi_question question, lbi_operands operands);

/* A kernel whose expression is SIMULATED computes `function`, and any other the right answer. Less
 * memory makes smaller batches. */
lb_device simulated_device(lbi_question question, simulated_function function, uint64_t memory);

/* Buffers and modules that were not given back. */
int simulator_leaks(void);

#endif
