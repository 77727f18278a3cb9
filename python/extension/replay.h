/* Repeating calls on torch tensors. lastbit/_replay.py says when, and lastbit/_steps.py writes the
 * steps. Nothing of PyTorch is needed to build this: Python hands over what reads a tensor. */
#ifndef LBI_PYTHON_REPLAY_H
#define LBI_PYTHON_REPLAY_H

#define NO_IMPORT
#include "extension.h"

#include <stdbool.h>

typedef union lbi_word {
    int64_t integer;
    double number;
    PyObject *object;
    char *address;
} lbi_word;

#define LBI_FIRST_WORDS 96

/* A list that takes memory only when it is long. */
typedef struct lbi_words {
    lbi_word *at;
    size_t count, room;
    lbi_word first[LBI_FIRST_WORDS];
} lbi_words;

void lbi_words_start(lbi_words *words);
void lbi_words_free(lbi_words *words);

/* Further words, which are not cleared. NULL without memory, and then no exception is set. */
lbi_word *lbi_words_add(lbi_words *words, size_t count);

/* What differs between two calls of one kind, in the order of the arguments. It owns its objects.
 * The steps add their own tensors. */
typedef struct lbi_values {
    lbi_words tensors, numbers;
} lbi_values;

void lbi_values_start(lbi_values *values);
void lbi_values_free(lbi_values *values);

/* The kind of a call, as bytes. NULL, and no exception, if such a call cannot be repeated. */
PyObject *lbi_kind_of(PyObject *arguments, PyObject *keywords, bool varying, bool above,
                      lbi_values *values);

/* Whether it is a torch.Tensor or a Parameter, and of no subclass. */
bool lbi_is_tensor(PyObject *object);

/* False with an exception. */
bool lbi_tensor_address(PyObject *tensor, char **address);

/* Whether it is a plain tensor, and `layout` of the module gives these bytes for it. */
bool lbi_tensor_has_layout(PyObject *tensor, const char *layout, size_t bytes);

/* Gives an lb_status, or -1 with an exception. */
int lbi_call_library(PyObject *step, const lbi_values *values);

#endif
