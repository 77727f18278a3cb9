/* Stands in front of a Python function, and takes the steps that it took before. */
#include "replay.h"

#include <lastbit/status.h>

/* The fields of the tuple that a front is bound to. */
enum {
    FUNCTION,
    KINDS,
    LEARN,
    CHECK,
    VARYING,
    ABOVE
};

/* The last field of each step lists the tensors that no later one needs. */
enum {
    CALLABLE,
    ARGUMENTS,
    KEYWORDS,
    RESULTS,
    FINISHED
};

static _Thread_local PyObject *watcher;

PyObject *lbi_watcher(PyObject *module, PyObject *unused)
{
    (void)module, (void)unused;
    return Py_NewRef(watcher ? watcher : Py_None);
}

PyObject *lbi_set_watcher(PyObject *module, PyObject *next)
{
    (void)module;
    PyObject *former = watcher ? watcher : Py_NewRef(Py_None);
    watcher = next == Py_None ? NULL : Py_NewRef(next);
    return former;
}

/* Bytes stand for a tensor, and begin with its index. */
static PyObject **tensor_at(const lbi_values *values, const char *bytes)
{
    int64_t index = 0;
    memcpy(&index, bytes, sizeof index);
    return &values->tensors.at[index].object;
}

static PyObject *filled(PyObject *form, const lbi_values *values);

static PyObject *filled_dictionary(PyObject *form, const lbi_values *values)
{
    PyObject *made = PyDict_New(), *name = NULL, *each = NULL;
    for (Py_ssize_t at = 0; made && PyDict_Next(form, &at, &name, &each);) {
        PyObject *value = filled(each, values);
        if (!value || PyDict_SetItem(made, name, value) < 0)
            Py_CLEAR(made);
        Py_XDECREF(value);
    }
    return made;
}

/* A list stands for what its first item names, a list or a tuple, of the others. */
static PyObject *filled(PyObject *form, const lbi_values *values)
{
    if (PyBytes_CheckExact(form))
        return Py_NewRef(*tensor_at(values, PyBytes_AsString(form)));
    if (PyDict_CheckExact(form))
        return filled_dictionary(form, values);
    if (!PyList_CheckExact(form))
        return Py_NewRef(form);
    bool is_list = PyList_GetItem(form, 0) == (PyObject *)&PyList_Type;
    Py_ssize_t count = PyList_Size(form) - 1;
    PyObject *made = is_list ? PyList_New(count) : PyTuple_New(count);
    for (Py_ssize_t i = 0; made && i < count; i++) {
        PyObject *each = filled(PyList_GetItem(form, i + 1), values);
        if (!each || (is_list ? PyList_SetItem : PyTuple_SetItem)(made, i, each) < 0)
            Py_CLEAR(made);
    }
    return made;
}

/* After its index, a result has the layout that later steps rely on, if they do. */
static bool keep_results(PyObject *form, PyObject *result, const lbi_values *values)
{
    if (PyBytes_CheckExact(form)) {
        const char *bytes = PyBytes_AsString(form);
        size_t size = (size_t)PyBytes_Size(form) - sizeof(int64_t);
        *tensor_at(values, bytes) = Py_NewRef(result);
        if (!size || lbi_tensor_has_layout(result, bytes + sizeof(int64_t), size))
            return true;
        PyErr_SetString(PyExc_RuntimeError,
                        "a kernel of PyTorch's laid out its result unlike at the same call before; "
                        "if a setting of PyTorch's changed, disable lastbit and enable it again");
        return false;
    }
    bool kept = true;
    for (Py_ssize_t i = 0; kept && form != Py_None && i < PyTuple_Size(form); i++) {
        PyObject *each = PySequence_GetItem(result, i);
        kept = each && keep_results(PyTuple_GetItem(form, i), each, values);
        Py_XDECREF(each);
    }
    return kept;
}

static bool call_python(PyObject *step, const lbi_values *values)
{
    PyObject *arguments = filled(PyTuple_GetItem(step, ARGUMENTS), values);
    PyObject *keywords = arguments ? filled(PyTuple_GetItem(step, KEYWORDS), values) : NULL;
    PyObject *result = keywords ? PyObject_Call(PyTuple_GetItem(step, CALLABLE), arguments,
                                                keywords == Py_None ? NULL : keywords)
                                : NULL;
    bool done = result && keep_results(PyTuple_GetItem(step, RESULTS), result, values);
    Py_XDECREF(arguments);
    Py_XDECREF(keywords);
    Py_XDECREF(result);
    return done;
}

/* A program is the number of tensors that it makes, its steps, and the form of its result. Gives
 * an lb_status, or -1 with an exception. */
static int take_steps(PyObject *program, lbi_values *values)
{
    size_t count = PyLong_AsSize_t(PyTuple_GetItem(program, 0));
    lbi_word *made = lbi_words_add(&values->tensors, count);
    if (!made) {
        PyErr_NoMemory();
        return -1;
    }
    memset(made, 0, count * sizeof *made);
    PyObject *steps = PyTuple_GetItem(program, 1);
    for (Py_ssize_t i = 0, length = PyTuple_Size(steps); i < length; i++) {
        PyObject *step = PyTuple_GetItem(steps, i);
        int status = PyBytes_CheckExact(PyTuple_GetItem(step, CALLABLE))
                         ? lbi_call_library(step, values)
                         : call_python(step, values) - 1;
        if (status)
            return status;
        PyObject *finished = PyTuple_GetItem(step, FINISHED);
        const char *indices = PyBytes_AsString(finished);
        for (Py_ssize_t at = 0; at < PyBytes_Size(finished); at += sizeof(int64_t)) {
            PyObject **tensor = tensor_at(values, indices + at);
            Py_CLEAR(*tensor);
        }
    }
    return LB_OK;
}

/* NULL, and no exception, if the function is to run instead. */
static PyObject *repeat(PyObject *front, PyObject *program, lbi_values *values)
{
    /* Another thread may empty the dictionary. */
    Py_INCREF(program);
    int status = take_steps(program, values);
    PyObject *result = NULL;
    if (!status)
        result = filled(PyTuple_GetItem(program, 2), values);
    else if (status > 0 && status != LB_ERROR_ARGUMENT) /* which the function may handle */
        result = PyObject_CallFunction(PyTuple_GetItem(front, CHECK), "i", status);
    Py_DECREF(program);
    return result;
}

static PyObject *as_list(const lbi_words *objects)
{
    PyObject *list = PyList_New((Py_ssize_t)objects->count);
    for (size_t i = 0; list && i < objects->count; i++)
        (void)PyList_SetItem(list, (Py_ssize_t)i, Py_NewRef(objects->at[i].object));
    return list;
}

/* What is known of a kind is its program; or True if its floats may not vary; or a string, which
 * says why it has no program; or else what only Python reads. */
static PyObject *serve(PyObject *front, PyObject *arguments, PyObject *keywords, bool varying)
{
    lbi_values values;
    lbi_values_start(&values);
    bool above = PyTuple_GetItem(front, ABOVE) == Py_True;
    PyObject *kind = lbi_kind_of(arguments, keywords, varying, above, &values);
    PyObject *known = kind ? PyDict_GetItem(PyTuple_GetItem(front, KINDS), kind) : NULL;
    PyObject *result = NULL;
    if (known && PyTuple_CheckExact(known))
        result = repeat(front, known, &values);
    else if (known == Py_True)
        result = serve(front, arguments, keywords, false);
    else if (kind && !(known && PyUnicode_CheckExact(known)))
        result = PyObject_CallFunction(PyTuple_GetItem(front, LEARN), "ONNOO", kind,
                                       as_list(&values.tensors), as_list(&values.numbers),
                                       arguments, keywords ? keywords : Py_None);
    Py_XDECREF(kind);
    lbi_values_free(&values);
    return result;
}

static PyObject *call_front(PyObject *front, PyObject *arguments, PyObject *keywords)
{
    bool varying = PyTuple_GetItem(front, VARYING) == Py_True;
    PyObject *result = watcher ? NULL : serve(front, arguments, keywords, varying);
    if (result || PyErr_Occurred())
        return result;
    return PyObject_Call(PyTuple_GetItem(front, FUNCTION), arguments, keywords);
}

PyObject *lbi_front(PyObject *module, PyObject *fields)
{
    (void)module;
    static PyMethodDef method = {"replayed", (PyCFunction)(void (*)(void))call_front,
                                 METH_VARARGS | METH_KEYWORDS, NULL};
    return PyCFunction_NewEx(&method, fields, NULL);
}
