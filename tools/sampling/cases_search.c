/* Finding doubles whose results lie near a tie, for any function, by moving x alone.
 *
 * A result's phase is its fraction of a ULP, in 64 bits; a tie has 2^63. From one x to the next the
 * phase moves by a step that changes very slowly. Where the step is small, Newton's method inverts
 * the function at a tie. Elsewhere a scan extrapolates the phase until it meets one.
 */
#include "oracle/formulas.h"
#include "oracle/oracle.h"
#include "sampling/cases.h"

#define PHASE_BITS 128
#define TIE (UINT64_C(1) << 63)
/* Three rounded phases predict this many more within 2^-26 ULP. */
#define WINDOW (1U << 18)
#define NEWTON_STEPS 8
/* In a phase's units: 2^-8 ULP. */
#define LARGEST_SMALL_STEP 0x1p56

/* Zero, which is far from a tie, for a result that is not a finite number. */
static uint64_t phase_at(lbi_question question, lbi_operands operands, uint64_t offset)
{
    MPFR_DECL_INIT(value, PHASE_BITS);
    operands.x += offset;
    lbi_oracle_exact(question, operands, value);
    if (!mpfr_regular_p(value) || mpfr_get_exp(value) > 1024)
        return 0;
    mpfr_exp_t ulp = mpfr_get_exp(value) - 53;
    mpfr_abs(value, value, MPFR_RNDN);
    mpfr_mul_2si(value, value, ulp < -1074 ? 1074 : -ulp, MPFR_RNDN);
    mpfr_frac(value, value, MPFR_RNDN);
    mpfr_mul_2si(value, value, 64, MPFR_RNDN);
    return mpfr_get_uj(value, MPFR_RNDZ);
}

static double as_signed(uint64_t phase)
{
    return phase < TIE ? (double)phase : -(double)-phase;
}

bool lbi_solve_for_tie(lbi_question question, lbi_operands *operands)
{
    for (int i = 0; i < NEWTON_STEPS; i++) {
        uint64_t phase = phase_at(question, *operands, 0);
        double step = as_signed(phase_at(question, *operands, 1) - phase);
        if (step == 0 || fabs(step) > LARGEST_SMALL_STEP)
            return false;
        double steps = rint(as_signed(TIE - phase) / step);
        if (steps == 0)
            return true;
        operands->x += (uint64_t)(int64_t)lbi_tamed(steps, 0x1p51);
    }
    return false;
}

/* The offset of the first phase that is predicted within `reach` of a tie, or WINDOW. */
static uint32_t scan(const uint64_t first[3], uint64_t reach)
{
    uint64_t shifted = first[0] - TIE + reach;
    uint64_t step = first[1] - first[0];
    const uint64_t bend = first[2] - first[1] - step;
    uint32_t offset = 0;
    for (; offset < WINDOW && shifted >= 2 * reach; offset++) {
        shifted += step;
        step += bend;
    }
    return offset;
}

bool lbi_scan_for_tie(lbi_question question, lbi_operands *operands, int closeness)
{
    const uint64_t reach = UINT64_C(1) << (64 - closeness);
    const uint64_t first[] = {phase_at(question, *operands, 0), phase_at(question, *operands, 1),
                              phase_at(question, *operands, 2)};
    if (!first[0] && !first[1])
        return false;
    uint32_t offset = scan(first, reach);
    operands->x += offset;
    return offset < WINDOW && phase_at(question, *operands, 0) - TIE + reach < 2 * reach;
}
