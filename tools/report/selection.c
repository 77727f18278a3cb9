#include <lastbit/tools/selection.h>

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/tools/eval.h>

#include "base/error.h"
#include "base/sized.h"

/* A reader of JSON that holds numbers as doubles must get the same seed back. */
#define SEED_BOUND (1ULL << 53)

#define BLOCKS 256

struct lb_selection {
    lb_selection_options asked;
    bool some_have_blocks, some_lack_blocks; /* among the operations */
    uint32_t blocks[BLOCKS];
    size_t block_count;
    lb_check_range ranges[3];
    bool has_range[3];
    lb_inputs *file;
};

/* Reads the block at *text and moves past it. */
static bool read_block(const char **text, unsigned long *block)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    *block = strtoul(*text, &end, strncmp(*text, "0x", 2) == 0 ? 16 : 10);
    *text = end;
    return *block < BLOCKS;
}

static bool read_blocks(const char *text, lb_selection *self)
{
    bool chosen[BLOCKS] = {false};
    do {
        unsigned long first = 0;
        if (!read_block(&text, &first))
            return false;
        unsigned long last = first;
        if (*text == '-' && (text++, !read_block(&text, &last) || last < first))
            return false;
        memset(chosen + first, true, last - first + 1);
    } while (*text++ == ',');
    for (uint32_t block = 0; block < BLOCKS; block++)
        if (chosen[block])
            self->blocks[self->block_count++] = block;
    return text[-1] == '\0';
}

static char *trimmed(char *text)
{
    text += strspn(text, " ");
    for (size_t length = strlen(text); length && text[length - 1] == ' ';)
        text[--length] = '\0';
    return text;
}

/* `item` is LOW:HIGH or one value, after an optional name. Without one it is `*operand`'s. */
static lb_status read_range(lb_selection *self, char *item, lb_type type, int arity, int *operand)
{
    char *equals = strchr(item, '=');
    if (equals) {
        *equals = '\0';
        const char *name = trimmed(item);
        if (strlen(name) != 1 || !strchr("xyz", *name))
            return lbi_fail(LB_ERROR_ARGUMENT, "--range names '%s'; the operands are x, y and z",
                            name);
        *operand = *name - 'x';
        item = equals + 1;
    }
    if (*operand >= arity)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "--range '%s' reaches operand %d of %d; a range is LOW:HIGH, and a comma "
                        "starts the next operand's",
                        self->asked.range, *operand + 1, arity);
    if (self->has_range[*operand])
        return lbi_fail(LB_ERROR_ARGUMENT, "--range gives %c two ranges", 'x' + *operand);
    item = trimmed(item);
    char *colon = strchr(item + (strncmp(item, "bits:", 5) == 0 ? 5 : 0), ':');
    if (colon)
        *colon = '\0';
    lb_check_range *range = &self->ranges[*operand];
    if (lb_number_parse(type, trimmed(item), &range->low) != LB_OK ||
        lb_number_parse(type, colon ? trimmed(colon + 1) : item, &range->high) != LB_OK)
        return lbi_fail(
            LB_ERROR_ARGUMENT,
            "--range needs LOW:HIGH for each operand, such as -1:1 or x=0:inf,y=2.2: %s",
            lb_last_error());
    self->has_range[(*operand)++] = true;
    return LB_OK;
}

static lb_status read_ranges(lb_selection *self, lb_type type, int arity)
{
    char *copy = strdup(self->asked.range);
    lb_status status = copy ? LB_OK : lbi_out_of_memory();
    int operand = 0;
    for (char *rest = copy; rest && status == LB_OK;)
        status = read_range(self, strsep(&rest, ","), type, arity, &operand);
    free(copy);
    return status;
}

static bool has_blocks(const lb_op *op, lb_type type)
{
    return 8 * lb_type_size(type) * (size_t)lb_op_arity(op) == 32;
}

static lb_status read_request(lb_selection *self)
{
    const lb_selection_options *asked = &self->asked;
    int least = 3;
    int most = 1;
    for (size_t i = 0; i < asked->op_count; i++) {
        if (!asked->ops || !asked->ops[i])
            return lbi_fail(LB_ERROR_ARGUMENT, "lb_selection_options.ops lacks operation %zu", i);
        int arity = lb_op_arity(asked->ops[i]);
        least = arity < least ? arity : least;
        most = arity > most ? arity : most;
        self->some_have_blocks |= has_blocks(asked->ops[i], asked->type);
        self->some_lack_blocks |= !has_blocks(asked->ops[i], asked->type);
    }
    if (asked->seed >= SEED_BOUND)
        return lbi_fail(LB_ERROR_ARGUMENT, "--seed must be below 2^53");
    if (asked->blocks && !read_blocks(asked->blocks, self))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "--blocks needs numbers from 0 to 255 or ranges of them, such as "
                        "0x3f,0xc0-0xc2, not '%s'",
                        asked->blocks);
    if (asked->inputs && least != most)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "--inputs holds one number of operands, but these operations take from %d "
                        "to %d; name only those that are alike",
                        least, most);
    lb_status status = asked->range ? read_ranges(self, asked->type, most) : LB_OK;
    if (status == LB_OK && asked->inputs)
        status = lb_inputs_open(asked->inputs, asked->type, most, &self->file);
    return status;
}

lb_status lb_selection_create(const lb_selection_options *options, lb_selection **selection)
{
    lb_selection *self = calloc(1, sizeof *self);
    lb_status status =
        self ? lbi_sized_read(&self->asked, sizeof self->asked, options, "lb_selection_options")
             : lbi_out_of_memory();
    if (status == LB_OK)
        status = read_request(self);
    if (status != LB_OK)
        lb_selection_destroy(self);
    *selection = status == LB_OK ? self : NULL;
    return status;
}

void lb_selection_destroy(lb_selection *selection)
{
    if (selection)
        lb_inputs_destroy(selection->file);
    free(selection);
}

static bool is_gpu(const lb_device *device)
{
    lb_device_info info = {.size = sizeof info};
    return device && lb_device_describe(device, &info) == LB_OK &&
           (strcmp(info.kind, "cuda") == 0 || strcmp(info.architecture, "gpu") == 0);
}

lb_status lb_selection_choose(const lb_selection *selection, const lb_op *op,
                              const lb_device *device, lb_check_options *options)
{
    if (!op)
        return lbi_fail(LB_ERROR_ARGUMENT, "no operation was given");
    const lb_selection_options *asked = &selection->asked;
    lb_check_options chosen = {.seed = asked->seed,
                               .inputs = selection->file,
                               .inputs_name = asked->inputs,
                               .inputs_header =
                                   selection->file ? lb_inputs_header(selection->file) : NULL};
    bool restricted = selection->file != NULL;
    for (int i = 0; i < 3 && i < lb_op_arity(op); i++) {
        chosen.ranges[i] = selection->has_range[i] ? &selection->ranges[i] : NULL;
        restricted |= selection->has_range[i];
    }
    bool whole = has_blocks(op, asked->type);
    bool mixed = whole ? selection->some_lack_blocks : selection->some_have_blocks;
    bool divided = mixed && !restricted && (asked->digests || asked->blocks || asked->exhaustive);
    if (!divided || !whole)
        chosen.samples = asked->samples;
    if (!divided || whole) {
        chosen.digests = asked->digests;
        chosen.blocks = asked->blocks ? selection->blocks : NULL;
        chosen.block_count = selection->block_count;
        chosen.exhaustive = asked->exhaustive || (whole && is_gpu(device) && !restricted &&
                                                  !chosen.samples && !asked->blocks);
    }
    return lbi_sized_write(options, &chosen, sizeof chosen, "lb_check_options");
}
