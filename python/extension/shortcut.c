/* The common calls, which never enter Python: plain arrays and scalars of one type, Python numbers
 * that it holds, mode= and out=. All else goes to Function.__call__, which also words every error.
 */
#define NO_IMPORT
#include "extension.h"

#include <stdbool.h>

/* A double holds every integer up to this. */
#define EXACT_INTEGERS (1LL << 53)

/* Fewer elements take less time than handing the GIL to another thread does. */
#define MOST_WITH_GIL 512

static struct {
    PyObject *call, *tables, *mode, *out, *exact;
} names;

typedef union element {
    uint16_t bits_16;
    uint32_t bits_32;
    uint64_t bits_64;
    double value;
    const void *address;
} element;

typedef struct call {
    const lbi_table *table;
    const lbi_loop *loop;
    PyObject *operands[LBI_MOST_OPERANDS];
    element numbers[LBI_MOST_OPERANDS]; /* the Python numbers among them, in the loop's type */
    PyObject *out;
    PyArrayObject *shaped; /* out, or else an operand that has axes, or else NULL */
    /* For lbi_kernel_run. */
    intptr_t count, steps[LBI_MOST_OPERANDS + 1];
    char *arrays[LBI_MOST_OPERANDS + 1];
} call;

static bool is_number(PyObject *object)
{
    return PyFloat_CheckExact(object) || PyLong_CheckExact(object);
}

static bool is_array_of(PyObject *object, const PyArray_Descr *type)
{
    return PyArray_CheckExact(object) && PyArray_TYPE((PyArrayObject *)object) == type->type_num;
}

static bool has_type(PyObject *object, const PyArray_Descr *type)
{
    return Py_TYPE(object) == type->typeobj || is_array_of(object, type);
}

static bool read_keywords(PyObject *keywords, PyObject **mode, PyObject **out)
{
    PyObject *key = NULL, *value = NULL;
    for (Py_ssize_t at = 0; keywords && PyDict_Next(keywords, &at, &key, &value);) {
        if (key == names.mode && PyUnicode_CheckExact(value))
            *mode = value;
        else if (key == names.out)
            *out = value == Py_None ? NULL : value;
        else
            return false;
    }
    return true;
}

/* NULL until Python has made that mode's ufunc. */
static const lbi_table *find_table(PyObject *function, PyObject *mode)
{
    PyObject *tables = PyObject_GetAttr(function, names.tables);
    PyObject *capsule = tables ? PyDict_GetItem(tables, mode) : NULL;
    const lbi_table *table = capsule ? PyCapsule_GetPointer(capsule, NULL) : NULL;
    Py_XDECREF(tables);
    return table;
}

/* That of the operand `typed`. Without one, numbers are doubles. */
static const lbi_loop *find_loop(const lbi_table *table, PyObject *typed)
{
    for (const lbi_loop *loop = table->loops; loop < table->loops + table->count; loop++)
        if (typed ? has_type(typed, loop->operand) : !loop->from_double)
            return loop;
    return NULL;
}

static uint64_t magnitude(element x, intptr_t size)
{
    if (size == 2)
        return x.bits_16 & INT16_MAX;
    return size == 4 ? x.bits_32 & INT32_MAX : x.bits_64 & INT64_MAX;
}

/* False if the number became zero or infinite, or is an integer that would be rounded twice. */
static bool read_number(const lbi_loop *loop, PyObject *number, element *rounded)
{
    element wide;
    if (PyFloat_CheckExact(number)) {
        wide.value = PyFloat_AsDouble(number);
    } else {
        int overflows = 0;
        long long integer = PyLong_AsLongLongAndOverflow(number, &overflows);
        if (overflows || integer > EXACT_INTEGERS || integer < -EXACT_INTEGERS)
            return false;
        wide.value = (double)integer;
    }
    if (!loop->from_double) {
        *rounded = wide;
        return true;
    }
    loop->from_double(1, &wide.value, rounded);
    uint64_t size = magnitude(*rounded, loop->kernel.operand_size);
    if (!size)
        return !magnitude(wide, sizeof wide);
    return size != loop->infinity || isinf(wide.value);
}

static void read_scalar(const lbi_loop *loop, PyObject *scalar, element *value)
{
    PyArray_ScalarAsCtype(scalar, value);
    /* For another package's type, NumPy gives the value's address instead. */
    if (PyTypeNum_ISUSERDEF(loop->operand->type_num)) {
        const void *address = value->address;
        memcpy(value, address, (size_t)loop->kernel.operand_size);
    }
}

static bool read_call(call *self, PyObject *function, PyObject *arguments, PyObject *keywords)
{
    PyObject *mode = names.exact;
    self->out = NULL;
    if (!read_keywords(keywords, &mode, &self->out))
        return false;
    self->table = find_table(function, mode);
    if (!self->table || PyTuple_Size(arguments) != self->table->arity)
        return false;

    PyObject *typed = NULL;
    for (int i = 0; i < self->table->arity; i++) {
        self->operands[i] = PyTuple_GetItem(arguments, i);
        typed = is_number(self->operands[i]) ? typed : self->operands[i];
    }
    const lbi_loop *loop = self->loop = find_loop(self->table, typed);
    if (!loop || (self->out && !is_array_of(self->out, loop->result)))
        return false;
    self->shaped = (PyArrayObject *)self->out;
    for (int i = 0; i < self->table->arity; i++) {
        PyObject *operand = self->operands[i];
        if (is_number(operand) ? !read_number(loop, operand, &self->numbers[i])
                               : !has_type(operand, loop->operand))
            return false;
        if (!self->shaped && PyArray_CheckExact(operand) && PyArray_NDIM((PyArrayObject *)operand))
            self->shaped = (PyArrayObject *)operand;
    }
    return true;
}

/* Whether the array has the result's shape, and one step leads through its elements in order. */
static bool find_step(PyArrayObject *array, PyArrayObject *shaped, intptr_t size, intptr_t *step)
{
    int rank = PyArray_NDIM(array);
    *step = rank == 1 ? PyArray_STRIDE(array, 0) : size;
    bool same = rank == PyArray_NDIM(shaped);
    for (int axis = 0; same && axis < rank; axis++)
        same = PyArray_DIM(array, axis) == PyArray_DIM(shaped, axis);
    return same && (rank == 1 || PyArray_IS_C_CONTIGUOUS(array)) && PyArray_ISBEHAVED_RO(array);
}

/* The ufunc's own work takes as long as hundreds of elements do. So where they lie simply, this
 * finds them, and `call_directly` runs the loop. */
static bool find_elements(call *self)
{
    const lbi_kernel *kernel = &self->loop->kernel;
    self->count = 1;
    for (int axis = 0; self->shaped && axis < PyArray_NDIM(self->shaped); axis++)
        self->count *= PyArray_DIM(self->shaped, axis);
    /* Past one block, an overlap with out needs NumPy's care. */
    if (self->out && self->count > LBI_BLOCK)
        return false;
    for (int i = 0; i < kernel->arity; i++) {
        PyObject *operand = self->operands[i];
        self->arrays[i] = (char *)&self->numbers[i];
        self->steps[i] = self->count == 1 ? kernel->operand_size : 0;
        if (PyArray_CheckExact(operand)) {
            PyArrayObject *array = (PyArrayObject *)operand;
            self->arrays[i] = PyArray_DATA(array);
            if (PyArray_NDIM(array)
                    ? !find_step(array, self->shaped, kernel->operand_size, &self->steps[i])
                    : !PyArray_ISBEHAVED_RO(array))
                return false;
        } else if (!is_number(operand)) {
            read_scalar(self->loop, operand, &self->numbers[i]);
        }
    }
    intptr_t *step = &self->steps[kernel->arity];
    *step = kernel->result_size;
    PyArrayObject *out = (PyArrayObject *)self->out;
    return !out || (PyArray_ISWRITEABLE(out) && find_step(out, out, kernel->result_size, step));
}

static PyObject *new_array(PyArray_Descr *type, int rank, const npy_intp *shape)
{
    Py_IncRef((PyObject *)type); /* the macro of older headers would count an immortal type too */
    return PyArray_NewFromDescr(&PyArray_Type, type, rank, shape, NULL, NULL, 0, NULL);
}

static void run_into(call *self, void *result)
{
    self->arrays[self->table->arity] = result;
    PyThreadState *thread = self->count > MOST_WITH_GIL ? PyEval_SaveThread() : NULL;
    lbi_kernel_run(&self->loop->kernel, self->count, self->arrays, self->steps);
    if (thread)
        PyEval_RestoreThread(thread);
}

static PyObject *call_directly(call *self)
{
    if (!self->shaped) {
        element scalar;
        run_into(self, &scalar);
        return PyArray_Scalar(&scalar, self->loop->result, NULL);
    }
    PyObject *result = self->out ? Py_NewRef(self->out)
                                 : new_array(self->loop->result, PyArray_NDIM(self->shaped),
                                             PyArray_DIMS(self->shaped));
    if (result)
        run_into(self, PyArray_DATA((PyArrayObject *)result));
    return result;
}

/* A new reference to what the ufunc gets for an operand. */
static PyObject *typed_operand(const call *self, int i)
{
    if (!is_number(self->operands[i]))
        return Py_NewRef(self->operands[i]);
    PyObject *array = new_array(self->loop->operand, 0, NULL);
    if (array)
        memcpy(PyArray_DATA((PyArrayObject *)array), &self->numbers[i],
               (size_t)self->loop->kernel.operand_size);
    return array;
}

static PyObject *call_ufunc(const call *self)
{
    PyObject *given[LBI_MOST_OPERANDS + 1] = {NULL};
    PyObject *result = NULL;
    int count = 0;
    while (count < self->table->arity && (given[count] = typed_operand(self, count)))
        count++;
    if (count == self->table->arity) {
        given[count] = self->out;
        result = PyObject_CallFunctionObjArgs(self->table->ufunc, given[0], given[1], given[2],
                                              given[3], NULL);
    }
    while (count--)
        Py_DECREF(given[count]);
    return result;
}

static PyObject *call_function(PyObject *function, PyObject *arguments, PyObject *keywords)
{
    call self;
    if (read_call(&self, function, arguments, keywords)) {
        PyObject *result = find_elements(&self) ? call_directly(&self) : call_ufunc(&self);
        /* NumPy refuses shapes, and a read-only result, before it writes anything. */
        if (result || !PyErr_ExceptionMatches(PyExc_ValueError))
            return result;
    }
    PyErr_Clear();
    PyObject *in_python = PyObject_GetAttr(function, names.call);
    PyObject *result = in_python ? PyObject_Call(in_python, arguments, keywords) : NULL;
    Py_XDECREF(in_python);
    return result;
}

static bool intern(PyObject **name, const char *text)
{
    *name = PyUnicode_InternFromString(text);
    return *name != NULL;
}

/* The new class calls through C, but its attribute __call__ stays the Python method of its base.
 * torch.compile traces that attribute, and could not trace C. */
PyObject *lbi_with_shortcut(PyObject *module, PyObject *base)
{
    (void)module;
    static PyType_Slot slots[] = {{Py_tp_call, __extension__(void *) call_function}, {0, NULL}};
    static PyType_Spec spec = {"lastbit.ufunc", 0, 0, Py_TPFLAGS_DEFAULT, slots};
    if (!intern(&names.call, "__call__") || !intern(&names.tables, "_tables") ||
        !intern(&names.mode, "mode") || !intern(&names.out, "out") ||
        !intern(&names.exact, "exact"))
        return NULL;

    PyObject *type = PyType_FromSpecWithBases(&spec, base);
    /* Deleting it as an attribute would reset the slot too. */
    PyObject *attributes = type ? PyObject_GenericGetDict(type, NULL) : NULL;
    if (attributes && PyDict_DelItem(attributes, names.call) == 0)
        PyType_Modified((PyTypeObject *)type);
    else
        Py_CLEAR(type);
    Py_XDECREF(attributes);
    return type;
}
