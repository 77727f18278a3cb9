#include "strided.h"

#include <stdbool.h>
#include <string.h>

void lbi_kernel_call(const lbi_kernel *kernel, intptr_t count, char *const *arrays)
{
    if (kernel->arity == 1)
        ((lbi_unary *)kernel->function)((size_t)count, arrays[0], arrays[1]);
    else if (kernel->arity == 2)
        ((lbi_binary *)kernel->function)((size_t)count, arrays[0], arrays[1], arrays[2]);
    else
        ((lbi_ternary *)kernel->function)((size_t)count, arrays[0], arrays[1], arrays[2],
                                          arrays[3]);
}

/* With constant steps, the compiler moves several elements for each access to memory. */
static inline void copy_each(char *restrict to, intptr_t to_step, const char *restrict from,
                             intptr_t step, intptr_t count, intptr_t size)
{
#pragma GCC unroll 4
    for (intptr_t i = 0; i < count; i++)
        memcpy(to + i * to_step, from + i * step, (size_t)size);
}

/* Every second element, as of a complex array's real parts, is common and can be shuffled. */
static inline void copy_sized(char *to, intptr_t to_step, const char *from, intptr_t step,
                              intptr_t count, intptr_t size)
{
    if (to_step != size)
        copy_each(to, to_step, from, step, count, size);
    else if (step == size)
        memcpy(to, from, (size_t)(count * size));
    else if (step == 0)
        copy_each(to, size, from, 0, count, size);
    else if (step == 2 * size)
        copy_each(to, size, from, 2 * size, count, size);
    else
        copy_each(to, size, from, step, count, size);
}

void lbi_copy_strided(char *to, intptr_t to_step, const char *from, intptr_t step, intptr_t count,
                      intptr_t size)
{
    if (size == 4)
        copy_sized(to, to_step, from, step, count, 4);
    else if (size == 2)
        copy_sized(to, to_step, from, step, count, 2);
    else if (size == 8)
        copy_sized(to, to_step, from, step, count, 8);
    else
        copy_sized(to, to_step, from, step, count, 1);
}

/* NumPy lets a result trail an operand in the same memory. An array function does not: its result
 * is an operand itself, or apart from it. */
static bool overlaps_in_part(const lbi_kernel *kernel, intptr_t count, uintptr_t operand,
                             uintptr_t result)
{
    if (operand == result && kernel->operand_size == kernel->result_size)
        return false;
    return operand < result + (uintptr_t)(count * kernel->result_size) &&
           result < operand + (uintptr_t)(count * kernel->operand_size);
}

/* Passes the arrays that are marked through buffers. */
static void run_in_blocks(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                          const intptr_t *steps, const bool *buffered)
{
    _Alignas(64) char buffers[LBI_MOST_OPERANDS + 1][LBI_BLOCK * sizeof(double)];
    char *block[LBI_MOST_OPERANDS + 1] = {NULL};
    const int last = kernel->arity;
    for (intptr_t done = 0; done < count; done += LBI_BLOCK) {
        intptr_t length = count - done < LBI_BLOCK ? count - done : LBI_BLOCK;
        for (int k = 0; k <= last; k++) {
            char *start = arrays[k] + done * steps[k];
            block[k] = buffered[k] ? buffers[k] : start;
            /* A single value is spread over its buffer once. */
            if (k < last && buffered[k] && (steps[k] || !done))
                lbi_copy_strided(block[k], kernel->operand_size, start, steps[k], length,
                                 kernel->operand_size);
        }
        lbi_kernel_call(kernel, length, block);
        if (buffered[last])
            lbi_copy_strided(arrays[last] + done * steps[last], steps[last], buffers[last],
                             kernel->result_size, length, kernel->result_size);
    }
}

void lbi_kernel_run(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                    const intptr_t *steps)
{
    const int last = kernel->arity;
    bool buffered[LBI_MOST_OPERANDS + 1] = {false};
    bool any = buffered[last] = steps[last] != kernel->result_size;
    for (int k = 0; k < last; k++) {
        buffered[k] =
            steps[k] != kernel->operand_size ||
            overlaps_in_part(kernel, count, (uintptr_t)arrays[k], (uintptr_t)arrays[last]);
        any |= buffered[k];
    }
    if (any)
        run_in_blocks(kernel, count, arrays, steps, buffered);
    else
        lbi_kernel_call(kernel, count, arrays);
}
