/* What a report shows of each command's JSON. */
#include <string.h>

#include "report/page/page.h"

#define FIELDS(...) ((const lbi_report_field[]){__VA_ARGS__, {NULL, NULL}})

/* clang-format off */
static const lbi_report_kind check = {
    .passed = "PASS",
    .failed = "FAIL",
    .error = "Largest error in ULP",
    .steps = "Results by their steps from the expected one",
    .setting = FIELDS({"Type", "type"}, {"Mode", "mode"}, {"Implementation", "impl"},
                      {"Headers", "includes"}, {"Library", "lib"}, {"Flags", "flags"},
                      {"Device", "device"}, {"Hardware", "device_name"}, {"CPU path", "cpu_path"},
                      {"Toolchain", "toolchain"}, {"Range", "range"},
                      {"Inputs", "inputs_file"}, {"Their header", "inputs_header"}, {"Seed", "seed"}, {"lastbit", "version"}),
    .columns = FIELDS({"Inputs", "inputs"}, {"Exhaustive", "exhaustive"}, {"Wrong", "wrong.count"},
                      {"Largest ULP", "max_ulp"}, {"Most steps", "max_steps"},
                      {"Documented ULP", "documented.ulp"}, {"Flushed", "flushed.count"},
                      {"Wrong specials", "wrong_special.count"}, {"Inf or NaN", "not_finite.count"},
                      {"Digests that differ", "digests.differing"}, {"Crash", "crash.cause"}),
    .facts = FIELDS({"Crash", "crash.cause"}, {"While", "crash.stage"}, {"At x", "crash.input.x"},
                    {"At y", "crash.input.y"}, {"At z", "crash.input.z"},
                    {"Judged as", "judged_as"}, {"Limit in ULP", "max_ulp_limit"},
                    {"Documented", "documented.text"},
                    {"Beyond the documented", "documented.exceeded"},
                    {"Most of the bound", "bound.used"},
                    {"Outside the domain", "bound.outside_domain"},
                    {"To reproduce", "reproduce"}),
    .cases = FIELDS({"First wrong", "wrong.first"}, {"Largest error", "max_ulp_case"},
                    {"First wrong inf or NaN", "not_finite.first"},
                    {"First flushed", "flushed.first"},
                    {"First wrong special", "wrong_special.first"}),
    .results = FIELDS({"result", "result"}, {"expected", "expected"}),
};

#define SIDE(name, key)                                                                            \
    {name, key ".label"}, {name "'s hardware", key ".device_name"},                                \
    {name "'s CPU path", key ".cpu_path"}, {name "'s toolchain", key ".toolchain"}

static const lbi_report_kind diff = {
    .passed = "SAME",
    .failed = "DIFFERENT",
    .error = "Largest difference in ULP",
    .steps = "Results by their difference in ULP",
    .setting = FIELDS(SIDE("A", "a"), SIDE("B", "b"), {"Operation", "op"}, {"Type", "type"},
                      {"NaN in both", "totals.both_nan"},
                      {"Limit in ULP", "max_ulp_limit"}, {"Range", "range"},
                      {"Inputs", "inputs_file"}, {"Their header", "inputs_header"}, {"Seed", "seed"}, {"lastbit", "version"}),
    .columns = FIELDS({"Compared", "compared"}, {"Exhaustive", "exhaustive"},
                      {"Differ", "differing.count"}, {"Largest ULP", "max_steps"},
                      {"Inf or NaN", "not_finite.count"}, {"NaN in both", "both_nan"},
                      {"A right", "oracle.a_right"},
                      {"B right", "oracle.b_right"}, {"Neither", "oracle.neither"},
                      {"Type", "a.type"}, {"Shape", "a.shape"}),
    .facts = FIELDS({"A's type", "a.type"}, {"B's type", "b.type"}, {"A's shape", "a.shape"},
                    {"B's shape", "b.shape"}, {"Largest distance", "max_absolute"},
                    {"Zeros of other signs", "zero_signs"}, {"NaNs of other bits", "nan_bits"},
                    {"Judged by the oracle", "oracle.judged"}),
    .cases = FIELDS({"First difference", "differing.first"}, {"Largest", "max_steps_case"},
                    {"First inf or NaN", "not_finite.first"}),
    .results = FIELDS({"A", "a"}, {"B", "b"}, {"right", "expected"}),
};
/* clang-format on */

const lbi_report_kind *lbi_report_kind_of(const char *command)
{
    if (strcmp(command, "check") == 0 || strcmp(command, "merge") == 0)
        return &check;
    return strcmp(command, "diff") == 0 ? &diff : NULL;
}
