/* What the files of lastbit._extension share. Python.h must come before any other header. */
#ifndef LBI_PYTHON_EXTENSION_H
#define LBI_PYTHON_EXTENSION_H

#define Py_LIMITED_API 0x030a0000
#include <Python.h>

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL lbi_array_api
#define PY_UFUNC_UNIQUE_SYMBOL lbi_ufunc_api
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

#include "loop.h"

#define LBI_TYPE_COUNT 4

/* An operation in one mode and type. */
typedef struct lbi_loop {
    lbi_kernel kernel;
    PyArray_Descr *operand, *result;
    void (*from_double)(size_t, const double *, void *); /* NULL for doubles */
    uint64_t infinity;                                   /* its bits, as an operand */
} lbi_loop;

/* An operation in one mode: a ufunc and its loops. Python holds it as a capsule. The ufunc keeps
 * pointers into it, so neither is ever freed. */
typedef struct lbi_table {
    PyObject *ufunc;
    int arity, count;
    lbi_loop loops[LBI_TYPE_COUNT];
    PyUFuncGenericFunction functions[LBI_TYPE_COUNT];
    void *data[LBI_TYPE_COUNT];
    char types[LBI_TYPE_COUNT * (LBI_MOST_OPERANDS + 1)];
} lbi_table;

/* The module's functions. lastbit/_extension.pyi describes them. */
PyObject *lbi_create_ufunc(PyObject *module, PyObject *arguments);
PyObject *lbi_register_loop(PyObject *module, PyObject *arguments);
PyObject *lbi_with_shortcut(PyObject *module, PyObject *base);
PyObject *lbi_view(PyObject *module, PyObject *arguments);
PyObject *lbi_array_view(PyObject *module, PyObject *array);
PyObject *lbi_quick_sum(PyObject *module, PyObject *arguments);
PyObject *lbi_quick_product(PyObject *module, PyObject *arguments);

#endif
