/* ptxas's rule, as the machine code of versions 12.8 and 13.0 shows it
 * (tests/lower/test_shield.py).
 *
 * A product is fused if nothing reads it but sums in its own basic block, directly or through neg
 * and mov; none of them names a rounding; and none reads it twice. Sums are visited in order. One
 * that reads two such products takes the one with fewer readers left, or else its first operand.
 * The other is then no longer fused into any sum.
 */
#include "lower/ptx_fuse.h"

#include <stdlib.h>

#include "base/error.h"

typedef const lbi_ptx_statement *place;

typedef struct note {
    place product; /* of a mul, or of a neg or mov of one: the mul whose value it gives */
    bool negated;
    int readers; /* of a mul: the sums that have yet to take it in */
    bool kept;   /* of a mul: its rounded value is needed */
} note;

typedef struct analysis {
    const lbi_ptx_function *function;
    note *notes;
} analysis;

static note *note_of(const analysis *a, place statement)
{
    return &a->notes[statement - a->function->start];
}

static bool is_float(place s)
{
    return lbi_ptx_has(s, ".f32") || lbi_ptx_has(s, ".f64");
}

bool lbi_ptx_is_loose(place s)
{
    return (lbi_ptx_is(s, "add") || lbi_ptx_is(s, "sub") || lbi_ptx_is(s, "mul")) && is_float(s) &&
           !lbi_ptx_has(s, ".rn") && !lbi_ptx_has(s, ".rz") && !lbi_ptx_has(s, ".rm") &&
           !lbi_ptx_has(s, ".rp");
}

static bool is_guarded(place s)
{
    return s->word != s->tokens.start;
}

static bool is_loose_sum(place s)
{
    return lbi_ptx_is_loose(s) && !lbi_ptx_is(s, "mul") && !is_guarded(s);
}

static bool is_copy(place s)
{
    return (lbi_ptx_is(s, "mov") || (lbi_ptx_is(s, "neg") && is_float(s))) && !is_guarded(s) &&
           s->tokens.end == s->word + 4;
}

/* A correctly rounded quotient or root branches to its slow path. */
static bool ends_block(place s)
{
    bool divides = lbi_ptx_is(s, "div") || lbi_ptx_is(s, "rcp") || lbi_ptx_is(s, "sqrt");
    return s->kind == LBI_PTX_LABEL || lbi_ptx_is(s, "bra") || lbi_ptx_is(s, "call") ||
           lbi_ptx_is(s, "ret") ||
           (divides && is_float(s) && !lbi_ptx_has(s, ".approx") && !lbi_ptx_has(s, ".full"));
}

/* Whether `token`, in the statement `s`, is the register that `writer` sets. */
static bool is_result(place writer, place s, const lbi_span *token)
{
    return lbi_span_equal(*token, writer->word[1]) &&
           lbi_ptx_find_declaration(s, *token) == lbi_ptx_find_declaration(writer, *token);
}

static bool mentions(place s, place writer)
{
    if (s->kind != LBI_PTX_INSTRUCTION || s == writer)
        return false;
    for (const lbi_span *token = s->word + 1; token < s->tokens.end; token++)
        if (is_result(writer, s, token))
            return true;
    return false;
}

/* Looks at what reads the result of `writer`, which is a product or a copy of one. */
static void follow(const analysis *a, place writer)
{
    note from = *note_of(a, writer);
    note *product = note_of(a, from.product);
    /* An operand of the block has no declaration, and is read outside. */
    product->kept |= !lbi_ptx_find_declaration(writer, writer->word[1]);
    bool near = false;
    for (place s = a->function->start; s < a->function->end; s++) {
        near = s == writer || (near && !ends_block(s));
        if (!mentions(s, writer))
            continue;
        bool reads = near && !is_result(writer, s, s->word + 1);
        if (reads && is_copy(s))
            *note_of(a, s) =
                (note){.product = from.product, .negated = from.negated != lbi_ptx_is(s, "neg")};
        else if (reads && is_loose_sum(s) &&
                 lbi_ptx_has(s, ".ftz") == lbi_ptx_has(from.product, ".ftz"))
            product->readers++;
        else
            product->kept = true;
    }
}

/* The latest statement of the block to set an operand, or NULL. */
static place writer_of(const analysis *a, place s, int operand)
{
    const lbi_span *token = lbi_ptx_operand(s, operand).start;
    for (place writer = s - 1; writer > a->function->start && !ends_block(writer); writer--)
        if (writer->kind == LBI_PTX_INSTRUCTION && is_result(writer, s, token))
            return writer;
    return NULL;
}

static lbi_ptx_fusion candidate(const analysis *a, place sum, int operand)
{
    place writer = writer_of(a, sum, operand);
    note from = writer ? *note_of(a, writer) : (note){0};
    if (!from.product || note_of(a, from.product)->kept)
        return (lbi_ptx_fusion){0};
    return (lbi_ptx_fusion){.product = from.product, .operand = operand, .negated = from.negated};
}

static void keep_if_read_twice(const analysis *a, place sum)
{
    place product = candidate(a, sum, 1).product;
    if (product && product == candidate(a, sum, 2).product)
        note_of(a, product)->kept = true;
}

static lbi_ptx_fusion choose(const analysis *a, place sum)
{
    lbi_ptx_fusion first = candidate(a, sum, 1);
    lbi_ptx_fusion second = candidate(a, sum, 2);
    if (!first.product || !second.product)
        return first.product ? first : second;
    bool swap = note_of(a, second.product)->readers < note_of(a, first.product)->readers;
    note_of(a, swap ? first.product : second.product)->kept = true;
    return swap ? second : first;
}

static void decide(const analysis *a, lbi_ptx_fusion *fusions)
{
    place start = a->function->start;
    place end = a->function->end;
    for (place s = start; s < end; s++) {
        if (lbi_ptx_is_loose(s) && lbi_ptx_is(s, "mul") && !is_guarded(s))
            *note_of(a, s) = (note){.product = s, .kept = lbi_ptx_has(s, ".sat")};
        if (note_of(a, s)->product)
            follow(a, s);
    }
    for (place s = start; s < end; s++)
        if (is_loose_sum(s))
            keep_if_read_twice(a, s);
    for (place s = start; s < end; s++) {
        lbi_ptx_fusion fusion = is_loose_sum(s) ? choose(a, s) : (lbi_ptx_fusion){0};
        if (!fusion.product)
            continue;
        fusions[s - start] = fusion;
        fusions[fusion.product - start].factors_needed = true;
        note_of(a, fusion.product)->readers--;
    }
}

lb_status lbi_ptx_fuse(const lbi_ptx_function *function, lbi_ptx_fusion **fusions)
{
    size_t count = (size_t)(function->end - function->start);
    analysis a = {function, calloc(count, sizeof(note))};
    *fusions = calloc(count, sizeof **fusions);
    lb_status status = a.notes && *fusions ? LB_OK : lbi_out_of_memory();
    if (status == LB_OK)
        decide(&a, *fusions);
    free(a.notes);
    return status;
}
