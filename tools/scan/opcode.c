#include "scan/opcode.h"

#include "scan/names.h"

typedef struct modifiers {
    struct {
        uint8_t width;
        bool real, brain;
    } types[2];
    size_t type_count;
    bool approximate, full, flush, rounding, directed, whole, saturate, multiplies;
} modifiers;

/* Such as e4m3, e2m1x2 and ue8m0. */
static bool is_byte_float(lbi_span word)
{
    (void)lbi_span_take(&word, "u");
    return lbi_span_take(&word, "e") && lbi_span_take_number(&word) && lbi_span_take(&word, "m");
}

/* NVVM's intrinsics write f and d for f32 and f64. */
static void read_type(modifiers *found, lbi_span word)
{
    bool brain = lbi_span_take(&word, "bf");
    bool real = brain || lbi_span_take(&word, "f");
    uint8_t width = 0;
    if (real && word.start == word.end) {
        width = 32;
    } else if (is_byte_float(word)) {
        real = true;
        width = 8;
    } else if (lbi_span_is(word, "d")) {
        real = true;
        width = 64;
    } else if (real || lbi_span_take(&word, "b") || lbi_span_take(&word, "s") ||
               lbi_span_take(&word, "u")) {
        uint32_t bits = lbi_span_take_number(&word);
        width = (uint8_t)(bits <= 128 ? bits : 0);
    }
    if (width && found->type_count < 2) {
        found->types[found->type_count].width = width;
        found->types[found->type_count].real = real;
        found->types[found->type_count++].brain = brain;
    }
}

static modifiers read_modifiers(lbi_span rest)
{
    modifiers found = {0};
    while (rest.start < rest.end) {
        lbi_span word = lbi_span_take_part(&rest, '.');
        found.approximate |= lbi_span_is(word, "approx");
        found.full |= lbi_span_is(word, "full");
        found.flush |= lbi_span_is(word, "ftz");
        found.saturate |= lbi_span_is(word, "sat");
        found.multiplies |= lbi_span_is(word, "mma") || lbi_span_is(word, "mma_async");
        found.directed |=
            lbi_span_is(word, "rz") || lbi_span_is(word, "rm") || lbi_span_is(word, "rp");
        found.rounding |= found.directed || lbi_span_is(word, "rn");
        found.whole |= lbi_span_is(word, "rni") || lbi_span_is(word, "rzi") ||
                       lbi_span_is(word, "rmi") || lbi_span_is(word, "rpi");
        read_type(&found, word);
    }
    return found;
}

static lbi_step conversion_step(const modifiers *found)
{
    if (!found->types[0].real)
        return found->types[1].real ? LBI_STEP_TO_INTEGER : LBI_STEP_EXTEND;
    if (!found->types[1].real)
        return LBI_STEP_FROM_INTEGER;
    if (found->whole)
        return LBI_STEP_ROUND;
    return found->saturate ? LBI_STEP_CLAMP : LBI_STEP_RESIZE;
}

static lbi_step float_step(lbi_span stem)
{
    static const struct {
        const char *name;
        lbi_step step;
    } on_floats[] = {
        {"add", LBI_STEP_ADD},    {"sub", LBI_STEP_SUBTRACT}, {"mul", LBI_STEP_MULTIPLY},
        {"mad", LBI_STEP_FMA},    {"div", LBI_STEP_DIVIDE},   {"rcp", LBI_STEP_RECIPROCAL},
        {"neg", LBI_STEP_NEGATE}, {"abs", LBI_STEP_ABS},      {"sqrt", LBI_STEP_FUNCTION}};
    for (size_t i = 0; i < LBI_COUNT(on_floats); i++)
        if (lbi_span_is(stem, on_floats[i].name))
            return on_floats[i].step;
    return lbi_step_named(stem);
}

static uint8_t traits_of(const lbi_operation *operation, const modifiers *found)
{
    bool arithmetic = operation->step >= LBI_STEP_ADD && operation->step <= LBI_STEP_FMA;
    bool compares = operation->step == LBI_STEP_COMPARE;
    if (!found->flush)
        return (arithmetic || compares) && found->types[0].real && operation->width == 32
                   ? LBI_KEEPS_SUBNORMALS
                   : 0;
    return compares || (arithmetic && !found->rounding) ? LBI_FLUSHES | LBI_FLAG_FLUSHES
                                                        : LBI_FLUSHES;
}

/* The bits of a conversion's result, if that is a smaller float; else 0. NVVM's intrinsics are
 * such as d2f, ff2bf16x2 and f16x2.to.e4m3x2. */
static unsigned narrowed_width(lbi_span stem, lbi_span rest, const modifiers *found)
{
    if (lbi_span_is(stem, "cvt"))
        return found->types[0].real && found->types[1].real &&
                       found->types[0].width < found->types[1].width
                   ? found->types[0].width
                   : 0;
    if (lbi_span_take(&rest, "to."))
        return is_byte_float(rest) ? 8 : 0;
    if (lbi_span_is(stem, "d2f"))
        return 32;
    return lbi_span_find(stem, "f2f16") || lbi_span_find(stem, "f2bf16") ? 16 : 0;
}

lbi_operation lbi_ptx_operation(lbi_span opcode)
{
    bool names_tf32 = lbi_span_find(opcode, "tf32") != NULL;
    lbi_span stem = lbi_span_take_part(&opcode, '.');
    modifiers found = read_modifiers(opcode);
    /* Loading a fragment loses nothing. */
    if (names_tf32 && (found.multiplies || lbi_span_is(stem, "mma") || lbi_span_is(stem, "cvt") ||
                       lbi_span_is(stem, "f2tf32")))
        return LBI_TF32_OPERATION;
    lbi_operation operation = {.function = lbi_function_by_name(stem),
                               .width = found.types[0].width,
                               .brain = found.types[0].brain};
    if (operation.function && (found.approximate || found.full)) {
        operation.step = LBI_STEP_APPROXIMATE;
        operation.cause = found.full ? LBI_CAUSE_FULL_RANGE : LBI_CAUSE_NVIDIA;
    } else if (lbi_span_is(stem, "cvt")) {
        operation.step = (uint8_t)conversion_step(&found);
    } else {
        operation.step = (uint8_t)(found.types[0].real ? float_step(stem) : lbi_step_named(stem));
    }
    if (lbi_span_is(stem, "d2i") && found.rounding)
        operation.step = LBI_STEP_TO_INTEGER;
    operation.traits = traits_of(&operation, &found);
    unsigned narrowed = narrowed_width(stem, opcode, &found);
    if (narrowed)
        operation.traits |=
            LBI_NARROWS | (found.directed ? LBI_DIRECTED : 0) | (narrowed == 8 ? LBI_TO_BYTE : 0);
    return operation;
}
