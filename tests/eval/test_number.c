/* Numbers read back from their text, whatever the caller's locale and rounding mode. */
#include <fenv.h>
#include <locale.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <lastbit/tools.h>

static void assert_reads_back(uint32_t bits, lb_notation notation)
{
    char text[LB_NUMBER_TEXT_SIZE];
    uint64_t read = 0;
    assert_int_equal(lb_number_format(LB_F32, bits, notation, text), LB_OK);
    assert_int_equal(lb_number_parse(LB_F32, text, &read), LB_OK);
    assert_int_equal(read, bits);
}

static void every_binade_reads_back(void **state)
{
    (void)state;
    for (uint32_t bits = 0; bits <= 0x7f800000; bits += bits & 1 ? 0x1001 : 0x7ffff) {
        assert_reads_back(bits, LB_NOTATION_DECIMAL);
        assert_reads_back(bits | 0x80000000, LB_NOTATION_HEX);
    }
}

static void assert_seven_tenths(void)
{
    char text[LB_NUMBER_TEXT_SIZE];
    uint64_t bits = 0;
    assert_int_equal(lb_number_parse(LB_F32, "0.7", &bits), LB_OK);
    assert_int_equal(bits, 0x3f333333);
    assert_int_equal(lb_number_format(LB_F32, bits, LB_NOTATION_DECIMAL, text), LB_OK);
    assert_string_equal(text, "0.7");
}

static void the_rounding_mode_is_ignored_and_kept(void **state)
{
    (void)state;
    fesetround(FE_UPWARD);
    assert_seven_tenths();
    assert_int_equal(fegetround(), FE_UPWARD);
    fesetround(FE_TONEAREST);
}

static void the_locale_is_ignored_and_kept(void **state)
{
    (void)state;
    if (!setlocale(LC_NUMERIC, "de_DE")) {
        print_message("needs the locale de_DE\n");
        skip();
    }
    assert_seven_tenths();
    assert_string_equal(localeconv()->decimal_point, ",");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_binade_reads_back),
        cmocka_unit_test(the_rounding_mode_is_ignored_and_kept),
        cmocka_unit_test(the_locale_is_ignored_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
