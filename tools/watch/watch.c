/* The child's side: each call of a suspect holds a slot of the board. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "watch/board.h"

lbi_board *lbi_own_board;

static _Thread_local lbi_slot *own_slot;
static _Thread_local unsigned depth;
static _Thread_local lbi_recipe own_recipe;

static void take_blame(void)
{
    if (own_slot)
        own_slot->call.fatal = true;
}

/* A full stack, or _exit, leaves no mark. The parent then tries each call that was under way. */
static void take_blame_and_die(int number)
{
    take_blame();
    (void)raise(number);
}

/* The handlers after this one would tear down what other threads are using. */
static void take_blame_and_exit(int status, void *unused)
{
    (void)unused;
    take_blame();
    (void)fflush(stdout);
    _exit(status);
}

void lbi_watch_begin(lbi_board *board)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    struct sigaction action = {.sa_handler = take_blame_and_die, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &action, NULL);
    on_exit(take_blame_and_exit, NULL);
    lbi_own_board = board;
}

/* NULL if a caller runs more threads than the board expects. */
static lbi_slot *take_slot(void)
{
    for (size_t i = 0; i < lbi_own_board->slot_count; i++) {
        lbi_slot *slot = &lbi_own_board->slots[i];
        if (!slot->taken && !atomic_exchange(&slot->taken, true))
            return slot;
    }
    return NULL;
}

static lbi_slot_inputs note_inputs(lbi_slot *slot, const lb_kernel_options *options, size_t n,
                                   const void *const *operands)
{
    size_t bytes = n * lb_type_size(options->type);
    if (n && !operands && own_recipe.make) {
        slot->call.recipe = own_recipe;
        return LBI_INPUTS_BY_RECIPE;
    }
    if (!operands || bytes > LBI_SLOT_OPERAND_BYTES)
        return LBI_INPUTS_UNKNOWN;
    for (int i = 0; i < lb_op_arity(options->op); i++)
        memcpy(slot->operands[i], operands[i], bytes);
    return LBI_INPUTS_COPIED;
}

void lbi_watch_enter(lbi_suspect *suspect, lb_crash_stage stage, size_t n,
                     const void *const *operands)
{
    if (!suspect || depth++)
        return;
    lbi_slot *slot = take_slot();
    if (!slot)
        return;
    slot->call.stage = stage;
    slot->call.count = n;
    slot->call.inputs = note_inputs(slot, &suspect->options, n, operands);
    slot->serial++;
    slot->call.suspect = suspect;
    own_slot = slot;
}

void lbi_watch_leave(const lbi_suspect *suspect)
{
    if (!suspect || --depth || !own_slot)
        return;
    if (own_slot->call.stage != LB_WHILE_RUNNING)
        lbi_own_board->compilations++;
    /* A callback may serve its calls in turn, so the end of one is progress for all. */
    for (size_t i = 0; suspect->options.callback && i < lbi_own_board->slot_count; i++)
        lbi_own_board->slots[i].serial++;
    own_slot->call.suspect = NULL;
    own_slot->taken = false;
    own_slot = NULL;
}

void lbi_watch_loading(void)
{
    if (own_slot) {
        own_slot->serial++;
        own_slot->call.stage = LB_WHILE_LOADING;
    }
}

void lbi_watch_fault(void)
{
    (void)snprintf(lbi_own_board->fault, sizeof lbi_own_board->fault, "%s", lb_last_error());
    take_blame_and_exit(EXIT_FAILURE, NULL);
    abort();
}

void lbi_watch_recipe(void (*make)(const void *data, size_t index, uint64_t operands[3]),
                      const void *data, size_t size)
{
    if (lbi_own_board) {
        own_recipe.make = make;
        memcpy(own_recipe.data, data, size);
    }
}
