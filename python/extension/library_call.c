/* Calls a function of liblastbit with the arguments that lastbit/_library_calls.py laid out. */
#include "replay.h"

#include <lastbit/tensor.h>

#define INTEGERS 15
#define DOUBLES 4

/* On x86-64 and AArch64, integers and pointers are passed in one sequence of 64-bit places, and
 * doubles in another, and the caller removes them. So this type can call every function. */
typedef lb_status any_function(const lb_context *, int64_t, int64_t, int64_t, int64_t, int64_t,
                               int64_t, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
                               int64_t, int64_t, int64_t, double, double, double, double);

/* What the arguments point at follows this. */
typedef struct image_head {
    any_function *function;
    int64_t integers[INTEGERS];
    double doubles[DOUBLES];
} image_head;

/* A word of the image that is known only at the call. */
typedef struct patch {
    int64_t word, source, index;
} patch;

enum {
    IN_IMAGE,  /* add the image's address */
    IN_TENSOR, /* add that of tensor `index` */
    NUMBER
};

/* Scratch memory, as tensors of bytes. */
typedef struct lender {
    lb_allocator allocator;
    PyObject *allocate; /* takes a number of bytes, in the way of `scratch` in Python */
    PyObject *byte;
    PyObject *lent; /* by address */
    PyThreadState *thread;
} lender;

static void *lend(lender *self, size_t bytes)
{
    self->lent = self->lent ? self->lent : PyDict_New();
    PyObject *piece =
        self->lent ? PyObject_CallFunction(self->allocate, "(n)(i)O", bytes, 1, self->byte) : NULL;
    PyObject *address = piece ? PyObject_CallMethod(piece, "data_ptr", NULL) : NULL;
    bool kept = address && PyDict_SetItem(self->lent, address, piece) == 0;
    void *memory = kept ? PyLong_AsVoidPtr(address) : NULL;
    Py_XDECREF(address);
    Py_XDECREF(piece);
    return memory;
}

/* PyTorch's exception stays set, and is raised when the library has returned. */
static void *allocate(lb_allocator *allocator, size_t bytes)
{
    lender *self = (lender *)allocator;
    PyEval_RestoreThread(self->thread);
    void *memory = PyErr_Occurred() ? NULL : lend(self, bytes);
    PyEval_SaveThread();
    return memory;
}

static void release(lb_allocator *allocator, void *memory)
{
    lender *self = (lender *)allocator;
    PyEval_RestoreThread(self->thread);
    PyObject *address = PyErr_Occurred() ? NULL : PyLong_FromVoidPtr(memory);
    if (address)
        (void)PyDict_DelItem(self->lent, address);
    Py_XDECREF(address);
    PyEval_SaveThread();
}

static bool read_gpu(PyObject *gpu, lb_context *context, lender *memory)
{
    PyObject *stream = PyObject_CallNoArgs(PyTuple_GetItem(gpu, 1));
    if (!stream)
        return false;
    context->backend = PyLong_AsVoidPtr(PyTuple_GetItem(gpu, 0));
    context->stream = PyLong_AsVoidPtr(stream);
    context->allocator = &memory->allocator;
    memory->allocate = PyTuple_GetItem(gpu, 2);
    memory->byte = PyTuple_GetItem(gpu, 3);
    Py_DECREF(stream);
    return true;
}

static bool fill_in(lbi_word *image, PyObject *patches, const lbi_values *values)
{
    const patch *each = (const patch *)(void *)PyBytes_AsString(patches);
    for (const patch *end = each + (size_t)PyBytes_Size(patches) / sizeof *each; each < end;
         each++) {
        char *base = (char *)image;
        if (each->source == IN_TENSOR &&
            !lbi_tensor_address(values->tensors.at[each->index].object, &base))
            return false;
        if (each->source == NUMBER)
            image[each->word].number = PyFloat_AsDouble(values->numbers.at[each->index].object);
        else if (base) /* without memory a tensor has no address, whatever its offset */
            image[each->word].address = base + image[each->word].integer;
        else
            image[each->word].address = NULL;
    }
    return true;
}

static int call(const lbi_word *image, PyObject *gpu, bool is_repeated)
{
    /* The first call was checked, and its tensors were on the same devices. */
    lb_context context = {
        .size = sizeof context, .trusts_addresses = is_repeated, .discards_results = true};
    lender memory = {.allocator = {allocate, release}};
    if (gpu != Py_None && !read_gpu(gpu, &context, &memory))
        return -1;
    image_head head;
    memcpy(&head, image, sizeof head);
    const int64_t *i = head.integers;
    const double *d = head.doubles;
    memory.thread = PyEval_SaveThread();
    lb_status status =
        head.function(&context, i[0], i[1], i[2], i[3], i[4], i[5], i[6], i[7], i[8], i[9], i[10],
                      i[11], i[12], i[13], i[14], d[0], d[1], d[2], d[3]);
    PyEval_RestoreThread(memory.thread);
    Py_XDECREF(memory.lent);
    return PyErr_Occurred() ? -1 : (int)status;
}

int lbi_call_library(PyObject *step, const lbi_values *values)
{
    /* A copy, since other threads may run the same step. */
    PyObject *pattern = PyTuple_GetItem(step, 0);
    size_t bytes = (size_t)PyBytes_Size(pattern);
    lbi_word small[256];
    lbi_word *image = bytes <= sizeof small ? small : PyMem_Malloc(bytes);
    if (!image) {
        PyErr_NoMemory();
        return -1;
    }
    memcpy(image, PyBytes_AsString(pattern), bytes);
    bool whole = fill_in(image, PyTuple_GetItem(step, 1), values);
    int status = whole ? call(image, PyTuple_GetItem(step, 2), values->tensors.count) : -1;
    if (image != small)
        PyMem_Free(image);
    return status;
}

PyObject *lbi_library_call(PyObject *module, PyObject *step)
{
    (void)module;
    lbi_values none;
    lbi_values_start(&none);
    int status = lbi_call_library(step, &none);
    return status < 0 ? NULL : PyLong_FromLong(status);
}
