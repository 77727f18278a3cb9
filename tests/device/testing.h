/* cmocka, and what the tests of kernels share. */
#ifndef LBI_TESTS_DEVICE_TESTING_H
#define LBI_TESTS_DEVICE_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include <lastbit/tools.h>

#define SKIPPED 77

/* scripts/totals takes the last line that a skipped test printed for its reason. */
#define skip_because(reason)                                                                       \
    do {                                                                                           \
        print_message("%s\n", reason);                                                             \
        skip();                                                                                    \
    } while (0)

#define assert_ok(call)                                                                            \
    do {                                                                                           \
        if ((call) != LB_OK)                                                                       \
            fail_msg("%s", lb_last_error());                                                       \
    } while (0)

#define assert_refused(call, status, words)                                                        \
    do {                                                                                           \
        assert_int_equal(call, status);                                                            \
        if (!strstr(lb_last_error(), words))                                                       \
            fail_msg("'%s' is not in: %s", words, lb_last_error());                                \
    } while (0)

static inline lb_kernel_options choose(const char *op, const char *impl, const char *flags)
{
    lb_kernel_options options = {.size = sizeof options, .impl = impl, .flags = flags};
    assert_ok(lb_op_find(op, &options.op));
    return options;
}

static inline lb_status try_kernel(lb_device *device, const char *op, const char *impl,
                                   const char *flags, lb_kernel **kernel)
{
    lb_kernel_options options = choose(op, impl, flags);
    return lb_kernel_create(device, &options, kernel);
}

#endif
