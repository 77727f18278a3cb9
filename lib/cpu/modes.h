/* Puts the thread's floating-point modes to their defaults around a kernel, and back: round to
 * nearest, subnormals kept, no traps. Writing the control register is slow, so a thread that has
 * the defaults only reads it. Kernels are called through pointers, so no arithmetic moves out. */
#ifndef LBI_CPU_MODES_H
#define LBI_CPU_MODES_H

#include <stdint.h>

#if defined(__x86_64__) || defined(__aarch64__)

#if defined(__x86_64__)

typedef uint32_t lbi_modes;
#define LBI_DEFAULT_MODES 0x1f80U
#define LBI_STICKY_FLAGS 0x3fU

static inline lbi_modes lbi_read_modes(void)
{
    lbi_modes modes;
    __asm__ volatile("stmxcsr %0" : "=m"(modes));
    return modes;
}

static inline void lbi_write_modes(lbi_modes modes)
{
    __asm__ volatile("ldmxcsr %0" : : "m"(modes) : "memory");
}

#else

typedef uint64_t lbi_modes;
#define LBI_DEFAULT_MODES 0U
#define LBI_STICKY_FLAGS 0U

static inline lbi_modes lbi_read_modes(void)
{
    lbi_modes modes;
    __asm__ volatile("mrs %0, fpcr" : "=r"(modes));
    return modes;
}

static inline void lbi_write_modes(lbi_modes modes)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(modes) : "memory");
}

#endif

static inline int lbi_modes_differ(lbi_modes modes)
{
    return (modes & ~(lbi_modes)LBI_STICKY_FLAGS) != LBI_DEFAULT_MODES;
}

static inline lbi_modes lbi_enter_default_modes(void)
{
    lbi_modes callers = lbi_read_modes();
    if (lbi_modes_differ(callers))
        lbi_write_modes(LBI_DEFAULT_MODES | (callers & LBI_STICKY_FLAGS));
    return callers;
}

static inline void lbi_restore_modes(lbi_modes callers)
{
    if (lbi_modes_differ(callers))
        lbi_write_modes(callers);
}

#else

#include <fenv.h>

typedef fenv_t lbi_modes;

static inline lbi_modes lbi_enter_default_modes(void)
{
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    return callers;
}

static inline void lbi_restore_modes(lbi_modes callers)
{
    fesetenv(&callers);
}

#endif

#endif
