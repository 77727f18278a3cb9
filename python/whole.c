/* The common case of a call on NumPy arrays: contiguous, and of one shape and type.
 *
 * A long call leaves the interpreter out of the cache, and then these checks take it tens of
 * microseconds. They need neither Python's headers nor NumPy's.
 */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <lastbit/api.h>

/* What follows an ndarray's object header, in the C ABI of NumPy 1 and 2. */
typedef struct {
    char *data;
    int rank;
    const intptr_t *shape;
    const intptr_t *strides;
    const void *base;
    const void *dtype;
    int flags;
} ndarray;

enum {
    CONTIGUOUS_AND_ALIGNED = 0x0101,
    WRITEABLE = 0x0400
};

/* lastbit/_whole.py has its twin. */
typedef struct {
    void (*function)(void);
    size_t header_size;
    const void *dtype, *result_dtype;
    size_t item_size, result_item_size;
} plan;

typedef void unary(size_t, const void *, void *);
typedef void binary(size_t, const void *, const void *, void *);
typedef void ternary(size_t, const void *, const void *, const void *, void *);

static const ndarray *fields(const plan *call, const char *object)
{
    return (const ndarray *)(const void *)(object + call->header_size);
}

static bool matches(const ndarray *array, const void *dtype, int flags, const ndarray *like)
{
    bool same = array->dtype == dtype && (array->flags & flags) == flags;
    same = same && array->rank == like->rank;
    for (int axis = 0; same && axis < array->rank; axis++)
        same = array->shape[axis] == like->shape[axis];
    return same;
}

/* The result may be an operand, but not overlap one otherwise. */
static bool collides(const plan *call, size_t count, uintptr_t operand, uintptr_t result)
{
    if (operand == result && call->item_size == call->result_item_size)
        return false;
    return operand < result + count * call->result_item_size &&
           result < operand + count * call->item_size;
}

/* Takes ndarray objects, or NULL past the last operand. False if it has left them untouched. */
LB_API bool lbi_python_whole(const plan *call, const char *result, const char *x, const char *y,
                             const char *z)
{
    const ndarray *out = fields(call, result);
    if (!out->rank || !matches(out, call->result_dtype, CONTIGUOUS_AND_ALIGNED | WRITEABLE, out))
        return false;
    size_t count = 1;
    for (int axis = 0; axis < out->rank; axis++)
        count *= (size_t)out->shape[axis];

    const char *objects[] = {x, y, z};
    const void *data[3] = {NULL};
    for (int i = 0; i < 3 && objects[i]; i++) {
        const ndarray *operand = fields(call, objects[i]);
        if (!matches(operand, call->dtype, CONTIGUOUS_AND_ALIGNED, out) ||
            collides(call, count, (uintptr_t)operand->data, (uintptr_t)out->data))
            return false;
        data[i] = operand->data;
    }
    if (z)
        ((ternary *)call->function)(count, data[0], data[1], data[2], out->data);
    else if (y)
        ((binary *)call->function)(count, data[0], data[1], out->data);
    else
        ((unary *)call->function)(count, data[0], out->data);
    return true;
}
