/* Replacing a file where unnamed files cannot be used, so that the draft needs a name. */
#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmocka.h>

#include "tensor/replace.h"

/* The linker sends calls of access() here. This machine has no /proc, and its user may not write
 * to a file called "locked". */
int access_on_our_machine(const char *path, int mode) __asm__("__wrap_access");
int access_on_our_machine(const char *path, int mode)
{
    (void)mode;
    errno = EACCES;
    return strncmp(path, "/proc/", 6) == 0 || strcmp(path, "locked") == 0 ? -1 : 0;
}

static off_t size_of(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : -1;
}

static void begin(lbi_replacement *out, const char *path, const char *contents)
{
    assert_int_equal(lbi_replace_begin(out, path, strlen(contents)), LB_OK);
    assert_int_equal(write(out->file, contents, strlen(contents)), strlen(contents));
    assert_int_equal(size_of(out->draft), strlen(contents));
}

static void commit(lbi_replacement *out)
{
    assert_int_equal(lbi_replace_flush(out), LB_OK);
    assert_int_equal(lbi_replace_commit(out), LB_OK);
    lbi_replace_end(out);
}

static void only_a_committed_draft_remains(void **state)
{
    (void)state;
    char folder[] = "/tmp/lastbit-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder), 0);

    lbi_replacement kept, dropped;
    begin(&kept, "locked", "{  }");
    begin(&dropped, "locked", "{\"other\": 1}");
    assert_int_equal(size_of("locked"), -1);
    commit(&kept);
    lbi_replace_end(&dropped);
    assert_int_equal(size_of("locked"), 4);

    assert_int_equal(lbi_replace_begin(&dropped, "locked", 1), LB_ERROR_FILE);
    assert_non_null(strstr(lb_last_error(), "Permission denied"));
    lbi_replace_end(&dropped);

    assert_int_equal(unlink("locked"), 0);
    assert_int_equal(rmdir(folder), 0); /* so no draft was left in it */
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_committed_draft_remains)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
