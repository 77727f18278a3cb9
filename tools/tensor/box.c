/* The box is halved until a piece fits in the first-level cache under any layout. That keeps a
 * transposition from missing the cache on every element. */
#include "tensor/box.h"

#include "tensor/shape.h"

#define PIECE_ELEMENTS 256

typedef struct walk {
    lbi_shape piece;
    const lbi_layout *layout[2];
    lbi_row_fn visit;
    void *context;
} walk;

/* Rows run along the piece's longest axis, and an odometer counts through the others. */
static void visit_rows(const walk *self, size_t along, uint64_t first, uint64_t second)
{
    const uint64_t *extent = self->piece.extent;
    const uint64_t *stride[2] = {self->layout[0]->stride, self->layout[1]->stride};
    size_t wheel[LB_MAX_RANK], wheels = 0;
    uint64_t position[LB_MAX_RANK];
    for (size_t axis = 0; axis < self->piece.rank; axis++) {
        position[axis] = 0;
        if (axis != along && extent[axis] > 1)
            wheel[wheels++] = axis;
    }
    lbi_row row = {extent[along], {first, second}, {stride[0][along], stride[1][along]}};
    for (size_t turned = 0;; turned = 0) {
        self->visit(self->context, row);
        for (; turned < wheels; turned++) {
            size_t axis = wheel[turned];
            bool wraps = ++position[axis] == extent[axis];
            uint64_t move = wraps ? 1 - extent[axis] : 1; /* modulo 2^64 */
            row.start[0] += move * stride[0][axis];
            row.start[1] += move * stride[1][axis];
            if (!wraps)
                break;
            position[axis] = 0;
        }
        if (turned == wheels)
            return;
    }
}

/* How far an axis reaches under the layout that keeps it closer. Halving the axis that reaches
 * furthest spares those along which either layout has neighbours. */
static uint64_t reach(const walk *self, size_t axis)
{
    uint64_t first = self->layout[0]->stride[axis], second = self->layout[1]->stride[axis];
    return (self->piece.extent[axis] - 1) * (second != 0 && second < first ? second : first);
}

static void visit_piece(walk *self, uint64_t first, uint64_t second)
{
    uint64_t *extent = self->piece.extent;
    size_t longest = 0, cut = 0;
    for (size_t axis = 1; axis < self->piece.rank; axis++) {
        longest = extent[axis] > extent[longest] ? axis : longest;
        cut = reach(self, axis) > reach(self, cut) ? axis : cut;
    }
    uint64_t count = lbi_shape_count(&self->piece);
    if (count <= PIECE_ELEMENTS || count == extent[longest]) {
        visit_rows(self, longest, first, second);
        return;
    }
    uint64_t whole = extent[cut], half = whole / 2;
    extent[cut] = half;
    visit_piece(self, first, second);
    extent[cut] = whole - half;
    visit_piece(self, first + half * self->layout[0]->stride[cut],
                second + half * self->layout[1]->stride[cut]);
    extent[cut] = whole;
}

void lbi_box_visit(const lbi_shape *box, const lbi_layout *first, const lbi_layout *second,
                   lbi_row_fn visit, void *context)
{
    walk self = {.piece = *box, .layout = {first, second}, .visit = visit, .context = context};
    visit_piece(&self, first->start, second->start);
}
