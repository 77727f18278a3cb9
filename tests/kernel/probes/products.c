/* Counts the random matrix products in which the estimates and the exact pass alone differ, and
 * prints a digest of sums and layers of their operands. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/lastbit.h>
#include <lastbit/layers.h>
#include <lastbit/tensor.h>

#define PRODUCTS 400

typedef enum kind {
    ORDINARY,
    FEW_DIGITS,
    SPARSE,
    SPECIAL,
    WHOLE_RANGE,
    KINDS
} kind;

static const int widths[] = {32, 16, 16, 64};
static const int fractions[] = {23, 10, 7, 52};

static int below(int limit)
{
    return rand() % limit;
}

static uint64_t element(lb_type type, kind data, int k)
{
    int places = fractions[type];
    int top = (1 << (widths[type] - 1 - places)) - 1;
    int field = data == WHOLE_RANGE ? below(top) : top / 2 - below(5);
    uint64_t fraction = (uint64_t)rand() << 31;
    fraction = (fraction | (uint64_t)rand()) % (UINT64_C(1) << places);
    if (data == FEW_DIGITS)
        fraction = fraction >> (places - 2) << (places - 2);
    if (data == SPARSE && below(k) > 3)
        return 0;
    if (data == SPECIAL && !below(2 * k)) {
        field = top;
        fraction = below(3) ? 0 : fraction;
    }
    return (uint64_t)below(2) << (widths[type] - 1) | (uint64_t)field << places | fraction;
}

static size_t bytes_of(const lb_view *view)
{
    return (size_t)(view->shape[0] * view->shape[1] * widths[view->type] / 8);
}

/* In the order of C or of Fortran. */
static lb_view matrix(lb_type type, int rows, int columns, kind data, int k)
{
    int turned = below(2);
    lb_view view = {NULL, type, 2, {rows, columns}, {turned ? 1 : columns, turned ? rows : 1}};
    view.data = malloc(bytes_of(&view));
    size_t size = (size_t)widths[type] / 8;
    for (size_t at = 0; at < bytes_of(&view); at += size)
        memcpy((char *)view.data + at, &(uint64_t){element(type, data, k)}, size);
    return view;
}

static uint64_t digest;

static void take(lb_status status, const lb_view *result)
{
    if (status != LB_OK)
        exit(1);
    for (size_t at = 0; at < bytes_of(result); at++)
        digest = digest * 1000003 + ((const unsigned char *)result->data)[at];
}

static void take_sums_and_layers(const lb_view *x)
{
    lb_view y = *x;
    y.data = malloc(bytes_of(x));
    lb_view rows = {y.data, x->type, 2, {x->shape[0], 1}, {1, 1}};
    lb_view columns = {y.data, x->type, 2, {1, x->shape[1]}, {1, 1}};
    take(lb_sum(NULL, x, &rows), &rows);
    take(lb_mean(NULL, x, &columns), &columns);
    take(lb_dot(NULL, x, x, &rows), &rows);
    take(lb_cumsum(NULL, x, 1, &y), &y);
    take(lb_softmax(NULL, x, 1, &y), &y);
    take(lb_layer_norm(NULL, x, 1, NULL, NULL, 0x1p-16, &y, NULL, NULL), &y);
    free(y.data);
}

static int differs(int number)
{
    lb_type type = (lb_type)below(4);
    lb_type to = (lb_type)below(4);
    kind data = (kind)below(KINDS);
    int m = 1 + below(below(2) ? 8 : 40);
    int n = 1 + below(50);
    int k = 1 + below(below(8) ? 70 : 300);
    lb_view a = matrix(type, m, k, data, k);
    lb_view b = matrix(type, k, n, data, k);
    lb_view bias = matrix(to, m, n, data, 8);
    const lb_view *added = below(2) ? &bias : NULL;
    lb_view got = matrix(to, m, n, data, 8);
    lb_view expected = got;
    expected.data = malloc(bytes_of(&got));
    lb_context exact = {.size = sizeof exact, .estimate = LB_ESTIMATE_NONE};
    int wrong = lb_matmul(NULL, &a, &b, added, &got) ||
                lb_matmul(&exact, &a, &b, added, &expected) ||
                memcmp(got.data, expected.data, bytes_of(&got)) != 0;
    take_sums_and_layers(&a);
    if (wrong)
        printf("product %d differs: %d x %d x %d, type %d to %d\n", number, m, k, n, type, to);
    free(a.data);
    free(b.data);
    free(bias.data);
    free(got.data);
    free(expected.data);
    return wrong;
}

int main(void)
{
    int wrong = 0;
    for (int i = 0; i < PRODUCTS; i++)
        wrong += differs(i);
    printf("%016llx, %d wrong\n", (unsigned long long)digest, wrong);
    return 0;
}
