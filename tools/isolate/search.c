/* A new child runs the fatal call's inputs in many small parts, and dies in one of them. The next
 * does the same with that part. One child is enough for a CPU's batch, and two for a GPU's. */
#include "isolate/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/element.h"
#include "base/error.h"

#define CPU_PARTS 16384
#define ACCELERATOR_PARTS 4096
/* A part that may hang has a quarter of the whole call's time, if that leaves it this long. */
#define LEAST_TIMEOUT 3
#define LEAST_PATIENCE 10

/* A call that was under way, taken off the board. */
typedef struct lead {
    lbi_call call;
    char *operands;      /* if they were copied: three arrays of `call.count` */
    size_t first, count; /* the inputs that are still in question */
} lead;

static void input_at(const lead *self, size_t index, uint64_t operands[3])
{
    const lb_kernel_options *options = &self->call.suspect->options;
    if (!self->operands)
        self->call.recipe.make(self->call.recipe.data, index, operands);
    else
        for (int i = 0; i < lb_op_arity(options->op); i++)
            operands[i] = lbi_element_get(self->operands, lb_type_size(options->type),
                                          (size_t)i * self->call.count + index);
}

static size_t part_size(const lead *self)
{
    bool on_cpu = strcmp(self->call.suspect->crash.device, "cpu") == 0;
    size_t parts = on_cpu ? CPU_PARTS : ACCELERATOR_PARTS;
    return (self->count + parts - 1) / parts;
}

static lb_status run_part(const lead *self, lb_kernel *kernel, size_t first, size_t count,
                          uint64_t *memory)
{
    size_t size = lb_type_size(self->call.suspect->options.type);
    for (size_t i = 0; i < count; i++) {
        uint64_t operands[3] = {0};
        input_at(self, first + i, operands);
        for (size_t k = 0; k < 3; k++)
            lbi_element_set(memory + k * count, size, i, operands[k]);
    }
    lbi_own_board->searched = first;
    const void *arrays[] = {memory, memory + count, memory + 2 * count};
    return lb_kernel_run_operands(kernel, count, arrays, memory + 3 * count);
}

/* In a child, whose end frees everything. */
static int run_parts(void *user)
{
    const lead *self = user;
    const lbi_suspect *suspect = self->call.suspect;
    size_t step = part_size(self), end = self->first + self->count;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    lb_device *device = NULL;
    lb_kernel *kernel = NULL;
    uint64_t *memory = calloc(4 * step, sizeof *memory);
    lb_status status = memory ? lb_device_open(suspect->crash.device, &device) : LB_ERROR_MEMORY;
    if (status == LB_OK)
        status = lb_kernel_create(device, &suspect->options, &kernel);
    for (size_t at = self->first; status == LB_OK && at < end; at += step)
        status = run_part(self, kernel, at, end - at < step ? end - at : step, memory);
    free(memory);
    return (int)status;
}

/* Sets *alone to how one input ends a child; its kind is LB_CRASH_NONE if none does. */
static lb_status follow(const lbi_parent *parent, double timeout, bool hung, lead *self,
                        lb_crash *alone)
{
    /* A callback may have to start its own runtime in its first call. */
    bool brief = hung && !self->call.suspect->options.callback;
    lbi_errand errand = {.work = run_parts,
                         .user = self,
                         .timeout = timeout,
                         .running_timeout =
                             brief ? fmax(timeout / 4, fmin(timeout, LEAST_TIMEOUT)) : timeout,
                         .patience = fmax(2 * timeout, LEAST_PATIENCE)};
    const lbi_board *board = parent->board;
    do {
        lb_status status = lbi_child_run(parent, &errand, alone);
        const lbi_call *call = &board->slots->call;
        if (status != LB_OK || alone->kind == LB_CRASH_NONE || !call->suspect ||
            call->stage != LB_WHILE_RUNNING || hung != (alone->kind == LB_CRASH_HANG) ||
            board->searched - self->first >= self->count) {
            alone->kind = LB_CRASH_NONE;
            return status;
        }
        size_t left = self->first + self->count - board->searched;
        self->count = left < part_size(self) ? left : part_size(self);
        self->first = board->searched;
    } while (self->count > 1);
    return LB_OK;
}

/* The code under test may have written over the board. */
static bool is_sound(const lbi_board *board, const lbi_call *call)
{
    uintptr_t offset = (uintptr_t)call->suspect - (uintptr_t)board->suspects;
    return call->suspect && offset < sizeof board->suspects && offset % sizeof(lbi_suspect) == 0 &&
           (unsigned)call->stage <= LB_WHILE_RUNNING;
}

static void take_lead(const lbi_slot *slot, lead *self)
{
    *self = (lead){.call = slot->call, .count = slot->call.count};
    size_t bytes = self->count * lb_type_size(self->call.suspect->options.type);
    if (self->call.inputs == LBI_INPUTS_COPIED && bytes && bytes <= LBI_SLOT_OPERAND_BYTES)
        self->operands = malloc(3 * bytes);
    for (size_t i = 0; i < 3 && self->operands; i++)
        memcpy(self->operands + i * bytes, slot->operands[i], bytes);
}

/* The calls that are marked as fatal, or failing that all of them. Another suspect's follow even
 * so: on a device that both share, one may have met the other's fault, or waited behind it. */
static size_t take_leads(const lbi_parent *parent, lead *leads)
{
    const lbi_board *board = parent->board;
    const lbi_suspect *marked = NULL;
    size_t count = 0;
    for (const lbi_slot *slot = board->slots; slot < board->slots + parent->slot_count; slot++)
        if (is_sound(board, &slot->call) && slot->call.fatal) {
            marked = slot->call.suspect;
            take_lead(slot, &leads[count++]);
        }
    for (const lbi_slot *slot = board->slots; slot < board->slots + parent->slot_count; slot++)
        if (is_sound(board, &slot->call) && !slot->call.fatal && slot->call.suspect != marked)
            take_lead(slot, &leads[count++]);
    return count;
}

static lbi_suspect *blame(const lead *self, const lb_crash *end, bool has_input)
{
    lb_crash *crash = &self->call.suspect->crash;
    crash->kind = end->kind;
    crash->code = end->code;
    memcpy(crash->cause, end->cause, sizeof crash->cause);
    crash->stage = self->call.stage;
    crash->has_input = has_input;
    if (has_input)
        input_at(self, self->first, crash->operands);
    return self->call.suspect;
}

lb_status lbi_search(const lbi_parent *parent, double timeout, const lb_crash *end,
                     lbi_suspect **blamed)
{
    *blamed = NULL;
    lead *leads = calloc(parent->slot_count, sizeof *leads);
    if (!leads)
        return lbi_out_of_memory();
    size_t count = take_leads(parent, leads);
    bool hung = end->kind == LB_CRASH_HANG;
    lb_status status = LB_OK;
    for (lead *one = leads; one < leads + count && !*blamed && status == LB_OK; one++) {
        if (!one->operands && one->call.inputs != LBI_INPUTS_BY_RECIPE)
            continue;
        lb_crash alone = *end;
        if (one->count > 1 || count > 1)
            status = follow(parent, timeout, hung, one, &alone);
        if (alone.kind != LB_CRASH_NONE)
            *blamed = blame(one, hung ? end : &alone, true);
    }
    if (leads->call.suspect && !*blamed)
        *blamed = blame(leads, end, false);
    for (size_t i = 0; i < count; i++)
        free(leads[i].operands);
    free(leads);
    return status;
}
