/* The version, and the marks on public declarations. */
#ifndef LASTBIT_API_H
#define LASTBIT_API_H

#define LB_VERSION_MAJOR 0
#define LB_VERSION_MINOR 1
#define LB_VERSION_PATCH 0

#if defined(__GNUC__)
#define LB_EXPORT __attribute__((visibility("default")))
#else
#define LB_EXPORT
#endif

/* A function of its operands alone. GCC calls it without the jump through the linker's table. */
#if defined(__GNUC__) && __GNUC__ >= 6 && !defined(__clang__) && defined(__x86_64__) &&            \
    defined(__ELF__)
#define LB_CONST __attribute__((__const__, __nothrow__, __noplt__))
#elif defined(__GNUC__)
#define LB_CONST __attribute__((__const__, __nothrow__))
#else
#define LB_CONST
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
#define LB_NOEXCEPT noexcept
#else
#define LB_NOEXCEPT
#endif

#ifdef __cplusplus
#define LB_API extern "C" LB_EXPORT
#else
#define LB_API LB_EXPORT
#endif

#endif
