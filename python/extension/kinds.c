/* The kind of a call: all that its arguments say, but for their addresses and elements. */
#include "replay.h"

#include <math.h>

/* Lists nest no deeper in any operator's arguments. */
#define DEEPEST 3

/* An ordinary float lies between these, so it is finite in every type and normal in f32. */
#define LEAST_ORDINARY 0x1p-100
#define MOST_ORDINARY 60000
#define MOST_SPECIAL 4

/* PyTorch's stable C interface. Each gives 0 if it succeeds. */
typedef int32_t get_int32(const void *handle, int32_t *value);
typedef int32_t get_int64(const void *handle, int64_t *value);
typedef int32_t get_sizes(const void *handle, int64_t **sizes);
typedef int32_t get_address(const void *handle, char **address);

/* lastbit/_torch_access.py describes these. */
static struct {
    struct {
        get_address *address;
        get_int32 *dtype, *device;
        get_int64 *rank;
        get_sizes *shape, *strides;
        size_t (*itemsize)(int32_t dtype);
        bool (*records_gradients)(void);
        size_t handle_at, keys_at;
        uint64_t plain_keys, cuda_keys;
    } c;
    PyObject *tensor, *parameter, *device, *singletons;
    PyObject *default_dtype, *current_device, *idle;
    PyObject *requires_grad, *type;
} torch;

/* The bytes that a tensor's elements lie in, and where the key says which others share them. */
typedef struct span {
    uintptr_t start, end, object;
    size_t index, in_key;
} span;

#define SPAN_WORDS (sizeof(span) / sizeof(lbi_word))

typedef struct reading {
    lbi_words key, spans;
    lbi_values *values;
    bool varying, refuses_gradients, on_cuda;
} reading;

PyObject *lbi_know_torch(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *packed = NULL;
    if (!PyArg_ParseTuple(arguments, "SOOOOOOO", &packed, &torch.tensor, &torch.parameter,
                          &torch.device, &torch.singletons, &torch.default_dtype,
                          &torch.current_device, &torch.idle))
        return NULL;
    Py_INCREF(arguments);
    memcpy(&torch.c, PyBytes_AsString(packed), sizeof torch.c);
    torch.requires_grad = PyUnicode_InternFromString("requires_grad");
    torch.type = PyUnicode_InternFromString("type");
    return torch.requires_grad && torch.type ? Py_NewRef(Py_None) : NULL;
}

bool lbi_is_tensor(PyObject *object)
{
    PyObject *type = (PyObject *)Py_TYPE(object);
    return type == torch.tensor || type == torch.parameter;
}

static const void *handle_of(PyObject *tensor)
{
    return (const char *)tensor + torch.c.handle_at;
}

/* The dispatcher's keys tell of every way in which a tensor is not just its memory: it may be
 * sparse, negated, all zeros without memory, or wrapped by a transform. */
static uint64_t keys_of(PyObject *tensor)
{
    return *(const uint64_t *)(*(const char *const *)handle_of(tensor) + torch.c.keys_at);
}

bool lbi_tensor_address(PyObject *tensor, char **address)
{
    if (torch.c.address(handle_of(tensor), address) == 0)
        return true;
    PyErr_SetString(PyExc_RuntimeError, "a tensor has no memory");
    return false;
}

/* Adds the type, device, shape and strides, and gives the bytes that the elements lie in. */
static bool add_layout(lbi_words *words, PyObject *tensor, size_t *bytes)
{
    const void *handle = handle_of(tensor);
    int32_t dtype = 0, device = 0;
    int64_t rank = 0, *shape = NULL, *strides = NULL;
    if (keys_of(tensor) & ~torch.c.plain_keys || torch.c.dtype(handle, &dtype) ||
        torch.c.device(handle, &device) || torch.c.rank(handle, &rank) ||
        torch.c.shape(handle, &shape) || torch.c.strides(handle, &strides))
        return false;
    lbi_word *to = lbi_words_add(words, 1 + 2 * (size_t)rank);
    if (!to)
        return false;
    to++->integer = rank << 32 | dtype << 16 | (uint16_t)device;
    size_t last = 0;
    bool is_empty = false;
    for (int64_t axis = 0; axis < rank; axis++) {
        to++->integer = shape[axis];
        to++->integer = strides[axis];
        last += (size_t)(shape[axis] - 1) * (size_t)strides[axis];
        is_empty |= !shape[axis];
    }
    *bytes = is_empty ? 0 : (last + 1) * torch.c.itemsize(dtype);
    return true;
}

static PyObject *as_bytes(const lbi_words *words)
{
    return PyBytes_FromStringAndSize((const char *)words->at,
                                     (Py_ssize_t)(words->count * sizeof(lbi_word)));
}

PyObject *lbi_layout(PyObject *module, PyObject *tensor)
{
    (void)module;
    lbi_words words;
    lbi_words_start(&words);
    size_t bytes = 0;
    bool is_plain = lbi_is_tensor(tensor) && add_layout(&words, tensor, &bytes);
    PyObject *layout = is_plain ? as_bytes(&words) : Py_NewRef(Py_None);
    lbi_words_free(&words);
    return layout;
}

bool lbi_tensor_has_layout(PyObject *tensor, const char *layout, size_t bytes)
{
    lbi_words words;
    lbi_words_start(&words);
    size_t covered = 0;
    bool same = lbi_is_tensor(tensor) && add_layout(&words, tensor, &covered) &&
                words.count * sizeof(lbi_word) == bytes && memcmp(words.at, layout, bytes) == 0;
    lbi_words_free(&words);
    return same;
}

static bool add(reading *self, int64_t integer)
{
    lbi_word *to = lbi_words_add(&self->key, 1);
    if (to)
        to->integer = integer;
    return to;
}

static bool add_number(reading *self, double number)
{
    return add(self, (lbi_word){.number = number}.integer);
}

static bool keep(lbi_words *list, PyObject *object)
{
    lbi_word *to = lbi_words_add(list, 1);
    if (to)
        to->object = Py_NewRef(object);
    return to;
}

/* Takes the reference. */
static bool is(PyObject *made, PyObject *expected)
{
    bool same = made && PyObject_RichCompareBool(made, expected, Py_EQ) == 1;
    Py_XDECREF(made);
    return same;
}

static bool add_tensor(reading *self, PyObject *tensor)
{
    size_t bytes = 0;
    char *address = NULL;
    if (!add(self, (int64_t)keys_of(tensor)) || !add_layout(&self->key, tensor, &bytes) ||
        !lbi_tensor_address(tensor, &address) ||
        (self->refuses_gradients && !is(PyObject_GetAttr(tensor, torch.requires_grad), Py_False)))
        return false;
    self->on_cuda |= (keys_of(tensor) & torch.c.cuda_keys) != 0;
    uintptr_t start = bytes ? (uintptr_t)address : 0;
    span made = {start, start + bytes, (uintptr_t)tensor, self->values->tensors.count,
                 self->key.count};
    lbi_word *to = lbi_words_add(&self->spans, SPAN_WORDS);
    if (to)
        memcpy(to, &made, sizeof made);
    return to && add(self, 0) && add(self, 0) && keep(&self->values->tensors, tensor);
}

static bool add_float(reading *self, PyObject *number)
{
    double value = PyFloat_AsDouble(number), size = fabs(value);
    bool varies = self->varying && size > LEAST_ORDINARY && size < MOST_ORDINARY &&
                  (size > MOST_SPECIAL || 2 * size != (int)(2 * size));
    return add(self, varies) &&
           (varies ? keep(&self->values->numbers, number) : add_number(self, value));
}

static bool add_text(reading *self, PyObject *text)
{
    Py_ssize_t size = 0;
    const char *bytes = PyUnicode_AsUTF8AndSize(text, &size);
    size_t count = (size_t)size / sizeof(lbi_word) + 1;
    lbi_word *to = bytes && add(self, size) ? lbi_words_add(&self->key, count) : NULL;
    if (to) {
        to[count - 1].integer = 0;
        memcpy(to, bytes, (size_t)size);
    }
    return to;
}

/* Its hash is its type and its index. */
static bool add_device(reading *self, PyObject *device)
{
    PyObject *type = PyObject_GetAttr(device, torch.type);
    if (!type)
        return false;
    self->on_cuda |= PyUnicode_CompareWithASCIIString(type, "cuda") == 0;
    Py_DECREF(type);
    return add(self, PyObject_Hash(device));
}

static bool add_integer(reading *self, PyObject *integer)
{
    int overflows = 0;
    return add(self, PyLong_AsLongLongAndOverflow(integer, &overflows)) && !overflows;
}

/* Each argument begins with its type, which says how much follows. */
static bool add_argument(reading *self, PyObject *argument, int depth)
{
    PyObject *type = (PyObject *)Py_TYPE(argument);
    if (lbi_is_tensor(argument))
        return add(self, 0) && add_tensor(self, argument);
    if (!add(self, (intptr_t)type))
        return false;
    if (PyLong_CheckExact(argument))
        return add_integer(self, argument);
    if (PyFloat_CheckExact(argument))
        return add_float(self, argument);
    if (argument == Py_None || PyBool_Check(argument))
        return add(self, (intptr_t)argument);
    if (PyUnicode_CheckExact(argument))
        return add_text(self, argument);
    if (PyComplex_CheckExact(argument))
        return add_number(self, PyComplex_RealAsDouble(argument)) &&
               add_number(self, PyComplex_ImagAsDouble(argument));
    if (type == torch.device)
        return add_device(self, argument);
    bool is_list = PyList_CheckExact(argument);
    if (!is_list && !PyTuple_CheckExact(argument))
        return PySet_Contains(torch.singletons, type) == 1 && add(self, (intptr_t)argument);

    Py_ssize_t count = is_list ? PyList_Size(argument) : PyTuple_Size(argument);
    bool known = depth < DEEPEST && add(self, count);
    for (Py_ssize_t i = 0; known && i < count; i++) {
        PyObject *each = is_list ? PyList_GetItem(argument, i) : PyTuple_GetItem(argument, i);
        known = each && add_argument(self, each, depth + 1);
    }
    return known;
}

static int by_address(const void *first, const void *second)
{
    const span *a = first, *b = second;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if (a->object != b->object)
        return a->object < b->object ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

/* For tensors whose memory overlaps, directly or through others, the key has the first of them,
 * and where each starts. For one that is given again it has its first place. */
static void add_sharing(reading *self)
{
    span *spans = (span *)(void *)self->spans.at;
    size_t count = self->values->tensors.count;
    if (count > 1)
        qsort(spans, count, sizeof *spans, by_address);
    for (size_t from = 0, to = 1; from < count; from = to++) {
        size_t first = spans[from].index;
        for (uintptr_t end = spans[from].end;
             to < count && (spans[to].start < end || spans[to].object == spans[to - 1].object);
             to++) {
            end = spans[to].end > end ? spans[to].end : end;
            first = spans[to].index < first ? spans[to].index : first;
        }
        for (size_t i = from, same = from; i < to; i++) {
            same = spans[i].object == spans[same].object ? same : i;
            lbi_word *words = self->key.at + spans[i].in_key;
            words[0].integer = (int64_t)(first << 32 | spans[same].index);
            words[1].integer = (int64_t)(spans[i].start - spans[from].start);
        }
    }
}

static bool add_setting(reading *self, PyObject *getter)
{
    PyObject *value = PyObject_CallNoArgs(getter);
    bool known = value && add_argument(self, value, 0);
    Py_XDECREF(value);
    return known;
}

/* Whether nothing in PyTorch needs to see the operators that a function would call. */
static bool is_idle(void)
{
    for (Py_ssize_t i = 0, count = PyTuple_Size(torch.idle); i < count; i += 2)
        if (!is(PyObject_CallNoArgs(PyTuple_GetItem(torch.idle, i)),
                PyTuple_GetItem(torch.idle, i + 1)))
            return false;
    return true;
}

PyObject *lbi_kind_of(PyObject *arguments, PyObject *keywords, bool varying, bool above,
                      lbi_values *values)
{
    reading self;
    lbi_words_start(&self.key);
    lbi_words_start(&self.spans);
    self.values = values;
    self.varying = varying;
    self.refuses_gradients = above && torch.c.records_gradients();
    self.on_cuda = false;
    bool known = add(&self, self.refuses_gradients << 1 | varying) &&
                 add_argument(&self, arguments, 0) && (!above || is_idle());
    PyObject *name = NULL, *value = NULL;
    for (Py_ssize_t at = 0; known && keywords && PyDict_Next(keywords, &at, &name, &value);)
        known = add_argument(&self, name, 1) && add_argument(&self, value, 1);
    known = known && add_setting(&self, torch.default_dtype) &&
            (!self.on_cuda || add_setting(&self, torch.current_device));
    if (known)
        add_sharing(&self);
    PyObject *kind = known ? as_bytes(&self.key) : NULL;
    lbi_words_free(&self.key);
    lbi_words_free(&self.spans);
    /* The function will meet the same trouble, and word it. */
    if (!kind)
        PyErr_Clear();
    return kind;
}
