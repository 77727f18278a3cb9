/* There are many ways to write Newton's step, so none is matched. The code around the seed is run
 * instead, on arbitrary operands and an exact seed, along with each value's derivative with respect
 * to the seed. A refinement then shows as an identity:
 *
 *   - a residual, such as 1 - d r: a sum that is zero, and would not be if the seed were off;
 *   - a product, such as d r, that is 1, and would not be; or
 *   - a product, such as r (2 - d r), in which the seed's error cancels.
 */
#include "scan/refined.h"

#include <math.h>

#include "scan/reduction.h"
#include "scan/walk.h"

/* What is left of a cancellation, relative to its terms. */
#define NOISE 0x1p-36
#define SIDE_DEPTH 3

typedef struct dual {
    double value, slope;
} dual;

typedef struct trial {
    const lbi_graph *graph;
    lbi_walk users; /* what depends on the seed */
    lbi_walk known[2];
    dual duals[2][LBI_LONGEST_WALK];
    bool refined;
} trial;

static dual evaluate(trial *t, lbi_id id, unsigned depth);

static dual arbitrary(lbi_id id)
{
    return (dual){1.25 + (double)(lbi_mix(id + LBI_ROOT_5) >> 11) * 0x1p-54, 0};
}

static void remember(trial *t, lbi_id id, dual value)
{
    size_t side = lbi_walk_has(&t->users, id) != 0;
    lbi_walk_add(&t->known[side], id, 0);
    size_t at = lbi_walk_has(&t->known[side], id);
    if (at)
        t->duals[side][at - 1] = value;
}

static bool cancels(double a, double b)
{
    return fabs(a + b) < NOISE * fabs(a);
}

static dual add(trial *t, dual a, dual b)
{
    dual sum = {a.value + b.value, a.slope + b.slope};
    t->refined |= cancels(a.value, b.value) && sum.slope != 0 && !cancels(a.slope, b.slope);
    sum.slope = cancels(a.slope, b.slope) ? 0 : sum.slope;
    return sum;
}

static dual multiply(trial *t, dual a, dual b)
{
    dual product = {a.value * b.value, a.slope * b.value + a.value * b.slope};
    t->refined |= cancels(a.slope * b.value, a.value * b.slope) ||
                  (product.slope != 0 && cancels(fabs(product.value), -1));
    return product;
}

static dual negate(dual a)
{
    return (dual){-a.value, -a.slope};
}

/* A cube root's exponent is a third, which no float is. */
static double constant_value(const lbi_node *node)
{
    double thirds = round(3 * node->value);
    return fabs(3 * node->value - thirds) < 0x1p-22 && thirds != 0 ? thirds / 3 : node->value;
}

/* A root or a logarithm needs a positive operand. */
static double make_positive(trial *t, lbi_id operand)
{
    bool negated = false;
    lbi_id origin = operand;
    for (int i = 0; i < SIDE_DEPTH && lbi_is(t->graph, origin, LBI_SIGNS); i++) {
        negated ^= lbi_step_at(t->graph, origin) == LBI_STEP_NEGATE;
        origin = lbi_node_at(t->graph, origin)->in[0];
    }
    remember(t, origin, negated ? negate(arbitrary(origin)) : arbitrary(origin));
    return arbitrary(origin).value;
}

static double exact_seed(trial *t, const lbi_node *seed)
{
    const lbi_node *exponent = NULL;
    switch (seed->function) {
    case LBI_FUNCTION_DIV:
        return evaluate(t, seed->in[0], SIDE_DEPTH).value /
               evaluate(t, seed->in[1], SIDE_DEPTH).value;
    case LBI_FUNCTION_RCP:
        return 1 / evaluate(t, seed->in[0], SIDE_DEPTH).value;
    case LBI_FUNCTION_SQRT:
        return sqrt(make_positive(t, seed->in[0]));
    case LBI_FUNCTION_RSQRT:
        return 1 / sqrt(make_positive(t, seed->in[0]));
    case LBI_FUNCTION_EXP2: {
        lbi_id logarithm = lbi_beside_constant(t->graph, seed->in[0], &exponent);
        const lbi_node *base = lbi_node_at(t->graph, logarithm);
        return base->function == LBI_FUNCTION_LOG2
                   ? pow(make_positive(t, base->in[0]), constant_value(exponent))
                   : NAN;
    }
    default:
        return NAN;
    }
}

static dual compute(trial *t, lbi_id id, unsigned depth)
{
    const lbi_node *node = lbi_node_at(t->graph, id);
    const lbi_node *offset = NULL;
    if (node->step == LBI_STEP_INTEGER_ADD) {
        /* A neighbouring float. */
        lbi_id bits = lbi_beside_constant(t->graph, id, &offset);
        return bits && offset->whole >= -1 && offset->whole <= 1 ? evaluate(t, bits, depth)
                                                                 : arbitrary(id);
    }
    if (node->step == LBI_STEP_APPROXIMATE && node->function == LBI_FUNCTION_RCP) {
        dual a = evaluate(t, node->in[0], depth);
        return (dual){1 / a.value, -a.slope / (a.value * a.value)};
    }
    if (node->step == LBI_STEP_APPROXIMATE && node->function == LBI_FUNCTION_EXP2) {
        /* A cube root's seed, whose refinement may hold this one. */
        double root = exact_seed(t, node);
        return isnan(root) ? arbitrary(id) : (dual){root, 0};
    }
    if (!lbi_is(t->graph, id, LBI_RING) || lbi_is_shifted_to_whole(t->graph, id))
        return arbitrary(id);
    dual a = evaluate(t, node->in[0], depth);
    if (lbi_is(t->graph, id, LBI_SIGNS))
        return node->step == LBI_STEP_NEGATE ? negate(a) : a;
    dual b = evaluate(t, node->in[1], depth);
    if (node->step == LBI_STEP_MULTIPLY)
        return multiply(t, a, b);
    if (node->step == LBI_STEP_FMA)
        return add(t, multiply(t, a, b), evaluate(t, node->in[2], depth));
    return add(t, a, node->step == LBI_STEP_ADD ? b : negate(b));
}

/* What does not depend on the seed is followed for `depth` steps, and is arbitrary beyond. */
static dual evaluate(trial *t, lbi_id id, unsigned depth)
{
    if (lbi_is_constant(t->graph, id))
        return (dual){constant_value(lbi_node_at(t->graph, id)), 0};
    if (!id)
        return (dual){NAN, 0};
    size_t side = lbi_walk_has(&t->users, id) != 0;
    size_t at = lbi_walk_has(&t->known[side], id);
    if (at)
        return t->duals[side][at - 1];
    /* This also ends a cycle. */
    remember(t, id, arbitrary(id));
    if (!side && (depth == 0 || t->known[0].count == LBI_LONGEST_WALK))
        return arbitrary(id);
    dual value = compute(t, id, side ? SIDE_DEPTH : depth - 1);
    remember(t, id, value);
    return value;
}

/* A seed that is also stored or passed on as it is reaches the user unrefined. */
static bool escapes(const lbi_graph *graph, lbi_id seed)
{
    LBI_EACH_USE (use, graph, seed)
        if (lbi_is(graph, *use, LBI_ANY(OPAQUE)))
            return true;
    return false;
}

bool lbi_is_refined(const lbi_graph *graph, lbi_id seed)
{
    if (escapes(graph, seed))
        return false;
    trial t;
    t.graph = graph;
    t.refined = false;
    bool is_power = lbi_node_at(graph, seed)->function == LBI_FUNCTION_EXP2;
    lbi_walk_on(&t.users, graph, seed,
                LBI_RING | LBI_ANY(INTEGER_ADD) | (is_power ? LBI_ANY(APPROXIMATE) : 0), 5);
    lbi_walk_start(&t.known[0], 0);
    lbi_walk_start(&t.known[1], 0);
    double exact = exact_seed(&t, lbi_node_at(graph, seed));
    if (isnan(exact))
        return false;
    remember(&t, seed, (dual){exact, exact});
    for (size_t i = 1; i < t.users.count && !t.refined; i++)
        evaluate(&t, t.users.nodes[i], 0);
    return t.refined;
}
