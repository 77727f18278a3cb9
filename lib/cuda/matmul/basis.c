/* The moduli of the estimate in integers, and the constants that reduce to them and back. */
#include <pthread.h>

#include "cuda/matmul/product.h"

#define WORDS 5

/* Going down from 256, each number that shares no factor with an earlier one. */
static const unsigned moduli[LBI_MM_MOST_MODULI] = {256, 255, 253, 251, 247, 241, 239,
                                                    233, 229, 227, 223, 217, 211, 199,
                                                    197, 193, 191, 181, 179, 173};

static lbi_mm_basis bases[LBI_MM_MOST_MODULI + 1];

/* The product wraps around. */
static void multiply(unsigned *words, unsigned factor)
{
    uint64_t carry = 0;
    for (int w = 0; w < WORDS; w++) {
        carry += (uint64_t)words[w] * factor;
        words[w] = (unsigned)carry;
        carry >>= 32;
    }
}

static lbi_mm_modulus modulus_of(int index, int count)
{
    unsigned p = moduli[index];
    lbi_mm_modulus made = {.value = p, .inverse = UINT32_MAX / p + 1, .weight = {1}};
    unsigned power = 1;
    for (int byte = 0; byte < 4 * ((count + 7) / 8); byte++) {
        made.powers[byte / 4] |= power << byte % 4 * 8;
        made.offset = p - 128 * power % p;
        power = power * 256 % p;
    }
    unsigned others = 1;
    for (int i = 0; i < count; i++)
        if (i != index) {
            multiply(made.weight, moduli[i]);
            others = others * moduli[i] % p;
        }
    unsigned inverse = 1;
    while (inverse * others % p != 1)
        inverse++;
    multiply(made.weight, inverse);
    made.fraction = (inverse << LBI_MM_FRACTION_BITS) / p;
    return made;
}

static void make_bases(void)
{
    for (int count = 1; count <= LBI_MM_MOST_MODULI; count++) {
        lbi_mm_basis *basis = &bases[count];
        for (int w = 0; w < WORDS; w++)
            basis->minus_product[w] = UINT32_MAX;
        double room = 0.45;
        for (int i = 0; i < count; i++) {
            basis->moduli[i] = modulus_of(i, count);
            multiply(basis->minus_product, moduli[i]);
            room *= moduli[i];
        }
        /* The product of two norms stays under 0.45 P. */
        while (room >= 4) {
            room /= 4;
            basis->norm_bits++;
        }
    }
}

const lbi_mm_basis *lbi_mm_basis_of(int count)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_bases);
    return &bases[count];
}
