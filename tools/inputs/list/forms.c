/* The forms of text that a list's reader tells apart, as regular expressions that ignore case. */
#include <pthread.h>
#include <regex.h>

#include "inputs/list/list.h"

#define MEMBER(names) "^-?([a-z_]+\\.)*(" names ")$"
/* As 1,234.5 is for a comma and a point. */
#define GROUPS(mark, point) "^[-+]?[1-9][0-9]{0,2}(" mark "[0-9]{3})+(" point "[0-9]*)?$"

static const char *const patterns[LBI_FORM_COUNT] = {
    [LBI_FORM_F32_NAME] = MEMBER("float32"),
    [LBI_FORM_F16_NAME] = MEMBER("float16|half"),
    [LBI_FORM_BF16_NAME] = MEMBER("bfloat16"),
    [LBI_FORM_CALL] = MEMBER("array|asarray|tensor|list|tuple|fromhex|float(16|32|64)?|bfloat16"),
    [LBI_FORM_KEYWORD] = "^(dtype|device|requires_grad|grad_fn)$",
    /* "x =" or "float x[] =", before a bracket, a call or the line's end. */
    [LBI_FORM_ASSIGNMENT] = "^[^-+.0-9[({][^=,;(]*=[ \t]*([a-z0-9_.]*[[({]|$)",
    [LBI_FORM_SHEET_ERROR] = "^#(N/?A([^a-z]|$)|(DIV/0|NUM|VALUE|REF|NULL|ERROR)!|NAME\\?)",
    [LBI_FORM_DECIMAL_COMMA] = "^[-+]?[0-9]+,[0-9]+(e[-+]?[0-9]*)?$",
    [LBI_FORM_COMMA_GROUPS] = GROUPS(",", "\\."),
    [LBI_FORM_POINT_GROUPS] = GROUPS("\\.", ","),
    [LBI_FORM_SPACE_GROUPS] = GROUPS(" ", "\\."),
    [LBI_FORM_OPERAND] = "^[xyz]$",
    /* What starts with no letter, or holds code or a number: a mistyped value is never a name. */
    [LBI_FORM_NO_NAME] = "^[^a-z_\x80-\xe1\xe3-\xff]|=|[. ][0-9]|[[({]([-+.0-9[({'\"]|$)",
    /* Bits without their prefix, as c0490fdb, and constants, as HUGE_VAL, f32::MAX or Math.PI. */
    [LBI_FORM_CONSTANT] =
        "^([a-fx][0-9a-f]{3,}|\xcf\x80|e|tau|n/?a|null|none|nil|true|false)$|"
        "^(flt_|dbl_|m_(e$|ln|log|sqrt|2_)|(np|numpy|math|torch)\\.|bits:)|"
        "(^|[^a-z])(huge|inff?|infinity|[qs]?nanf?|(real|float)?(max|min)|maxfloat|pi|eps|epsilon|"
        "tiny|consts|limits)([^a-z]|$)"};

static regex_t forms[LBI_FORM_COUNT];
static bool failed;

static void compile_all(void)
{
    for (int i = 0; i < LBI_FORM_COUNT; i++)
        failed |= regcomp(&forms[i], patterns[i], REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0;
}

lb_status lbi_forms_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compile_all);
    return failed ? lbi_out_of_memory() : LB_OK;
}

bool lbi_field_is(lbi_field field, lbi_form form)
{
    regmatch_t whole = {0, (regoff_t)field.length};
    return regexec(&forms[form], field.text, 1, &whole, REG_STARTEND) == 0;
}
