#include "scan/schemes.h"

#include <math.h>

#include "scan/marks.h"
#include "scan/reduction.h"
#include "scan/refined.h"
#include "scan/walk.h"

#define MANY_PIECES 6

typedef struct context {
    const lbi_graph *graph;
    lbi_id site, operand; /* a division's operand is its divisor */
    lbi_function function;
    lbi_walk sources; /* the site, and what its operand is computed from */
    unsigned tests;   /* the marks of the sources */
} context;

static bool is_source(const context *c, lbi_id id)
{
    return lbi_walk_has(&c->sources, id) > 1 ||
           lbi_walk_has(&c->sources, lbi_strip(c->graph, id, LBI_SIGNS | LBI_ANY(ABS))) > 1;
}

static bool is_root(const context *c)
{
    return c->function == LBI_FUNCTION_SQRT || c->function == LBI_FUNCTION_RSQRT;
}

static bool is_reciprocal(const context *c)
{
    return c->function == LBI_FUNCTION_RCP ||
           (c->function == LBI_FUNCTION_DIV &&
            lbi_is_constant(c->graph, lbi_node_at(c->graph, c->site)->in[0]));
}

/* A polynomial that `id` comes from within `depth` steps among `through`, or 0. */
static lbi_id polynomial_behind(const lbi_graph *graph, lbi_id id, lbi_steps through,
                                unsigned depth)
{
    lbi_walk walk;
    lbi_walk_back(&walk, graph, id, through, lbi_is(graph, id, through) ? depth : 0);
    for (size_t i = 0; i < walk.count; i++)
        if (lbi_is_polynomial(graph, walk.nodes[i]))
            return walk.nodes[i];
    return 0;
}

/* Whether a polynomial's variable is a few operations away from the site's own argument. */
static bool shares_argument(const context *c, lbi_id polynomial)
{
    lbi_walk walk;
    lbi_walk_back(&walk, c->graph, lbi_node_at(c->graph, polynomial)->variable,
                  LBI_ARITHMETIC | LBI_CHOICES, 2);
    return lbi_walks_meet(&walk, &c->sources);
}

/* Whether `id`, or its square, is the variable of a polynomial. */
static bool is_variable(const lbi_graph *graph, lbi_id id)
{
    lbi_walk walk;
    lbi_walk_on(&walk, graph, id, LBI_ANY(NEGATE) | LBI_ANY(COPY_SIGN) | LBI_ANY(LOGIC), 3);
    for (size_t i = 0; i < walk.count; i++) {
        const lbi_node *node = lbi_node_at(graph, walk.nodes[i]);
        bool same = i == 0 || node->step == LBI_STEP_NEGATE ||
                    (node->step == LBI_STEP_MULTIPLY && node->in[0] == node->in[1]);
        if (same && node->marks & LBI_MARK_VARIABLE)
            return true;
    }
    return false;
}

static bool is_same(const lbi_graph *graph, lbi_id a, lbi_id b)
{
    return a == b || (lbi_is_constant(graph, a) && lbi_is_constant(graph, b) &&
                      lbi_node_at(graph, a)->value == lbi_node_at(graph, b)->value);
}

/* A quotient is rounded, and the remainder is then compared with `limit` to tell whether that was
 * right: fmod. A limit of 0 stands for the number zero. */
static bool is_trial_quotient(const lbi_graph *graph, lbi_id quotient, lbi_id limit)
{
    lbi_walk walk;
    lbi_walk_on(&walk, graph, quotient, LBI_ANY(ROUND) | LBI_ANY(NEGATE), limit ? 2 : 3);
    for (size_t i = 1; i < walk.count; i++) {
        if (walk.depths[i] == 1 && lbi_step_at(graph, walk.nodes[i]) != LBI_STEP_ROUND)
            return false;
        if (lbi_step_at(graph, walk.nodes[i]) != LBI_STEP_FMA)
            continue;
        LBI_EACH_USE (use, graph, walk.nodes[i]) {
            const lbi_node *test = lbi_node_at(graph, *use);
            for (size_t k = 0; k < 2 && test->step == LBI_STEP_COMPARE; k++)
                if (limit ? is_same(graph, test->in[k], limit)
                          : lbi_is_constant(graph, test->in[k]) &&
                                lbi_node_at(graph, test->in[k])->value == 0)
                    return true;
        }
    }
    return false;
}

/* A reciprocal that only makes such quotients. */
static bool is_trial_divisor(const context *c)
{
    bool used = false;
    LBI_EACH_USE (use, c->graph, c->site) {
        if (lbi_step_at(c->graph, *use) != LBI_STEP_MULTIPLY ||
            !is_trial_quotient(c->graph, *use, 0))
            return false;
        used = true;
    }
    return used;
}

/* The whole parts of two logarithms are subtracted, to tell how far to shift a divisor: fmod. */
static bool is_exponent_gap(const context *c)
{
    lbi_id whole = lbi_only_user(c->graph, c->site);
    LBI_EACH_USE (use, c->graph, whole) {
        const lbi_id *terms = lbi_node_at(c->graph, *use)->in;
        const lbi_node *other = lbi_node_at(c->graph, terms[terms[0] == whole]);
        if (lbi_step_at(c->graph, whole) == LBI_STEP_TO_INTEGER &&
            lbi_step_at(c->graph, *use) == LBI_STEP_INTEGER_ADD &&
            other->step == LBI_STEP_TO_INTEGER &&
            lbi_node_at(c->graph, other->in[0])->function == LBI_FUNCTION_LOG2)
            return true;
    }
    return false;
}

/* The slope in Newton's step for a root s, which is s + (x - s s) / 2 s: asinh, acosh. */
static bool is_slope(const context *c)
{
    const lbi_graph *graph = c->graph;
    lbi_id root = lbi_strip(graph, c->operand, LBI_ANY(MULTIPLY) | LBI_ANY(ADD));
    lbi_id product = lbi_only_user(graph, c->site);
    if (lbi_node_at(graph, root)->function != LBI_FUNCTION_SQRT ||
        !lbi_is(graph, product, LBI_PRODUCTS))
        return false;
    const lbi_id *factors = lbi_node_at(graph, product)->in;
    lbi_walk residual;
    lbi_walk_back(&residual, graph, factors[factors[0] == c->site], LBI_RING, 4);
    return lbi_walk_has(&residual, root) > 1 && lbi_is_refined(graph, root);
}

/* The small term of e + c / e, where e is a precise exponential, scaled down: cosh. */
static bool is_minor_term(const context *c)
{
    const lbi_graph *graph = c->graph;
    const lbi_node *numerator = lbi_node_at(graph, lbi_node_at(graph, c->site)->in[0]);
    if (numerator->step != LBI_STEP_CONSTANT || fabs(numerator->value) > 0.25 ||
        lbi_step_at(graph, c->operand) != LBI_STEP_MULTIPLY)
        return false;
    const lbi_id *factors = lbi_node_at(graph, c->operand)->in;
    lbi_id power = factors[lbi_step_at(graph, factors[0]) == LBI_STEP_APPROXIMATE ? 0 : 1];
    if (!lbi_is_reduced_power(graph, power))
        return false;
    lbi_walk users;
    lbi_walk_on(&users, graph, c->site, LBI_ANY(NEGATE), 2);
    LBI_EACH_USE (use, graph, c->operand)
        if (lbi_is(graph, *use, LBI_SUMS) && lbi_walk_has(&users, *use))
            return true;
    return false;
}

/* The operands were brought near 1 by their exponent's bits, which scale the root back: hypot. */
static bool is_rescaled(const context *c)
{
    lbi_walk operands;
    lbi_walk_back(&operands, c->graph, c->site, LBI_RING | LBI_BITWISE | LBI_ANY(SCALE), 6);
    LBI_EACH_USE (use, c->graph, c->site) {
        const lbi_id *in = lbi_node_at(c->graph, *use)->in;
        lbi_id scale = in[in[0] == c->site ? 1 : 0];
        if (lbi_is(c->graph, *use, LBI_ANY(SCALE)) && !lbi_is_constant(c->graph, scale) &&
            lbi_walk_has(&operands, scale) > 2)
            return true;
        if (!lbi_is(c->graph, *use, LBI_PRODUCTS) || !lbi_is(c->graph, scale, LBI_BITWISE))
            continue;
        lbi_walk bits;
        lbi_walk_back(&bits, c->graph, scale, 0, 1);
        for (size_t i = 0; i < bits.count; i++)
            if (lbi_is(c->graph, bits.nodes[i], LBI_BITWISE) &&
                lbi_walk_has(&operands, bits.nodes[i]) > 2)
                return true;
    }
    return false;
}

/* The result is chosen instead of the operand, of which it is a reflection. That is either a
 * polynomial's variable (atan, asin), or its value (tan). */
static bool is_reflection(const context *c)
{
    const lbi_graph *graph = c->graph;
    lbi_id user = lbi_only_user(graph, c->site);
    lbi_id result = lbi_step_at(graph, user) == LBI_STEP_NEGATE ? user : c->site;
    LBI_EACH_USE (use, graph, result) {
        const lbi_id *in = lbi_node_at(graph, *use)->in;
        lbi_id other = in[in[0] == result ? 1 : 0];
        if (!lbi_is(graph, *use, LBI_CHOICES) || !is_source(c, other))
            continue;
        if (lbi_is_marked(graph, other, LBI_MARK_TESTED) && is_variable(graph, *use))
            return true;
        if (c->function == LBI_FUNCTION_RCP &&
            polynomial_behind(graph, other, LBI_RING | LBI_CHOICES, 3))
            return true;
    }
    return false;
}

/* The result is the variable of a series, on a range that was tested for: erfinv, lgamma. A
 * function whose argument it were would first look at its magnitude or its bits. */
static bool is_series_variable(const context *c)
{
    const lbi_graph *graph = c->graph;
    bool is_logarithm = c->function == LBI_FUNCTION_LOG2;
    if (!(c->tests || (is_logarithm && lbi_is_marked(graph, c->site, LBI_MARK_TESTED))))
        return false;
    lbi_walk users;
    lbi_walk_on(&users, graph, c->site, LBI_ANY(NEGATE), 2);
    bool found = is_variable(graph, c->site);
    for (size_t i = 1; i < users.count; i++) {
        lbi_id user = users.nodes[i];
        if (lbi_is(graph, user, LBI_ANY(ABS) | LBI_BITWISE))
            return false;
        found |= is_logarithm && lbi_step_at(graph, user) == LBI_STEP_APPROXIMATE &&
                 is_variable(graph, user);
    }
    return found;
}

/* A polynomial, or a shorter series in the variable of one, that is `id` or a factor of it. */
static lbi_id series_in(const lbi_graph *graph, lbi_id id)
{
    const lbi_node *node = lbi_node_at(graph, id);
    return node->degree > 1 && lbi_is_marked(graph, node->variable, LBI_MARK_VARIABLE)
               ? id
               : polynomial_behind(graph, id, LBI_ANY(MULTIPLY), 1);
}

/* The result multiplies a series in the same argument, on such a range: the Bessel functions, and
 * asin. */
static bool is_series_factor(const context *c)
{
    lbi_walk users;
    lbi_walk_on(&users, c->graph, c->site, LBI_ANY(MULTIPLY) | LBI_ANY(NEGATE) | LBI_ANY(SELECT),
                2);
    for (size_t i = 1; i < users.count && c->tests; i++) {
        const lbi_node *product = lbi_node_at(c->graph, users.nodes[i]);
        for (size_t k = 0; k < 2 && lbi_is(c->graph, users.nodes[i], LBI_PRODUCTS); k++) {
            if (lbi_walk_has(&users, product->in[k]))
                continue;
            lbi_id series = series_in(c->graph, product->in[k]);
            if (series && shares_argument(c, series))
                return true;
        }
    }
    return false;
}

/* Whether a choice that the result reaches has a polynomial on another path. */
static bool has_polynomial_piece(const context *c, bool of_argument)
{
    const lbi_graph *graph = c->graph;
    lbi_walk users;
    lbi_walk_on(&users, graph, c->site, LBI_ARITHMETIC | LBI_CHOICES | LBI_ANY(LOGIC), 9);
    for (size_t i = 1; i < users.count && i < 20; i++) {
        const lbi_node *choice = lbi_node_at(graph, users.nodes[i]);
        if (!lbi_is(graph, users.nodes[i], LBI_CHOICES))
            continue;
        for (size_t k = 0; k < lbi_data_inputs(choice); k++) {
            if (lbi_walk_has(&users, choice->in[k]))
                continue;
            lbi_id piece = polynomial_behind(graph, choice->in[k], LBI_ARITHMETIC | LBI_ANY(MERGE),
                                             of_argument ? 3 : 5);
            if (piece && (!of_argument || shares_argument(c, piece)))
                return true;
        }
    }
    return false;
}

/* Whether the operand is p or x p, by a test of x, for one polynomial p: tgamma. */
static bool is_polynomial_in_pieces(const context *c)
{
    const lbi_id *pieces = lbi_node_at(c->graph, c->operand)->in;
    for (size_t k = 0; k < 2 && lbi_is(c->graph, c->operand, LBI_CHOICES); k++) {
        const lbi_node *product = lbi_node_at(c->graph, pieces[1 - k]);
        lbi_id factor = product->in[product->in[0] == pieces[k]];
        if (lbi_is_polynomial(c->graph, pieces[k]) && product->step == LBI_STEP_MULTIPLY &&
            lbi_is_marked(c->graph, factor, LBI_MARK_TESTED))
            return true;
    }
    return false;
}

/* The result serves one piece of the domain, and a polynomial another: tanh, erf, tgamma. */
static bool is_piece(const context *c)
{
    if (!c->tests)
        return false;
    if (c->function == LBI_FUNCTION_LOG2)
        return lbi_step_at(c->graph, c->operand) == LBI_STEP_ABS &&
               c->tests & LBI_MARK_TESTED_FAR && has_polynomial_piece(c, false);
    if (c->function == LBI_FUNCTION_EXP2)
        return lbi_is(c->graph, lbi_strip(c->graph, c->operand, LBI_ANY(NEGATE) | LBI_ANY(ABS)),
                      LBI_SUMS | LBI_ANY(MULTIPLY)) &&
               has_polynomial_piece(c, true);
    const lbi_node *one = NULL;
    const lbi_node *power = lbi_node_at(c->graph, lbi_beside_constant(c->graph, c->operand, &one));
    if (power->function == LBI_FUNCTION_EXP2 || power->function == LBI_FUNCTION_EXP)
        return has_polynomial_piece(c, true);
    return polynomial_behind(c->graph, c->operand, LBI_RING, 3) && has_polynomial_piece(c, false);
}

/* The far tail is split off. On the rest, the result joins its argument again and goes into a
 * logarithm, which takes it apart by its bits: asinh, acosh, atanh. */
static bool is_inside_logarithm(const context *c)
{
    const lbi_graph *graph = c->graph;
    if (!(c->tests & LBI_MARK_TESTED_FAR) || lbi_is_marked(graph, c->operand, LBI_MARK_TESTED_FAR))
        return false;
    lbi_walk users;
    lbi_walk_on(&users, graph, c->site, LBI_ARITHMETIC | LBI_BITWISE | LBI_CHOICES, 10);
    bool joined = false;
    bool taken_apart = false;
    for (size_t i = 1; i < users.count; i++) {
        const lbi_node *node = lbi_node_at(graph, users.nodes[i]);
        if (node->marks & LBI_MARK_VARIABLE)
            return joined && taken_apart;
        taken_apart |= node->step == LBI_STEP_INTEGER_ADD;
        for (size_t k = 0; k < LBI_INPUTS && !taken_apart; k++)
            joined |= lbi_is(graph, users.nodes[i], LBI_RING) && is_source(c, node->in[k]);
    }
    return false;
}

/* The result stands in for zeros and infinities, where the refinement of another seed of the same
 * argument would give NaN: rcbrt. */
static bool is_edge(const context *c)
{
    const lbi_graph *graph = c->graph;
    lbi_id choice = lbi_only_user(graph, c->site);
    if (!lbi_is(graph, choice, LBI_CHOICES) || lbi_is_marked(graph, c->operand, LBI_MARK_TESTED))
        return false;
    lbi_function kind = c->function == LBI_FUNCTION_RCP ? LBI_FUNCTION_EXP2 : c->function;
    lbi_walk others;
    lbi_walk_back(&others, graph, choice, LBI_RING | LBI_BITWISE | LBI_CHOICES, 5);
    for (size_t i = 1; i < others.count; i++) {
        lbi_id seed = others.nodes[i];
        if (seed == c->site || lbi_node_at(graph, seed)->function != kind)
            continue;
        lbi_walk sources;
        lbi_walk_back(&sources, graph, seed, LBI_ARITHMETIC | LBI_ANY(LOGIC), 4);
        return lbi_walk_has(&sources, c->operand) && lbi_is_refined(graph, seed);
    }
    return false;
}

/* The argument was a constant. The compiler settled the tests, and left the series. */
static bool is_settled(const context *c)
{
    if (!lbi_is_marked(c->graph, c->site, LBI_MARK_FIXED))
        return false;
    lbi_walk users;
    lbi_walk_on(&users, c->graph, c->site,
                LBI_ANY(NEGATE) | LBI_ANY(MULTIPLY) | LBI_ANY(APPROXIMATE), 2);
    for (size_t i = 0; i < users.count; i++)
        if (lbi_is_marked(c->graph, users.nodes[i], LBI_MARK_FIXED) &&
            lbi_is_marked(c->graph, users.nodes[i], LBI_MARK_VARIABLE))
            return true;
    return polynomial_behind(c->graph, c->operand, LBI_RING, 2);
}

/* The operand is a polynomial's variable, which each piece of the domain computes in its own way.
 */
static bool is_chosen_variable(const context *c)
{
    return lbi_is(c->graph, c->operand, LBI_CHOICES) &&
           lbi_is_marked(c->graph, c->operand, LBI_MARK_VARIABLE);
}

/* The smaller of two values over the larger is the variable of a polynomial: atan2. */
static bool is_octant(const context *c)
{
    const lbi_node *smaller = lbi_node_at(c->graph, lbi_node_at(c->graph, c->site)->in[0]);
    const lbi_node *larger = lbi_node_at(c->graph, c->operand);
    return smaller->step == LBI_STEP_CLAMP && larger->step == LBI_STEP_CLAMP &&
           smaller->in[0] == larger->in[0] && smaller->in[1] == larger->in[1] &&
           is_variable(c->graph, c->site);
}

/* The argument's domain is cut into many pieces, and the result serves only one, where the
 * function has a pole: y1, lgamma. */
static bool is_pole(const context *c)
{
    bool cut = false;
    for (size_t i = 1; i < c->sources.count; i++)
        cut |= lbi_node_at(c->graph, c->sources.nodes[i])->limits >= MANY_PIECES;
    lbi_walk users;
    lbi_walk_on(&users, c->graph, c->site, LBI_RING | LBI_ANY(FUNCTION) | LBI_ANY(SELECT), 4);
    for (size_t i = 1; i < users.count && cut; i++)
        if (lbi_is(c->graph, users.nodes[i], LBI_ANY(MERGE)) && users.nodes[i] > c->site)
            return true;
    return false;
}

static bool is_root_in_scheme(const context *c)
{
    if (is_rescaled(c) || is_reflection(c) || is_inside_logarithm(c))
        return true;
    if (c->function == LBI_FUNCTION_SQRT)
        return is_chosen_variable(c) && is_series_factor(c);
    return is_edge(c) || is_series_variable(c) || is_series_factor(c);
}

static bool is_quotient_in_scheme(const context *c)
{
    if (c->function == LBI_FUNCTION_DIV && (is_trial_quotient(c->graph, c->site, c->operand) ||
                                            is_minor_term(c) || is_polynomial_in_pieces(c)))
        return true;
    if (c->function == LBI_FUNCTION_RCP &&
        (is_edge(c) || is_trial_divisor(c) || is_slope(c) || is_inside_logarithm(c)))
        return true;
    return is_reciprocal(c) &&
           (is_reflection(c) || is_series_variable(c) || is_series_factor(c) || is_piece(c));
}

bool lbi_is_in_scheme(const lbi_graph *graph, lbi_id site)
{
    const lbi_node *node = lbi_node_at(graph, site);
    context c;
    c.graph = graph;
    c.site = site;
    c.operand = node->in[node->function == LBI_FUNCTION_DIV];
    c.function = (lbi_function)node->function;
    c.tests = 0;
    lbi_walk_back(&c.sources, graph, site, LBI_ARITHMETIC | LBI_CHOICES | LBI_ANY(FUNCTION), 6);
    for (size_t i = 1; i < c.sources.count; i++)
        c.tests |= graph->nodes[c.sources.nodes[i]].marks & (LBI_MARK_TESTED | LBI_MARK_TESTED_FAR);
    if (graph->statements[site - 1].operation.cause == LBI_CAUSE_FPMATH)
        return c.function == LBI_FUNCTION_DIV &&
               (is_octant(&c) || (is_reciprocal(&c) && (is_series_variable(&c) || is_pole(&c))));
    if (is_settled(&c))
        return true;
    if (c.function == LBI_FUNCTION_LOG2)
        return is_series_variable(&c) || is_piece(&c) || is_exponent_gap(&c);
    if (c.function == LBI_FUNCTION_EXP2)
        return is_piece(&c);
    return is_root(&c) ? is_root_in_scheme(&c) : is_quotient_in_scheme(&c);
}

/* A sum whose low word is read has been rounded to an integer. */
static bool is_index(const lbi_graph *graph, lbi_id sum)
{
    LBI_EACH_USE (use, graph, sum)
        if (lbi_is(graph, sum, LBI_SUMS) &&
            lbi_is(graph, *use, LBI_ANY(PACK) | LBI_ANY(EXTEND) | LBI_ANY(LOGIC)))
            return true;
    return false;
}

bool lbi_is_integer_seed(const lbi_graph *graph, lbi_id site)
{
    const lbi_node *node = lbi_node_at(graph, site);
    lbi_steps integers = LBI_BITWISE | LBI_ANY(SHIFT_LEFT) | LBI_ANY(INTEGER_MULTIPLY);
    if (node->function > LBI_FUNCTION_RSQRT)
        return false;
    if (node->width == 64)
        integers |= LBI_ANY(PACK) | LBI_ANY(SHIFT_RIGHT);
    else if (!lbi_is(graph, node->in[node->function == LBI_FUNCTION_DIV],
                     LBI_BITWISE | LBI_ANY(SELECT)))
        return false;
    else
        integers &= ~LBI_ANY(LOGIC);
    bool used = false;
    LBI_EACH_USE (use, graph, site) {
        used = true;
        if (!lbi_is(graph, *use, integers) && !(node->width == 64 && is_index(graph, *use)))
            return false;
    }
    return used;
}
