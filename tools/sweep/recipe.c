#include "sweep/recipe.h"

#include "watch/watch.h"

typedef struct batch {
    lbi_plan plan;
    lbi_question question;
    uint64_t first;
} batch;

_Static_assert(sizeof(batch) <= LBI_RECIPE_BYTES, "a recipe needs more room");

static void make(const void *data, size_t index, uint64_t operands[3])
{
    batch self;
    memcpy(&self, data, sizeof self);
    lbi_operands made = lbi_plan_input(&self.plan, self.question, self.first + index);
    operands[0] = made.x;
    operands[1] = made.y;
    operands[2] = made.z;
}

void lbi_sweep_note_batch(const lbi_sweep *sweep, uint64_t first)
{
    batch self = {*sweep->plan, sweep->trial->rules.question, first};
    lbi_watch_recipe(make, &self, sizeof self);
}
