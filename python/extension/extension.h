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

#include <stdbool.h>

#include "loop.h"

#define LBI_TYPE_COUNT 4

/* A double holds every integer up to this. */
#define LBI_EXACT_INTEGERS (1LL << 53)

/* Fewer elements take less time than handing the GIL to another thread does. */
#define LBI_MOST_WITH_GIL 512

typedef void (*lbi_conversion)(size_t count, const void *from, void *to);

/* An operation in one mode and type. */
typedef struct lbi_loop {
    lbi_kernel kernel;
    PyArray_Descr *operand, *result;
    lbi_conversion from_double, to_double; /* of an operand; NULL for doubles */
    uint64_t infinity;                     /* its bits, as an operand */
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

/* A new array with an operand's values, in the operand type of `loop`. `own` is the loop of the
 * operand's type, or NULL for integers. The result is NULL if it may not be the same numbers. */
PyObject *lbi_converted(PyObject *operand, const lbi_loop *own, const lbi_loop *loop);

/* The module's functions. lastbit/_extension.pyi describes them. */
PyObject *lbi_create_ufunc(PyObject *module, PyObject *arguments);
PyObject *lbi_register_loop(PyObject *module, PyObject *arguments);
PyObject *lbi_with_shortcut(PyObject *module, PyObject *base);
PyObject *lbi_view(PyObject *module, PyObject *arguments);
PyObject *lbi_array_view(PyObject *module, PyObject *array);
PyObject *lbi_quick_sum(PyObject *module, PyObject *arguments);
PyObject *lbi_quick_product(PyObject *module, PyObject *arguments);
PyObject *lbi_know_torch(PyObject *module, PyObject *arguments);
PyObject *lbi_layout(PyObject *module, PyObject *tensor);
PyObject *lbi_library_call(PyObject *module, PyObject *step);
PyObject *lbi_front(PyObject *module, PyObject *fields);
PyObject *lbi_watcher(PyObject *module, PyObject *unused);
PyObject *lbi_set_watcher(PyObject *module, PyObject *next);

#endif
