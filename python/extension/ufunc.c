/* Makes a NumPy ufunc from liblastbit's array functions. */
#define NO_IMPORT
#include "extension.h"

/* Reads a Loop of lastbit/_ufuncs.py into the table's next place, which it does not yet count. */
static lbi_loop *read_loop(lbi_table *table, PyObject *fields)
{
    if (table->count == LBI_TYPE_COUNT) {
        PyErr_SetString(PyExc_ValueError, "the ufunc already has a loop for every type");
        return NULL;
    }
    lbi_loop *loop = &table->loops[table->count];
    unsigned long long function = 0, from_double = 0, to_double = 0, infinity = 0;
    if (!PyArg_ParseTuple(fields, "KO!O!nnKKK", &function, &PyArrayDescr_Type, &loop->operand,
                          &PyArrayDescr_Type, &loop->result, &loop->kernel.operand_size,
                          &loop->kernel.result_size, &from_double, &to_double, &infinity))
        return NULL;
    Py_IncRef((PyObject *)loop->operand);
    Py_IncRef((PyObject *)loop->result);
    loop->kernel.arity = table->arity;
    /* NOLINTBEGIN(performance-no-int-to-ptr): ctypes gives addresses as integers. */
    loop->kernel.function = (void (*)(void))(uintptr_t)function;
    loop->from_double = (lbi_conversion)(uintptr_t)from_double;
    loop->to_double = (lbi_conversion)(uintptr_t)to_double;
    /* NOLINTEND(performance-no-int-to-ptr) */
    loop->infinity = infinity;
    return loop;
}

static int type_number(const lbi_loop *loop, int place)
{
    return (place < loop->kernel.arity ? loop->operand : loop->result)->type_num;
}

static bool add_built_in_loops(lbi_table *table, PyObject *loops)
{
    char *type = table->types;
    for (; table->count < PyList_Size(loops); table->count++) {
        lbi_loop *loop = read_loop(table, PyList_GetItem(loops, table->count));
        if (!loop)
            return false;
        table->functions[table->count] = lbi_kernel_loop;
        table->data[table->count] = &loop->kernel;
        for (int place = 0; place <= table->arity; place++)
            *type++ = (char)type_number(loop, place);
    }
    return true;
}

PyObject *lbi_create_ufunc(PyObject *module, PyObject *arguments)
{
    (void)module;
    const char *name = NULL;
    int arity = 0;
    PyObject *loops = NULL;
    if (!PyArg_ParseTuple(arguments, "siO!", &name, &arity, &PyList_Type, &loops))
        return NULL;
    if (arity < 1 || arity > LBI_MOST_OPERANDS)
        return PyErr_Format(PyExc_ValueError, "%s cannot have %d operands", name, arity);

    size_t name_size = strlen(name) + 1;
    lbi_table *table = PyMem_Malloc(sizeof *table + name_size);
    if (!table)
        return PyErr_NoMemory();
    *table = (lbi_table){.arity = arity};
    /* Without an identity NumPy reduces one axis at a time, in order, whatever the layout. */
    if (add_built_in_loops(table, loops))
        table->ufunc = PyUFunc_FromFuncAndData(table->functions, table->data, table->types,
                                               table->count, arity, 1, PyUFunc_None,
                                               memcpy(table + 1, name, name_size), NULL, 0);
    if (!table->ufunc) {
        PyMem_Free(table);
        return NULL;
    }
    return Py_BuildValue("ON", table->ufunc, PyCapsule_New(table, NULL, NULL));
}

PyObject *lbi_register_loop(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *capsule = NULL, *fields = NULL;
    if (!PyArg_ParseTuple(arguments, "OO", &capsule, &fields))
        return NULL;
    lbi_table *table = PyCapsule_GetPointer(capsule, NULL);
    lbi_loop *loop = table ? read_loop(table, fields) : NULL;
    if (!loop)
        return NULL;
    int types[LBI_MOST_OPERANDS + 1] = {0};
    for (int place = 0; place <= table->arity; place++)
        types[place] = type_number(loop, place);
    int foreign = PyTypeNum_ISUSERDEF(types[0]) ? types[0] : types[table->arity];
    if (PyUFunc_RegisterLoopForType((PyUFuncObject *)table->ufunc, foreign, lbi_kernel_loop, types,
                                    &loop->kernel) < 0)
        return NULL;
    table->count++;
    return Py_BuildValue("");
}
