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

/* 2^32 n / p, rounded to nearest, for an n under p. */
static unsigned share(uint64_t n, unsigned p)
{
    return (unsigned)(((n << 32) + p / 2) / p);
}

/* Every limb but the last is not negative. The offset has it count from the middle of its range,
 * which halves its error. */
static void set_shares(lbi_mm_modulus *modulus, int limbs)
{
    const uint64_t middle = 1U << (LBI_MM_LIMB_BITS - 1);
    unsigned p = modulus->value;
    uint64_t power = 1;
    uint64_t middles = 0;
    modulus->offset = (1U << 31) / p;
    for (int i = 0; i < limbs; i++, power = 2 * middle * power % p) {
        modulus->shares[i] = share(power, p);
        if (i < limbs - 1) {
            middles += middle * power;
            modulus->offset -= (unsigned)(middle * modulus->shares[i]);
        }
    }
    modulus->offset += share(middles % p, p);
}

static void set_modulus(lbi_mm_basis *basis, int index, int count)
{
    unsigned p = moduli[index];
    lbi_mm_modulus made = {.value = p, .inverse = UINT32_MAX / p + 1, .weight = {1}};
    set_shares(&made, LBI_MM_LIMBS(count));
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
    basis->moduli[index] = made;
    for (int byte = 7; byte >= 0; byte--, inverse = inverse * 256 % p)
        basis->turns[index / 4][byte] |= inverse * 256 / p << index % 4 * 8;
}

static void make_bases(void)
{
    for (int count = 1; count <= LBI_MM_MOST_MODULI; count++) {
        lbi_mm_basis *basis = &bases[count];
        for (int w = 0; w < WORDS; w++)
            basis->minus_product[w] = UINT32_MAX;
        unsigned product[WORDS] = {1};
        double room = 0.45;
        for (int i = 0; i < count; i++) {
            set_modulus(basis, i, count);
            multiply(product, moduli[i]);
            multiply(basis->minus_product, moduli[i]);
            room *= moduli[i];
        }
        for (int w = WORDS - 1; w >= 0; w--)
            basis->turn_unit = basis->turn_unit * 0x1p32 + product[w] * 0x1p-64;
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
