/* A program may ask for the pairs of two checkpoints in any order. */
#include <stdio.h>
#include <stdlib.h>

#include "device/testing.h"
#include "diff/pairing.h"

#define NAMES 500

/* A has the even numbers and B the odd ones, and both have the multiples of three. */
static bool has(int side, size_t number)
{
    return number % 2 == (size_t)side || number % 3 == 0;
}

static void any_pair_can_be_read_next(void **state)
{
    (void)state;
    lbi_listing names[2] = {{.order = lbi_stored_by_name}, {.order = lbi_stored_by_name}};
    for (int side = 0; side < 2; side++) {
        for (size_t number = NAMES; number-- > 0;) {
            char name[24];
            (void)snprintf(name, sizeof name, "t%zu", number);
            if (has(side, number))
                assert_ok(lbi_listing_add(&names[side], &(lbi_stored){.name = name, .dtype = ""}));
        }
        assert_ok(lbi_listing_sort(&names[side]));
    }
    lbi_pairing pairing = {.names = {&names[0], &names[1]}};
    assert_ok(lbi_pair_all(&pairing));
    assert_int_equal(pairing.count, NAMES);
    for (size_t turn = 0; turn < NAMES; turn++) {
        size_t number = turn * 137 % NAMES;
        lbi_pair pair;
        assert_ok(lbi_pair_at(&pairing, number, &pair));
        for (int side = 0; side < 2; side++)
            assert_int_equal(pair.stored[side] ? strtoul(pair.stored[side]->name + 1, NULL, 10)
                                               : NAMES,
                             has(side, number) ? number : NAMES);
    }
    lbi_pairing_free(&pairing);
    lbi_listing_free(&names[0]);
    lbi_listing_free(&names[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_pair_can_be_read_next)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
