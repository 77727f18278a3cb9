/* Arrays and tensors as the views of <lastbit/tensor.h>, and the commonest sums and products of
 * arrays, which take less time than Python would to prepare them. */
#define NO_IMPORT
#include "extension.h"

#include <stdbool.h>

#include <lastbit/tensor.h>

/* Fewer terms take less time than handing the GIL to another thread does. */
#define MOST_WITH_GIL 4096

typedef lb_status sum_fn(const lb_context *, const lb_view *, const lb_view *);
typedef lb_status dot_fn(const lb_context *, const lb_view *, const lb_view *, const lb_view *);
typedef lb_status matmul_fn(const lb_context *, const lb_view *, const lb_view *, const lb_view *,
                            const lb_view *);

/* NOLINTBEGIN(performance-no-int-to-ptr): Python gives addresses as integers. */

static bool read_sizes(PyObject *tuple, int64_t *sizes, int *rank)
{
    Py_ssize_t count = PyTuple_Size(tuple);
    for (Py_ssize_t axis = 0; axis < count && axis < LB_VIEW_RANK; axis++)
        sizes[axis] = PyLong_AsLongLong(PyTuple_GetItem(tuple, axis));
    *rank = (int)count; /* the library refuses one that is too large */
    return !PyErr_Occurred();
}

PyObject *lbi_view(PyObject *module, PyObject *arguments)
{
    (void)module;
    unsigned long long address = 0;
    int type = 0;
    PyObject *shape = NULL, *strides = NULL;
    lb_view view = {0};
    if (!PyArg_ParseTuple(arguments, "KiOO", &address, &type, &shape, &strides) ||
        !read_sizes(strides, view.strides, &view.rank) ||
        !read_sizes(shape, view.shape, &view.rank))
        return NULL;
    view.data = (void *)(uintptr_t)address;
    view.type = (lb_type)type;
    return PyBytes_FromStringAndSize((const char *)&view, sizeof view);
}

/* Python lets no other package's type than bfloat16 come this far. */
static void read_array(PyArrayObject *array, lb_view *view)
{
    int number = PyArray_TYPE(array);
    view->data = PyArray_DATA(array);
    view->type = number == NPY_DOUBLE  ? LB_F64
                 : number == NPY_FLOAT ? LB_F32
                 : number == NPY_HALF  ? LB_F16
                                       : LB_BF16;
    view->rank = PyArray_NDIM(array);
    npy_intp size = view->type == LB_F64 ? 8 : view->type == LB_F32 ? 4 : 2;
    for (int axis = 0; axis < view->rank && axis < LB_VIEW_RANK; axis++) {
        view->shape[axis] = PyArray_DIM(array, axis);
        view->strides[axis] = PyArray_STRIDE(array, axis) / size;
    }
}

PyObject *lbi_array_view(PyObject *module, PyObject *array)
{
    (void)module;
    if (!PyArray_Check(array))
        return PyErr_Format(PyExc_TypeError, "%R is not an array", array);
    lb_view view = {0};
    read_array((PyArrayObject *)array, &view);
    return PyBytes_FromStringAndSize((const char *)&view, sizeof view);
}

/* False unless it is an array of one of NumPy's own types, which the library can read in place. */
static bool read_plain(PyObject *object, lb_view *view)
{
    PyArrayObject *array = (PyArrayObject *)object;
    if (!PyArray_CheckExact(object) || !PyArray_ISBEHAVED_RO(array))
        return false;
    read_array(array, view);
    return view->type != LB_BF16 && view->rank <= LB_VIEW_RANK;
}

static PyArrayObject *new_result(PyObject *like, int rank, const npy_intp *shape)
{
    return (PyArrayObject *)PyArray_SimpleNew(rank, shape, PyArray_TYPE((PyArrayObject *)like));
}

static PyThreadState *release_gil(double terms)
{
    return terms > MOST_WITH_GIL ? PyEval_SaveThread() : NULL;
}

/* After a failure Python makes the call again, and words the error. */
static PyObject *finish(PyThreadState *thread, lb_status status, PyArrayObject *result)
{
    if (thread)
        PyEval_RestoreThread(thread);
    if (!status)
        return PyArray_Return(result);
    Py_DECREF(result);
    return Py_NewRef(Py_None);
}

PyObject *lbi_quick_sum(PyObject *module, PyObject *arguments)
{
    (void)module;
    unsigned long long address = 0;
    PyObject *array = NULL, *axis = NULL;
    lb_view x, out = {0};
    if (!PyArg_ParseTuple(arguments, "KOO", &address, &array, &axis))
        return NULL;
    int overflows = 0;
    long summed =
        PyLong_CheckExact(axis) ? PyLong_AsLongAndOverflow(axis, &overflows) : LB_VIEW_RANK;
    if (!read_plain(array, &x) || overflows ||
        (axis != Py_None && (summed < -x.rank || summed >= x.rank)))
        return Py_NewRef(Py_None);

    npy_intp shape[LB_VIEW_RANK];
    int rank = 0;
    for (int i = 0; i < x.rank; i++) {
        bool kept = axis != Py_None && i != summed && i != summed + x.rank;
        out.shape[i] = kept ? x.shape[i] : 1;
        if (kept)
            shape[rank++] = x.shape[i];
    }
    PyArrayObject *result = new_result(array, rank, shape);
    if (!result)
        return NULL;
    out.data = PyArray_DATA(result);
    out.type = x.type;
    out.rank = x.rank;
    int64_t count = 1, terms = 1;
    for (int i = x.rank - 1; i >= 0; i--) {
        out.strides[i] = count;
        count *= out.shape[i];
        terms *= x.shape[i];
    }
    PyThreadState *thread = release_gil((double)terms);
    sum_fn *sum = (sum_fn *)(uintptr_t)address;
    return finish(thread, sum(NULL, &x, &out), result);
}

/* Makes a vector into one row, or one column. */
static void make_matrix(lb_view *view, bool row)
{
    view->rank = 2;
    view->shape[row] = view->shape[0];
    view->strides[row] = view->strides[0];
    view->shape[!row] = 1;
    view->strides[!row] = 0;
}

PyObject *lbi_quick_product(PyObject *module, PyObject *arguments)
{
    (void)module;
    unsigned long long of_vectors = 0, of_matrices = 0;
    PyObject *first = NULL, *second = NULL;
    lb_view a, b, out;
    if (!PyArg_ParseTuple(arguments, "KKOO", &of_vectors, &of_matrices, &first, &second))
        return NULL;
    if (!read_plain(first, &a) || !read_plain(second, &b) || a.rank < 1 || a.rank > 2 ||
        b.rank < 1 || b.rank > 2 || a.shape[a.rank - 1] != b.shape[0])
        return Py_NewRef(Py_None);

    npy_intp shape[] = {a.rank == 2 ? a.shape[0] : 1, b.rank == 2 ? b.shape[1] : 1};
    int rank = a.rank + b.rank - 2;
    PyArrayObject *result = new_result(first, rank, &shape[a.rank == 1]);
    if (!result)
        return NULL;
    read_array(result, &out);
    if (rank == 1) {
        make_matrix(&out, a.rank == 1);
        make_matrix(a.rank == 1 ? &a : &b, a.rank == 1);
    }
    PyThreadState *thread = release_gil((double)(shape[0] * shape[1]) * (double)b.shape[0]);
    dot_fn *dot = (dot_fn *)(uintptr_t)of_vectors;
    matmul_fn *matmul = (matmul_fn *)(uintptr_t)of_matrices;
    return finish(thread, rank ? matmul(NULL, &a, &b, NULL, &out) : dot(NULL, &a, &b, &out),
                  result);
}

/* NOLINTEND(performance-no-int-to-ptr) */
