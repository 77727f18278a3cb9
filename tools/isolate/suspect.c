/* What the board remembers from one child to the next. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "device/device.h"
#include "device/kernel.h"
#include "watch/board.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void *take(lbi_pool *pool, size_t size)
{
    size += -size % alignof(max_align_t);
    size_t at = atomic_fetch_add(&pool->used, size);
    return at + size <= sizeof pool->bytes ? pool->bytes + at : NULL;
}

/* Returns whether there was room. */
static bool move_text(const char **text)
{
    if (!*text)
        return true;
    size_t size = strlen(*text) + 1;
    char *copy = take(&lbi_own_board->strings, size);
    *text = copy ? memcpy(copy, *text, size) : NULL;
    return copy != NULL;
}

static bool move_options(lb_kernel_options *options)
{
    size_t count = lbi_include_count(options);
    const char **includes = take(&lbi_own_board->strings, (count + 1) * sizeof *includes);
    bool moved = includes && move_text(&options->impl) && move_text(&options->flags) &&
                 move_text(&options->library);
    for (size_t i = 0; moved && i < count; i++) {
        includes[i] = options->includes[i];
        moved = move_text(&includes[i]);
    }
    options->includes = includes;
    options->size = sizeof *options;
    return moved;
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool is(const lbi_suspect *suspect, const lb_device *device, const lb_kernel_options *b)
{
    const lb_kernel_options *a = &suspect->options;
    size_t count = lbi_include_count(a);
    bool same = a->op == b->op && a->type == b->type && a->mode == b->mode &&
                a->callback == b->callback && a->callback_user == b->callback_user &&
                same_text(suspect->crash.device, device->spec) && same_text(a->impl, b->impl) &&
                same_text(a->flags, b->flags) && same_text(a->library, b->library) &&
                count == lbi_include_count(b);
    for (size_t i = 0; same && i < count; i++)
        same = same_text(a->includes[i], b->includes[i]);
    return same;
}

static lbi_suspect *find_or_add(const lb_device *device, const lb_kernel_options *options)
{
    lbi_board *board = lbi_own_board;
    for (size_t i = 0; i < board->suspect_count; i++)
        if (is(&board->suspects[i], device, options))
            return &board->suspects[i];
    lbi_suspect added = {*options, {.op = options->op, .type = options->type}};
    if (board->suspect_count == LBI_MOST_SUSPECTS || !move_options(&added.options))
        return NULL;
    (void)snprintf(added.crash.device, sizeof added.crash.device, "%s", device->spec);
    board->suspects[board->suspect_count] = added;
    return &board->suspects[board->suspect_count++];
}

lbi_suspect *lbi_suspect_of(const lb_device *device, const lb_kernel_options *options)
{
    if (!lbi_own_board || !(lbi_is_foreign(options) || lbi_has_build_options(options)))
        return NULL;
    pthread_mutex_lock(&lock);
    lbi_suspect *suspect = find_or_add(device, options);
    pthread_mutex_unlock(&lock);
    return suspect;
}

void lbi_suspect_name(lbi_suspect *suspect, char side)
{
    if (suspect && !suspect->crash.side)
        suspect->crash.side = side;
}

const lb_crash *lbi_suspect_crash(const lbi_suspect *suspect)
{
    return suspect && suspect->crash.kind != LB_CRASH_NONE ? &suspect->crash : NULL;
}

void *lbi_watch_keepsake(size_t size)
{
    return lbi_own_board ? take(&lbi_own_board->keepsakes, size) : NULL;
}

bool lbi_watch_restarted(void)
{
    return lbi_own_board && lbi_own_board->restarted;
}
