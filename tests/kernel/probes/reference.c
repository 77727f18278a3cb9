/* A probe of the oracle, and of the checker's inputs. The request names the operation, and its
 * `modes` is the operands' lb_type.
 *
 *   rounded   x, y, z -> the right bits
 *   exact     x, y, z -> high, low, exponent: the size is (high, low) * 2^(exponent - 128), with
 *             the top bit set, and the lowest too if inexact. Zeros for 0, infinities and NaN.
 *   count     -> how many edges and constructed cases there are
 *   case      index -> x, y, z of one of them
 *   sample    index -> x, y, z of a random input
 */
#include "oracle/answer.h"
#include "sampling/cases.h"
#include "sampling/samples.h"
#include "serve.h"

#define SEED 2

static row exact_row(lbi_question question, lbi_operands operands)
{
    row out = {{0}};
    MPFR_DECL_INIT(value, 128);
    int inexact = lbi_oracle_exact(question, operands, value) != 0;
    if (mpfr_regular_p(value)) {
        mpz_t digits;
        mpz_init(digits);
        out.word[2] = (uint64_t)(mpfr_get_z_2exp(digits, value) + 128);
        mpz_export(out.word, NULL, 1, sizeof *out.word, 0, 0, digits);
        out.word[1] |= (uint64_t)inexact;
        mpz_clear(digits);
    }
    return out;
}

static row row_of(lbi_operands operands)
{
    return (row){{operands.x, operands.y, operands.z}};
}

/* The list is kept from `count` for the requests for a `case` that follow. */
static void give_cases(lbi_question question, const request *asked, row *rows)
{
    static lbi_cases cases;
    if (strcmp(asked->how, "count") == 0) {
        free(cases.at);
        cases = lbi_cases_make(question, SEED);
        if (cases.out_of_memory)
            give_up("out of memory");
        rows[0].word[0] = cases.count;
        return;
    }
    if (!cases.count)
        give_up("ask for the count of cases first");
    for (size_t i = 0; i < asked->count; i++)
        rows[i] = row_of(cases.at[rows[i].word[0] % cases.count]);
}

static void answer(const request *asked, row *rows)
{
    const lb_op *op = NULL;
    if (lb_op_find(asked->name, &op) != LB_OK)
        give_up(lb_last_error());
    lbi_question question = lbi_question_of(op, (lb_type)asked->modes);
    if (strcmp(asked->how, "count") == 0 || strcmp(asked->how, "case") == 0) {
        give_cases(question, asked, rows);
        return;
    }
    for (row *at = rows; at < rows + asked->count; at++) {
        lbi_operands operands = {at->word[0], at->word[1], at->word[2]};
        if (strcmp(asked->how, "sample") == 0)
            *at = row_of(lbi_sample(question, SEED, operands.x));
        else if (strcmp(asked->how, "exact") == 0)
            *at = exact_row(question, operands);
        else
            at->word[0] = lbi_answer(question, operands);
    }
}

int main(void)
{
    return serve();
}
