/* The edges of the format, and the values where functions or their algorithms change course. */
#include "sampling/cases.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define BINADE_END UINT64_C(16)

/* With their neighbours these give the greatest float and NaNs of both kinds. From 2^23 on every
 * float is an integer, and from 2^24 on an even one. */
static const double landmarks[] = {
    0,       0x1p-148, 0x1p-127, 0x1p-126, 0x1p-75,  0x1p-64, 0x1p-25, 0x1p-24, 0x1p-23,
    0x1p-12, 0.1,      0.25,     1.0 / 3,  0.5,      0.75,    0.9,     1,       1.5,
    2,       2.5,      3,        4,        5,        7,       10,      100,     126,
    127,     128,      149,      150,      0x1p22,   0x1p23,  0x1p24,  0x1p31,  0x1p32,
    0x1p63,  0x1p64,   0x1p126,  0x1p127,  INFINITY, NAN};

/* The same for pairs of doubles. */
static const double wide_landmarks[COUNT(landmarks)] = {
    0,       0x1p-1073, 0x1p-1023, 0x1p-1022, 0x1p-969, 0x1p-512, 0x1p-54, 0x1p-53, 0x1p-52,
    0x1p-27, 0.1,       0.25,      1.0 / 3,   0.5,      0.75,     0.9,     1,       1.5,
    2,       2.5,       3,         4,         5,        7,        10,      100,     1022,
    1023,    1024,      1074,      1075,      0x1p51,   0x1p52,   0x1p53,  0x1p31,  0x1p32,
    0x1p63,  0x1p64,    0x1p1022,  0x1p1023,  INFINITY, NAN};

/* Few enough to try in every triple. */
#define FORMAT_LANDMARKS 7

static uint64_t format_landmark(lbi_encoding type, size_t which)
{
    const uint64_t all[FORMAT_LANDMARKS] = {
        0,
        lbi_least_normal_of(type),
        lbi_pattern_of(type, ldexp(1, lbi_least_ulp_of(type) / 2)),
        lbi_pattern_of(type, 0.5),
        lbi_one_of(type),
        lbi_pattern_of(type, ldexp(1, (lbi_bias_of(type) + 1) / 2)),
        lbi_infinity_of(type)};
    return all[which];
}

/* A magnitude and its two neighbours, with either sign. */
#define VARIANTS 6

static uint64_t variant(lbi_encoding type, uint64_t magnitude, size_t which)
{
    uint64_t bits = lbi_pattern_abs(type, magnitude + which / 2 - 1);
    return which % 2 ? bits | lbi_sign_of(type) : bits;
}

static void add_pattern_variants(lbi_cases *cases, uint64_t magnitude)
{
    for (size_t which = 0; which < VARIANTS; which++)
        lbi_cases_add(cases, (lbi_operands){.x = variant(cases->type, magnitude, which)});
}

static void add_variants(lbi_cases *cases, double magnitude)
{
    add_pattern_variants(cases, lbi_pattern_of(cases->type, magnitude));
}

static void add_unary_edges(lbi_cases *cases)
{
    for (size_t i = 0; i < COUNT(landmarks); i++)
        add_variants(cases, landmarks[i]);
    for (int e = lbi_least_ulp_of(cases->type); e <= lbi_bias_of(cases->type); e++)
        add_variants(cases, ldexp(1, e));
    /* Where each exponential crosses a binade, overflows and underflows; and the octants. */
    for (int halves = 1; halves <= 2 * 152; halves++) {
        add_variants(cases, halves / 2.0);
        add_variants(cases, halves / 2.0 * M_LN2);
        add_variants(cases, halves / 2.0 * M_LN2 / M_LN10);
        add_variants(cases, halves * M_PI_4);
    }
    double power = 1;
    for (int digits = 1; digits <= 45; digits++) {
        power *= 10;
        add_variants(cases, power);
        add_variants(cases, 1 / power);
    }
}

/* The variants of the format's landmarks, and then of the others. */
static uint64_t edge(lbi_encoding type, size_t index)
{
    size_t which = index / VARIANTS;
    const double *others = type == LBI_AS_F64 ? wide_landmarks : landmarks;
    uint64_t magnitude = which < FORMAT_LANDMARKS
                             ? format_landmark(type, which)
                             : lbi_pattern_of(type, others[which - FORMAT_LANDMARKS]);
    return variant(type, magnitude, index % VARIANTS);
}

void lbi_add_edges(lbi_cases *cases, int arity)
{
    if (arity == 1) {
        add_unary_edges(cases);
        return;
    }
    lbi_encoding type = cases->type;
    size_t count = (FORMAT_LANDMARKS + (arity == 2 ? COUNT(landmarks) : 0)) * VARIANTS;
    for (size_t i = 0; i < count * count * (arity == 2 ? 1 : count); i++)
        lbi_cases_add(cases, (lbi_operands){edge(type, i % count), edge(type, i / count % count),
                                            arity == 2 ? 0 : edge(type, i / count / count)});
}

/* Every midpoint of a 16-bit type. Of f32, those at the two ends of each binade. */
void lbi_add_midpoints(lbi_cases *cases, lbi_question question)
{
    uint64_t binade = lbi_least_normal_of(question.to);
    for (uint64_t bits = 0; bits < lbi_infinity_of(question.to); bits++) {
        if (question.to == LBI_AS_F32 && bits % binade == BINADE_END)
            bits += binade - 2 * BINADE_END;
        add_pattern_variants(cases, lbi_midpoint_after(question, bits));
    }
}
