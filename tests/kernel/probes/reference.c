/* A probe of the oracle, and of the checker's inputs, for the operation that the request names.
 *
 *   rounded   x, y -> the right bits
 *   exact     x, y -> high, low, exponent: the size is (high, low) * 2^(exponent - 128), with the
 *             top bit set, and the lowest too if inexact. Zeros for 0, infinities and NaN.
 *   case      index -> x, y of an edge or constructed case, and how many there are
 *   sample    index -> x, y of a random input
 */
#include "check/cases.h"
#include "oracle/answer.h"
#include "serve.h"

#define SEED 2

static row exact_row(const lb_op *op, uint32_t x, uint32_t y)
{
    row out = {{0}};
    MPFR_DECL_INIT(value, 128);
    int inexact = lbi_oracle_exact_f32(op, x, y, value) != 0;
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

static void give_cases(const lb_op *op, row *rows, size_t count)
{
    lbi_cases cases = lbi_cases_make(lbi_question_of(op, LB_F32), SEED);
    if (cases.out_of_memory)
        give_up("out of memory");
    for (size_t i = 0; i < count; i++) {
        lbi_operands pair = cases.at[rows[i].word[0] % cases.count];
        rows[i] = (row){{pair.x, pair.y, cases.count}};
    }
    free(cases.at);
}

static void answer(const request *asked, row *rows)
{
    const lb_op *op = NULL;
    if (lb_op_find(asked->name, &op) != LB_OK)
        give_up(lb_last_error());
    if (strcmp(asked->how, "case") == 0) {
        give_cases(op, rows, asked->count);
        return;
    }
    lbi_question question = lbi_question_of(op, LB_F32);
    for (row *at = rows; at < rows + asked->count; at++) {
        uint32_t x = (uint32_t)at->word[0];
        uint32_t y = (uint32_t)at->word[1];
        if (strcmp(asked->how, "sample") == 0) {
            lbi_operands pair = lbi_sample(question, SEED, x);
            *at = (row){{pair.x, pair.y}};
        } else if (strcmp(asked->how, "exact") == 0) {
            *at = exact_row(op, x, y);
        } else {
            at->word[0] = lbi_answer(question, (lbi_operands){x, y, 0});
        }
    }
}

int main(void)
{
    return serve();
}
