/* lastbit._extension: the ufuncs, the short way to them, views of arrays, and calls on tensors. */
#include "extension.h"

#if NPY_ABI_VERSION >= 0x02000000

static int import_numpy(void)
{
    return _import_array() < 0 ? -1 : _import_umath();
}

#else

static void **api_table(PyObject *module, const char *name)
{
    PyObject *capsule = PyObject_GetAttrString(module, name);
    void **table = capsule ? PyCapsule_GetPointer(capsule, NULL) : NULL;
    Py_XDECREF(capsule);
    return table;
}

/* A wheel is built with NumPy 2's headers, which serve both versions. A build folder may have only
 * those of NumPy 1, whose import refuses NumPy 2. All that this module uses is the same in both:
 * it must never read a dtype's fields past type_num. */
static int import_numpy(void)
{
    PyObject *module = PyImport_ImportModule("numpy._core._multiarray_umath");
    if (!module && PyErr_ExceptionMatches(PyExc_ModuleNotFoundError)) {
        PyErr_Clear();
        module = PyImport_ImportModule("numpy.core._multiarray_umath");
    }
    PyArray_API = module ? api_table(module, "_ARRAY_API") : NULL;
    PyUFunc_API = PyArray_API ? api_table(module, "_UFUNC_API") : NULL;
    Py_XDECREF(module);
    if (!PyUFunc_API)
        return -1;
    if (PyArray_GetNDArrayCVersion() <= 0x02000000)
        return 0;
    PyErr_SetString(PyExc_ImportError, "lastbit was built for NumPy 1 and 2; build it again");
    return -1;
}

#endif

static PyObject *know_threads(PyObject *module, PyObject *address)
{
    (void)module;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): ctypes gives addresses as integers. */
    lbi_share_ranges = (lbi_share_fn *)(uintptr_t)PyLong_AsUnsignedLongLong(address);
    return PyErr_Occurred() ? NULL : Py_BuildValue("");
}

static PyMethodDef functions[] = {
    {"know_threads", know_threads, METH_O, NULL},
    {"create_ufunc", lbi_create_ufunc, METH_VARARGS, NULL},
    {"register_loop", lbi_register_loop, METH_VARARGS, NULL},
    {"with_shortcut", lbi_with_shortcut, METH_O, NULL},
    {"view", lbi_view, METH_VARARGS, NULL},
    {"array_view", lbi_array_view, METH_O, NULL},
    {"quick_sum", lbi_quick_sum, METH_VARARGS, NULL},
    {"quick_product", lbi_quick_product, METH_VARARGS, NULL},
    {"know_torch", lbi_know_torch, METH_VARARGS, NULL},
    {"layout", lbi_layout, METH_O, NULL},
    {"library_call", lbi_library_call, METH_O, NULL},
    {"front", lbi_front, METH_VARARGS, NULL},
    {"watcher", lbi_watcher, METH_NOARGS, NULL},
    {"set_watcher", lbi_set_watcher, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "lastbit._extension",
    .m_size = -1,
    .m_methods = functions,
};

PyMODINIT_FUNC PyInit__extension(void)
{
    return import_numpy() < 0 ? NULL : PyModule_Create(&definition);
}
