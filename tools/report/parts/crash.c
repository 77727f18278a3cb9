#include "report/parts/code.h"
#include "report/parts/json.h"
#include "report/parts/text.h"

static const char *const stages[] = {[LB_WHILE_COMPILING] = "compiling",
                                     [LB_WHILE_LOADING] = "loading",
                                     [LB_WHILE_UNLOADING] = "unloading",
                                     [LB_WHILE_RUNNING] = "running"};

void lbi_print_crash(FILE *out, const lb_crash *crash, const char *reproduce)
{
    bool hung = crash->kind == LB_CRASH_HANG;
    fprintf(out, LBI_LABEL "while %s: %s\n", hung ? "hung" : "crashed", stages[crash->stage],
            crash->cause);
    if (crash->stage == LB_WHILE_RUNNING && crash->op) {
        fprintf(out, LBI_LABEL, "input");
        if (crash->has_input)
            lbi_print_operands(out, crash->op, crash->type, crash->operands);
        fprintf(out, "%s\n",
                crash->has_input ? ""
                : hung           ? "none was found to hang alone; if the code is just slow, raise "
                                   "the timeout"
                                 : "none was found to crash alone");
    }
    if (reproduce)
        fprintf(out, LBI_LABEL "%s\n", "to reproduce", reproduce);
}

json_t *lbi_json_crash(const lb_crash *crash)
{
    static const char *const kinds[] = {[LB_CRASH_SIGNAL] = "signal",
                                        [LB_CRASH_EXIT] = "exit",
                                        [LB_CRASH_HANG] = "hang",
                                        [LB_CRASH_FAULT] = "fault"};
    if (!crash->kind)
        return json_null();
    json_t *input =
        crash->has_input ? lbi_json_operands(crash->op, crash->type, crash->operands) : NULL;
    /* clang-format off */
    return json_pack("{s:s, s:s, s:o, s:o?, s:o?, s:o?, s:s*}",
                     "kind", kinds[crash->kind],
                     "stage", stages[crash->stage],
                     "cause", lbi_json_text(crash->cause),
                     "signal", crash->kind == LB_CRASH_SIGNAL ? json_integer(crash->code) : NULL,
                     "exit_status", crash->kind == LB_CRASH_EXIT ? json_integer(crash->code) : NULL,
                     "input", input,
                     "side", !crash->side ? NULL : crash->side == 'A' ? "a" : "b");
    /* clang-format on */
}
