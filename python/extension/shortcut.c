/* The common calls, which never enter Python: plain arrays, scalars and Python numbers that one
 * type holds, with mode=, out=, dtype= and where=. All else goes to Function.__call__, which also
 * words every error. */
#include "replay.h"

static struct {
    PyObject *call, *tables, *mode, *out, *dtype, *where, *exact, *on_tensors;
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
    PyObject *made[LBI_MOST_OPERANDS];  /* those that were converted, which it owns */
    PyObject *out, *dtype, *where;      /* or NULL */
    PyArrayObject *shaped;              /* out, or else an operand that has axes, or else NULL */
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

static bool is_of_integers(PyObject *object)
{
    if (PyArray_CheckExact(object))
        return PyArray_ISINTEGER((PyArrayObject *)object) ||
               PyArray_ISBOOL((PyArrayObject *)object);
    PyArray_Descr *type =
        PyArray_IsScalar(object, Generic) ? PyArray_DescrFromScalar(object) : NULL;
    bool is = type && Py_TYPE(object) == type->typeobj &&
              (PyTypeNum_ISINTEGER(type->type_num) || PyTypeNum_ISBOOL(type->type_num));
    Py_DecRef((PyObject *)type);
    return is;
}

static bool read_keywords(call *self, PyObject *keywords, PyObject **mode)
{
    PyObject *key = NULL, *value = NULL;
    for (Py_ssize_t at = 0; keywords && PyDict_Next(keywords, &at, &key, &value);) {
        if (key == names.mode && PyUnicode_CheckExact(value))
            *mode = value;
        else if (key == names.out)
            self->out = value;
        else if (key == names.dtype)
            self->dtype = value == Py_None ? NULL : value;
        else if (key == names.where && (PyBool_Check(value) || is_of_integers(value)))
            self->where = value == Py_True ? NULL : value;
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

/* That for operands of the type of this one, or NULL. */
static const lbi_loop *own_loop(const lbi_table *table, PyObject *operand)
{
    for (const lbi_loop *loop = table->loops; loop < table->loops + table->count; loop++)
        if (has_type(operand, loop->operand))
            return loop;
    return NULL;
}

static const lbi_loop *loop_for(const lbi_table *table, int type_number)
{
    for (const lbi_loop *loop = table->loops; loop < table->loops + table->count; loop++)
        if (loop->operand->type_num == type_number)
            return loop;
    return NULL;
}

static int type_number_of(PyObject *dtype)
{
    PyArray_Descr *type = NULL;
    int number = PyArray_DescrConverter(dtype, &type) ? type->type_num : NPY_NOTYPE;
    Py_DecRef((PyObject *)type);
    return number;
}

/* As common_type of lastbit/_operands.py chooses it. `own` is that of the floating-point operands.
 */
static const lbi_loop *choose_loop(const call *self, const lbi_loop *own)
{
    const lbi_table *table = self->table;
    int wanted = self->dtype ? type_number_of(self->dtype) : NPY_NOTYPE;
    bool converts = table->loops->operand != table->loops->result;
    const lbi_loop *loop = own;
    if (self->dtype && !converts)
        loop = loop_for(table, wanted);
    else if (!own)
        loop = self->out && !converts ? own_loop(table, self->out) : loop_for(table, NPY_DOUBLE);
    bool fits = loop && (!self->dtype || loop->result->type_num == wanted) &&
                (!self->out || is_array_of(self->out, loop->result));
    return fits ? loop : NULL;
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
        if (overflows || integer > LBI_EXACT_INTEGERS || integer < -LBI_EXACT_INTEGERS)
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

static bool read_options(call *self, PyObject *function, PyObject *arguments, PyObject *keywords)
{
    PyObject *mode = names.exact;
    self->table = read_keywords(self, keywords, &mode) ? find_table(function, mode) : NULL;
    if (!self->table)
        return false;
    Py_ssize_t spare = PyTuple_Size(arguments) - self->table->arity;
    if (spare == 1 && !self->out)
        self->out = PyTuple_GetItem(arguments, self->table->arity);
    else if (spare)
        return false;
    if (self->out && PyTuple_CheckExact(self->out) && PyTuple_Size(self->out) == 1)
        self->out = PyTuple_GetItem(self->out, 0);
    self->out = self->out == Py_None ? NULL : self->out;
    return true;
}

/* `own` is the loop of its type, if it is of floats. */
static bool bring_to_type(call *self, int i, const lbi_loop *own)
{
    PyObject *operand = self->operands[i];
    if (is_number(operand))
        return read_number(self->loop, operand, &self->numbers[i]);
    if (own != self->loop)
        operand = self->operands[i] = self->made[i] = lbi_converted(operand, own, self->loop);
    if (operand && !self->shaped && PyArray_CheckExact(operand) &&
        PyArray_NDIM((PyArrayObject *)operand))
        self->shaped = (PyArrayObject *)operand;
    return operand != NULL;
}

static bool read_operands(call *self, PyObject *arguments)
{
    const lbi_loop *own[LBI_MOST_OPERANDS] = {NULL}, *common = NULL;
    for (int i = 0; i < self->table->arity; i++) {
        PyObject *operand = self->operands[i] = PyTuple_GetItem(arguments, i);
        if (is_number(operand))
            continue;
        own[i] = own_loop(self->table, operand);
        if (own[i] ? common && common != own[i] && !self->dtype : !is_of_integers(operand))
            return false;
        common = own[i] ? own[i] : common;
    }
    self->loop = choose_loop(self, common);
    self->shaped = (PyArrayObject *)self->out;
    bool typed = self->loop != NULL;
    for (int i = 0; typed && i < self->table->arity; i++)
        typed = bring_to_type(self, i, own[i]);
    return typed;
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
    if (self->where || (self->out && self->count > LBI_BLOCK))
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
    PyThreadState *thread = self->count > LBI_MOST_WITH_GIL ? PyEval_SaveThread() : NULL;
    lbi_kernel_share(&self->loop->kernel, self->count, self->arrays, self->steps);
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
    int arity = self->table->arity;
    PyObject *out = self->out;
    int count = out ? arity + 1 : arity;
    PyObject *given = PyTuple_New(count);
    PyObject *options = self->where ? PyDict_New() : NULL;
    bool ready =
        given && (!self->where || (options && !PyDict_SetItem(options, names.where, self->where)));
    for (int i = 0; ready && i < count; i++) {
        PyObject *item = i < arity ? typed_operand(self, i) : Py_XNewRef(out);
        ready = item && PyTuple_SetItem(given, i, item) == 0;
    }
    PyObject *result = ready ? PyObject_Call(self->table->ufunc, given, options) : NULL;
    Py_XDECREF(options);
    Py_XDECREF(given);
    return result;
}

static PyObject *handler(PyObject *function, PyObject *arguments)
{
    for (Py_ssize_t i = 0; i < PyTuple_Size(arguments); i++) {
        if (!lbi_is_tensor(PyTuple_GetItem(arguments, i)))
            continue;
        PyObject *front = PyObject_GetAttr(function, names.on_tensors);
        if (front != Py_None)
            return front;
        Py_DECREF(front);
    }
    return PyObject_GetAttr(function, names.call);
}

static PyObject *call_function(PyObject *function, PyObject *arguments, PyObject *keywords)
{
    call self; /* too large to clear for each call */
    self.out = self.dtype = self.where = NULL;
    memset((void *)self.made, 0, sizeof self.made);
    PyObject *quick = NULL;
    bool is_common =
        read_options(&self, function, arguments, keywords) && read_operands(&self, arguments);
    if (is_common)
        quick = find_elements(&self) ? call_directly(&self) : call_ufunc(&self);
    for (int i = 0; i < LBI_MOST_OPERANDS; i++)
        Py_XDECREF(self.made[i]);
    /* NumPy refuses shapes, a read-only result and a mask's type before it writes anything. */
    if (quick || (is_common && !PyErr_ExceptionMatches(PyExc_ValueError) &&
                  !PyErr_ExceptionMatches(PyExc_TypeError)))
        return quick;
    PyErr_Clear();
    PyObject *in_python = handler(function, arguments);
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
        !intern(&names.dtype, "dtype") || !intern(&names.where, "where") ||
        !intern(&names.exact, "exact") || !intern(&names.on_tensors, "on_tensors"))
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
