#if defined(__clang__)
__attribute__((visibility("default"))) const char lbi_compiler[] = __VERSION__;
#elif defined(__GNUC__)
__attribute__((visibility("default"))) const char lbi_compiler[] = "GCC " __VERSION__;
#else
__attribute__((visibility("default"))) const char lbi_compiler[] = "an unknown compiler";
#endif

/* The loop around an expression on the CPU. With `restrict` a compiler that vectorises it needs no
 * second, scalar version, whose results could differ. */
__attribute__((visibility("default"))) void lbi_map(size_t n, const void *restrict x,
                                                    const void *restrict y, const void *restrict z,
                                                    void *restrict out)
{
    (void)y;
    (void)z;
    for (size_t i = 0; i < n; i++)
        ((LBI_RESULT *)out)[i] = LBI_IMPL(((const LBI_OPERAND *)x)[i], ((const LBI_OPERAND *)y)[i],
                                          ((const LBI_OPERAND *)z)[i]);
}
