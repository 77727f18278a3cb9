/* ptxas's rule, as the machine code of versions 12.8 and 13.0 shows it
 * (tests/lower/test_shield.py).
 *
 * A product is fused if nothing reads it but sums, directly or through neg and mov; none of them
 * names a rounding or reads it twice; and they lie in its own basic block, unless a factor is a
 * constant. It then goes into all of them, and no other product that one of them reads is fused at
 * all. Products with one reader have first claim, and of two such, a sum's first operand. Between
 * two with more readers, or for a multiple of a constant read twice and again, no rule is known.
 *
 * Two more of its contractions have no spelling in PTX. A product that is only scaled by 2, 4 or 8,
 * or by an inverse of those, is scaled before it is rounded. And an approximate quotient ends in a
 * product, which is fused like any other.
 */
#include "emit/ptx_fuse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

typedef struct note {
    lbi_ptx_place product; /* of a mul, or of a neg or mov of one: the mul whose value it gives */
    bool negated;
    int readers; /* of a mul: the sums that read it */
    bool kept;   /* of a mul: its rounded value is needed */
    bool scales; /* of a mul: a factor is a constant */
    bool leaves; /* of a mul: it is a result of the block */
} note;

typedef struct analysis {
    const lbi_ptx_function *function;
    note *notes;
} analysis;

static note *note_of(const analysis *a, lbi_ptx_place statement)
{
    return &a->notes[statement - a->function->start];
}

static bool is_float(lbi_ptx_place s)
{
    return lbi_ptx_has(s, ".f32") || lbi_ptx_has(s, ".f64");
}

static bool names_no_rounding(lbi_ptx_place s)
{
    return (lbi_ptx_is(s, "add") || lbi_ptx_is(s, "sub") || lbi_ptx_is(s, "mul")) &&
           !lbi_ptx_has(s, ".rn") && !lbi_ptx_has(s, ".rz") && !lbi_ptx_has(s, ".rm") &&
           !lbi_ptx_has(s, ".rp");
}

bool lbi_ptx_is_loose(lbi_ptx_place s)
{
    return names_no_rounding(s) && is_float(s);
}

/* Such as mul.f16 or add.f32x2. */
static bool is_loose_in_another_type(lbi_ptx_place s)
{
    return names_no_rounding(s) && !is_float(s) &&
           memchr(s->word->start, 'f', lbi_span_length(*s->word));
}

static bool is_guarded(lbi_ptx_place s)
{
    return s->word != s->tokens.start;
}

static bool is_loose_sum(lbi_ptx_place s)
{
    return lbi_ptx_is_loose(s) && !lbi_ptx_is(s, "mul") && !is_guarded(s);
}

static bool is_copy(lbi_ptx_place s)
{
    return (lbi_ptx_is(s, "mov") || (lbi_ptx_is(s, "neg") && is_float(s))) && !is_guarded(s) &&
           s->tokens.end == s->word + 4;
}

static bool is_approximate_quotient(lbi_ptx_place s)
{
    return (lbi_ptx_is(s, "div") || (lbi_ptx_is(s, "rcp") && !lbi_ptx_has(s, ".ftz"))) &&
           (lbi_ptx_has(s, ".approx") || lbi_ptx_has(s, ".full"));
}

static bool is_loose_product(lbi_ptx_place s)
{
    return lbi_ptx_is_loose(s) && lbi_ptx_is(s, "mul") && !is_guarded(s);
}

static bool is_scaling(lbi_ptx_place s)
{
    static const char *const factors[] = {"0f3E000000", "0f3E800000", "0f3F000000",
                                          "0f40000000", "0f40800000", "0f41000000"};
    for (size_t i = 0; i < sizeof factors / sizeof *factors && lbi_ptx_is(s, "mul"); i++)
        if (lbi_span_is(s->tokens.end[-1], factors[i]))
            return true;
    return false;
}

/* A correctly rounded quotient or root branches to its slow path. */
static bool ends_block(lbi_ptx_place s)
{
    bool divides = lbi_ptx_is(s, "div") || lbi_ptx_is(s, "rcp") || lbi_ptx_is(s, "sqrt");
    return s->kind == LBI_PTX_LABEL || lbi_ptx_is(s, "bra") || lbi_ptx_is(s, "call") ||
           lbi_ptx_is(s, "ret") ||
           (divides && is_float(s) && !lbi_ptx_has(s, ".approx") && !lbi_ptx_has(s, ".full"));
}

/* Whether `token`, in the statement `s`, is the register that `writer` sets. */
static bool is_result(lbi_ptx_place writer, lbi_ptx_place s, const lbi_span *token)
{
    return lbi_span_equal(*token, writer->word[1]) &&
           lbi_ptx_find_declaration(s, *token) == lbi_ptx_find_declaration(writer, *token);
}

static bool mentions(lbi_ptx_place s, lbi_ptx_place writer)
{
    if (s->kind != LBI_PTX_INSTRUCTION || s == writer)
        return false;
    for (const lbi_span *token = s->word + 1; token < s->tokens.end; token++)
        if (is_result(writer, s, token))
            return true;
    return false;
}

static bool is_number(const lbi_span *token)
{
    return isdigit((unsigned char)*token->start);
}

/* A number, or a register that is only ever set to one. */
static bool is_constant(const lbi_ptx_function *function, lbi_ptx_place at, const lbi_span *token)
{
    int writers = 0;
    bool number = is_number(token);
    for (lbi_ptx_place s = function->start; s < function->end && !is_number(token); s++)
        if (s->kind == LBI_PTX_INSTRUCTION && is_result(s, at, token))
            number = writers++ == 0 && is_copy(s) && is_number(s->word + 3);
    return number;
}

/* Its first operand may be several registers, as in {low, high}. */
static bool may_write(lbi_ptx_place s, lbi_span name)
{
    lbi_tokens written = lbi_ptx_operand(s, 0);
    for (const lbi_span *token = written.start; token < written.end; token++)
        if (lbi_span_equal(*token, name))
            return true;
    return false;
}

/* Whether a register has one writer, and that is marked as constant. */
static bool is_marked(const lbi_ptx_function *function, const lbi_ptx_fusion *fusions,
                      const lbi_span *token)
{
    int writers = 0;
    bool marked = false;
    for (lbi_ptx_place s = function->start; s < function->end; s++)
        if (s->kind == LBI_PTX_INSTRUCTION && may_write(s, *token))
            marked = writers++ == 0 && fusions[s - function->start].constant;
    return marked;
}

static void mark_constants(const lbi_ptx_function *function, lbi_ptx_fusion *fusions)
{
    for (lbi_ptx_place s = function->start; s < function->end; s++) {
        bool constant = s->kind == LBI_PTX_INSTRUCTION && !is_guarded(s) && !lbi_ptx_is(s, "ld");
        for (const lbi_span *token = s->word + 2; constant && token < s->tokens.end; token++)
            constant = !lbi_ptx_is_name(*token) || is_marked(function, fusions, token);
        fusions[s - function->start].constant = constant;
    }
}

static bool has_constant_factor(const lbi_ptx_function *function, lbi_ptx_place product)
{
    return is_constant(function, product, lbi_ptx_operand(product, 1).start) ||
           is_constant(function, product, product->tokens.end - 1);
}

/* Looks at what reads the result of `writer`, which is a product or a copy of one. */
static void follow(const analysis *a, lbi_ptx_place writer)
{
    note from = *note_of(a, writer);
    note *product = note_of(a, from.product);
    /* An operand of the block has no declaration, and is read outside. */
    product->leaves |= !lbi_ptx_find_declaration(writer, writer->word[1]);
    bool near = false;
    for (lbi_ptx_place s = a->function->start; s < a->function->end; s++) {
        near = s == writer || (near && !ends_block(s));
        if (!mentions(s, writer))
            continue;
        bool reads = (near || product->scales) && !is_result(writer, s, s->word + 1);
        if (reads && is_copy(s) && s > writer)
            *note_of(a, s) =
                (note){.product = from.product, .negated = from.negated != lbi_ptx_is(s, "neg")};
        else if (reads && is_loose_sum(s) &&
                 lbi_ptx_has(s, ".ftz") == lbi_ptx_has(from.product, ".ftz"))
            product->readers++;
        else
            product->kept = true;
    }
}

/* The product, or copy of one, that sets an operand; or NULL. */
static lbi_ptx_place writer_of(const analysis *a, lbi_ptx_place s, int operand)
{
    const lbi_span *token = lbi_ptx_operand(s, operand).start;
    for (lbi_ptx_place writer = a->function->start; writer < a->function->end; writer++)
        if (note_of(a, writer)->product && is_result(writer, s, token))
            return writer;
    return NULL;
}

static lbi_ptx_fusion candidate(const analysis *a, lbi_ptx_place sum, int operand)
{
    lbi_ptx_place writer = writer_of(a, sum, operand);
    note from = writer ? *note_of(a, writer) : (note){0};
    if (!from.product || note_of(a, from.product)->kept || note_of(a, from.product)->leaves)
        return (lbi_ptx_fusion){0};
    return (lbi_ptx_fusion){.product = from.product, .operand = operand, .negated = from.negated};
}

static void keep_if_read_twice(const analysis *a, lbi_ptx_place sum)
{
    lbi_ptx_place product = candidate(a, sum, 1).product;
    if (product && product == candidate(a, sum, 2).product &&
        (note_of(a, product)->readers == 1 || !note_of(a, product)->scales))
        note_of(a, product)->kept = true;
}

static void claim(const analysis *a, lbi_ptx_place product, lbi_ptx_fusion *fusions)
{
    lbi_ptx_place start = a->function->start;
    fusions[product - start].factors_needed = true;
    for (lbi_ptx_place s = start; s < a->function->end; s++)
        for (int operand = 1; operand <= 2 && is_loose_sum(s); operand++) {
            lbi_ptx_fusion fusion = candidate(a, s, operand);
            if (fusion.product != product)
                continue;
            fusions[s - start] = fusion;
            lbi_ptx_place rival = candidate(a, s, 3 - operand).product;
            if (rival)
                note_of(a, rival)->kept = true;
        }
}

static void claim_in_order(const analysis *a, bool single, lbi_ptx_fusion *fusions)
{
    for (lbi_ptx_place s = a->function->start; s < a->function->end; s++)
        for (int operand = 1; operand <= 2 && is_loose_sum(s); operand++) {
            lbi_ptx_place product = candidate(a, s, operand).product;
            if (product && (note_of(a, product)->readers == 1) == single)
                claim(a, product, fusions);
        }
}

static void find_products(const analysis *a, bool faithful)
{
    for (lbi_ptx_place s = a->function->start; s < a->function->end; s++) {
        bool multiplies = is_loose_product(s) || (faithful && is_approximate_quotient(s));
        if (multiplies)
            *note_of(a, s) = (note){.product = s,
                                    .kept = lbi_ptx_has(s, ".sat"),
                                    .scales = has_constant_factor(a->function, s)};
        if (multiplies || note_of(a, s)->product)
            follow(a, s);
    }
    for (lbi_ptx_place s = a->function->start; s < a->function->end; s++)
        if (is_loose_sum(s))
            keep_if_read_twice(a, s);
}

static lb_status decide(const analysis *a, bool faithful, lbi_ptx_fusion *fusions)
{
    find_products(a, faithful);
    claim_in_order(a, true, fusions);
    for (lbi_ptx_place s = a->function->start; s < a->function->end && faithful; s++)
        if (is_loose_sum(s) && candidate(a, s, 1).product && candidate(a, s, 2).product)
            return lbi_fail(LB_ERROR_UNSUPPORTED,
                            "a sum reads two products that other sums read too, and ptxas might "
                            "fuse either; say which with fmaf or __fmul_rn");
    claim_in_order(a, false, fusions);
    return LB_OK;
}

/* The one statement that reads a result, or NULL. */
static lbi_ptx_place only_reader(const lbi_ptx_function *function, lbi_ptx_place writer)
{
    lbi_ptx_place reader = NULL;
    for (lbi_ptx_place s = function->start; s < function->end; s++) {
        if (!mentions(s, writer))
            continue;
        if (reader)
            return NULL;
        reader = s;
    }
    return reader;
}

static lb_status require_explicit(const analysis *a, const lbi_ptx_fusion *fusions)
{
    lbi_ptx_place start = a->function->start;
    for (lbi_ptx_place s = start; s < a->function->end; s++) {
        lbi_ptx_place reader = is_loose_product(s) ? only_reader(a->function, s) : NULL;
        if (reader && is_scaling(reader) && !fusions[reader - start].factors_needed)
            return lbi_fail(LB_ERROR_UNSUPPORTED,
                            "ptxas would round a product and its scaling by a power of two as one, "
                            "which PTX cannot express; write the first product as __fmul_rn");
        if (is_loose_in_another_type(s))
            return lbi_ptx_refuse("packed or 16-bit arithmetic with no rounding", s->word->start);
        if (is_approximate_quotient(s) && !note_of(a, s)->kept)
            return lbi_fail(LB_ERROR_UNSUPPORTED,
                            "ptxas could fuse an approximate quotient with a sum, which PTX can "
                            "neither express nor prevent; divide with /");
    }
    return LB_OK;
}

lb_status lbi_ptx_fuse(const lbi_ptx_function *function, bool faithful, lbi_ptx_fusion **fusions)
{
    size_t count = (size_t)(function->end - function->start);
    analysis a = {function, calloc(count, sizeof(note))};
    *fusions = calloc(count, sizeof **fusions);
    lb_status status = a.notes && *fusions ? LB_OK : lbi_out_of_memory();
    if (status == LB_OK)
        status = decide(&a, faithful, *fusions);
    if (status == LB_OK && faithful) {
        mark_constants(function, *fusions);
        status = require_explicit(&a, *fusions);
    }
    free(a.notes);
    return status;
}
