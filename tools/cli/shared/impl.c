#include "shared/impl.h"

#include <string.h>

#include "shared/output.h"

const char *cli_timeout;

bool cli_impl_is_single(const lb_kernel_options *code)
{
    return code->library || (code->impl && strcmp(code->impl, "native") != 0);
}

cli_exit cli_impl_vet_includes(const lb_kernel_options *code)
{
    if (code->includes && !code->impl && !code->library)
        return cli_fail("--include alone would run lastbit; call your function with --impl, as in "
                        "--impl 'my_exp(x)'");
    return CLI_FINE;
}
