/* The committed digests against the oracle, on one block of each operation. */
#include <stdlib.h>

#include "base/embedded.h"
#include "base/workers.h"
#include "oracle/named.h"
#include "sweep/digest_files.h"

extern const lbi_text_file lbi_digest_texts[];

static lbi_question with_digests(const lb_op *op, lb_type type, uint64_t digests[LBI_BLOCKS])
{
    lbi_question question = lbi_question_of(op, type);
    if (lbi_input_bits(question) != 32)
        return (lbi_question){.function = LBI_FUNCTION_COUNT};
    assert_int_equal(lbi_digests_load(question, digests), LB_OK);
    return question;
}

typedef struct sample {
    lbi_question question;
    uint32_t block;
    uint64_t digest;
} sample;

static lb_status derive(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    sample *one = (sample *)context + job;
    one->digest -= lbi_digest_derive(one->question, one->block);
    return LB_OK;
}

static void every_file_has_the_oracles_digests(void **state)
{
    (void)state;
    sample files[4 * LBI_FUNCTION_COUNT];
    size_t count = 0;
    for (size_t i = 0; any_op_at(i); i++) {
        for (lb_type type = LB_F32; type < LB_F64; type++) {
            uint64_t digests[LBI_BLOCKS];
            if (!lb_op_function_name(any_op_at(i), type, LB_EXACT))
                continue;
            lbi_question question = with_digests(any_op_at(i), type, digests);
            /* x is from 1/2 to 2, where no function is trivial. */
            uint32_t block = type == LB_F16 ? 0x3b : 0x3f;
            if (question.function != LBI_FUNCTION_COUNT)
                files[count++] = (sample){question, block, digests[block]};
        }
    }
    assert_int_equal(lbi_work_run(&(lbi_work){.jobs = count, .run = derive, .context = files}),
                     LB_OK);
    for (size_t i = 0; i < count; i++)
        if (files[i].digest)
            fail_msg("%s in type %d differs", lbi_name_of(files[i].question.function),
                     (int)files[i].question.from);
    assert_null(lbi_digest_texts[count].name);
}

static void printing_gives_the_committed_file(void **state)
{
    (void)state;
    uint64_t digests[LBI_BLOCKS];
    assert_int_equal(lbi_digests_load(question_named("tan", LBI_AS_F32), digests), LB_OK);
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);
    assert_non_null(file);
    lbi_digests_print(file, question_named("tan", LBI_AS_F32), digests);
    assert_int_equal(fclose(file), 0);
    assert_string_equal(text, lbi_embedded_text(lbi_digest_texts, "tan_f32"));
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_has_the_oracles_digests),
        cmocka_unit_test(printing_gives_the_committed_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
