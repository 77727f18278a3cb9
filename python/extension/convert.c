/* Brings an operand of the shortcut to the type of its loop, where that changes no value. */
#define NO_IMPORT
#include "extension.h"

/* On the way they are doubles, which would take four times the memory of a large 16-bit array. */
#define MOST_WIDENED (1 << 16)

#define DOUBLE_FRACTION_BITS 52

static npy_intp count_of(PyArrayObject *array)
{
    npy_intp count = 1;
    for (int axis = 0; axis < PyArray_NDIM(array); axis++)
        count *= PyArray_DIM(array, axis);
    return count;
}

#define FROM_INTEGERS(name, type)                                                                  \
    static void name(size_t count, const void *from, void *to)                                     \
    {                                                                                              \
        for (size_t i = 0; i < count; i++)                                                         \
            ((double *)to)[i] = (double)((const type *)from)[i];                                   \
    }

FROM_INTEGERS(from_byte, npy_byte)
FROM_INTEGERS(from_ubyte, npy_ubyte)
FROM_INTEGERS(from_short, npy_short)
FROM_INTEGERS(from_ushort, npy_ushort)
FROM_INTEGERS(from_int, npy_int)
FROM_INTEGERS(from_uint, npy_uint)
FROM_INTEGERS(from_long, npy_long)
FROM_INTEGERS(from_ulong, npy_ulong)
FROM_INTEGERS(from_longlong, npy_longlong)
FROM_INTEGERS(from_ulonglong, npy_ulonglong)

static void from_bool(size_t count, const void *from, void *to)
{
    for (size_t i = 0; i < count; i++)
        ((double *)to)[i] = ((const npy_bool *)from)[i] != 0;
}

/* NumPy's own cast takes longer to set up than its whole sum of two integers does. */
static const lbi_conversion from_integers[] = {
    [NPY_BOOL] = from_bool,         [NPY_BYTE] = from_byte,          [NPY_UBYTE] = from_ubyte,
    [NPY_SHORT] = from_short,       [NPY_USHORT] = from_ushort,      [NPY_INT] = from_int,
    [NPY_UINT] = from_uint,         [NPY_LONG] = from_long,          [NPY_ULONG] = from_ulong,
    [NPY_LONGLONG] = from_longlong, [NPY_ULONGLONG] = from_ulonglong};

/* These two give arrays without gaps, whose axes lie in the order of the original's. */
static PyArrayObject *packed(PyObject *operand)
{
    PyArrayObject *array = (PyArrayObject *)operand;
    if (PyArray_CheckExact(operand) && PyArray_ISONESEGMENT(array) && PyArray_ISBEHAVED_RO(array))
        return (PyArrayObject *)Py_NewRef(operand);
    int flags = NPY_ARRAY_ENSURECOPY | NPY_ARRAY_NOTSWAPPED;
    return (PyArrayObject *)PyArray_CheckFromAny(operand, NULL, 0, 0, flags, NULL);
}

/* Frees `from`. */
static PyArrayObject *mapped(PyArrayObject *from, lbi_conversion convert, PyArray_Descr *type)
{
    if (!from || !convert)
        return from;
    Py_IncRef((PyObject *)type);
    PyArrayObject *to = (PyArrayObject *)PyArray_NewLikeArray(from, NPY_KEEPORDER, type, 0);
    if (to) {
        npy_intp count = count_of(from);
        PyThreadState *thread = count > LBI_MOST_WITH_GIL ? PyEval_SaveThread() : NULL;
        convert((size_t)count, PyArray_DATA(from), PyArray_DATA(to));
        if (thread)
            PyEval_RestoreThread(thread);
    }
    Py_DECREF(from);
    return to;
}

/* Whether these doubles are the integers that they came from, and the loop's type holds them. */
static bool holds_integers(const lbi_loop *loop, PyArrayObject *doubles)
{
    int spare = DOUBLE_FRACTION_BITS - __builtin_ctzll(loop->infinity);
    uint64_t dropped = (UINT64_C(1) << spare) - 1;
    double end = loop->operand->type_num == NPY_HALF ? 0x1p16 : (double)LBI_EXACT_INTEGERS;
    const double *values = PyArray_DATA(doubles);
    uint64_t faults = 0;
    for (npy_intp i = count_of(doubles); i-- > 0;) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        faults |= (bits & dropped) | (fabs(values[i]) >= end);
    }
    return !faults;
}

PyObject *lbi_converted(PyObject *operand, const lbi_loop *own, const lbi_loop *loop)
{
    if (own && (own->kernel.operand_size >= loop->kernel.operand_size ||
                (PyArray_CheckExact(operand) && count_of((PyArrayObject *)operand) > MOST_WIDENED)))
        return NULL;
    PyArrayObject *given = packed(operand);
    if (!given)
        return NULL;
    PyArray_Descr *wide = PyArray_DescrFromType(NPY_DOUBLE);
    PyArrayObject *doubles =
        mapped(given, own ? own->to_double : from_integers[PyArray_TYPE(given)], wide);
    Py_DecRef((PyObject *)wide);
    if (doubles && !own && !holds_integers(loop, doubles))
        Py_CLEAR(doubles);
    return (PyObject *)mapped(doubles, loop->from_double, loop->operand);
}
