#include "tensor/json_walk.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "tensor/safetensors.h"
#include "tensor/transfer.h"

#define LONGEST_TREE (1U << 20)

static lb_status refuse(const lbi_json_walk *walk, const char *fault)
{
    return lbi_fail(LB_ERROR_FILE, "'%s' has a damaged %s: %s; " LBI_AGAIN, walk->path, walk->part,
                    lbi_printable_of(fault).text);
}

/* Moves past blanks. A terminator follows the text. */
static char peek(lbi_json_walk *walk)
{
    walk->at += strspn(walk->at, " \t\r\n");
    return *walk->at;
}

static bool take_mark(lbi_json_walk *walk, char mark)
{
    bool found = peek(walk) == mark;
    walk->at += found;
    return found;
}

bool lbi_json_object_is_next(lbi_json_walk *walk)
{
    return peek(walk) == '{';
}

lb_status lbi_json_take(lbi_json_walk *walk, json_t **value)
{
    bool is_string = peek(walk) == '"';
    size_t left = (size_t)(walk->end - walk->at);
    json_error_t error;
    *value = json_loadb(
        walk->at, is_string || left < LONGEST_TREE ? left : LONGEST_TREE,
        JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
    if (!*value)
        return refuse(walk, error.text);
    walk->at += error.position;
    return LB_OK;
}

static lb_status visit_member(lbi_json_walk *walk, lbi_member_fn visit, void *context)
{
    json_t *key = NULL;
    lb_status status = lbi_json_take(walk, &key);
    const char *text = json_string_value(key);
    if (status == LB_OK)
        status = text && strlen(text) == json_string_length(key) && take_mark(walk, ':')
                     ? visit(context, text, walk)
                     : refuse(walk, "a name and ':' expected");
    json_decref(key);
    return status;
}

lb_status lbi_json_members(lbi_json_walk *walk, lbi_member_fn visit, void *context)
{
    if (!take_mark(walk, '{'))
        return refuse(walk, "a JSON object expected");
    if (take_mark(walk, '}'))
        return LB_OK;
    lb_status status = LB_OK;
    do
        status = visit_member(walk, visit, context);
    while (status == LB_OK && take_mark(walk, ','));
    return status != LB_OK || take_mark(walk, '}') ? status : refuse(walk, "',' or '}' expected");
}

lb_status lbi_json_walk_file(const lbi_tensor *file, const char *part, uint64_t start,
                             size_t length, lbi_member_fn visit, void *context)
{
    char *text = calloc(length + 1, 1);
    if (!text)
        return lbi_out_of_memory();
    lbi_json_walk walk = {file->path, part, text, text + length};
    lb_status status = lbi_read_at(file, start, text, length);
    if (status == LB_OK)
        status = lbi_json_members(&walk, visit, context);
    if (status == LB_OK && (peek(&walk) || walk.at != walk.end))
        status = refuse(&walk, "something follows the JSON object");
    free(text);
    return status;
}
