#include "tensor/json_walk.h"

#include <string.h>
#include <sys/param.h>

#include "base/error.h"
#include "tensor/safetensors.h"
#include "tensor/transfer.h"

#define LONGEST_VALUE (1U << 20)
#define END (-1)

static lb_status refuse(const lbi_json_walk *walk, const char *fault)
{
    if (walk->status != LB_OK)
        return walk->status;
    return lbi_fail(LB_ERROR_FILE, "'%s' has a damaged %s: %s; " LBI_AGAIN, walk->file->path,
                    walk->part, lbi_printable_of(fault).text);
}

/* How many bytes from `at` on are in the window, once it holds that place. */
static size_t look_at(lbi_json_walk *walk, uint64_t at)
{
    if (at >= walk->end || walk->status != LB_OK)
        return 0;
    if (at < walk->window_at || at >= walk->window_end) {
        walk->window_at = at;
        walk->window_end = at + MIN(walk->end - at, sizeof walk->window);
        walk->status = lbi_read_at(walk->file, at, walk->window, (size_t)(walk->window_end - at));
    }
    return walk->status == LB_OK ? (size_t)(walk->window_end - at) : 0;
}

static int current(lbi_json_walk *walk)
{
    return look_at(walk, walk->at) ? walk->window[walk->at - walk->window_at] : END;
}

/* Moves past blanks. */
static int peek(lbi_json_walk *walk)
{
    int next = current(walk);
    for (; next == ' ' || next == '\t' || next == '\r' || next == '\n'; next = current(walk))
        walk->at++;
    return next;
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

/* The text that Jansson may read. It reads ahead, and says at the end how much it used. */
typedef struct supply {
    lbi_json_walk *walk;
    uint64_t at, end;
} supply;

static size_t give(void *buffer, size_t room, void *context)
{
    supply *self = context;
    size_t bytes = look_at(self->walk, self->at);
    bytes = (size_t)MIN(MIN(bytes, room), self->end - self->at);
    if (bytes)
        memcpy(buffer, self->walk->window + (self->at - self->walk->window_at), bytes);
    self->at += bytes;
    return bytes;
}

static lb_status take_within(lbi_json_walk *walk, uint64_t longest, json_t **value)
{
    peek(walk);
    supply text = {walk, walk->at, walk->at + longest};
    json_error_t error;
    *value = json_load_callback(
        give, &text,
        JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
    if (!*value)
        return refuse(walk, text.at == text.end ? "a name or a value is over 1 MiB" : error.text);
    walk->at += (uint64_t)error.position;
    return LB_OK;
}

lb_status lbi_json_take(lbi_json_walk *walk, json_t **value)
{
    return take_within(walk, LONGEST_VALUE, value);
}

lb_status lbi_json_take_text(lbi_json_walk *walk, json_t **value)
{
    return take_within(walk, peek(walk) == '"' ? walk->end : LONGEST_VALUE, value);
}

/* Whether the next value is a string that is too long for lbi_json_take. If so, moves past it. */
static bool skip_long_text(lbi_json_walk *walk)
{
    if (peek(walk) != '"')
        return false;
    uint64_t start = walk->at++;
    for (int next = current(walk); next != '"' && next != END; next = current(walk))
        walk->at += next == '\\' ? 2 : 1;
    if (take_mark(walk, '"') && walk->at - start > LONGEST_VALUE)
        return true;
    walk->at = start;
    return false;
}

lb_status lbi_json_skip(lbi_json_walk *walk)
{
    json_t *value = NULL;
    lb_status status = skip_long_text(walk) ? LB_OK : lbi_json_take(walk, &value);
    json_decref(value);
    return status;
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
    lbi_json_walk walk = {.file = file, .part = part, .at = start, .end = start + length};
    LBI_TRY(lbi_json_members(&walk, visit, context));
    return peek(&walk) == END ? walk.status : refuse(&walk, "something follows the JSON object");
}
