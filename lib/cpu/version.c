#include <string.h>
#if defined(__GLIBC__)
#include <gnu/libc-version.h>
#endif

#include <lastbit/lastbit.h>

#define TEXT(number) #number
#define DOTTED(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

const char *lb_version(void)
{
    return DOTTED(LB_VERSION_MAJOR, LB_VERSION_MINOR, LB_VERSION_PATCH);
}

#if defined(__GLIBC__)

static char provider[32] = "glibc ";

/* The library that is running, which may be newer than the one that this was built with. */
__attribute__((constructor)) static void name_provider(void)
{
    strncat(provider, gnu_get_libc_version(), sizeof provider - sizeof "glibc ");
}

#else

static const char provider[] = "the C library, of unknown version";

#endif

const char *lb_vendor_provider(void)
{
    return provider;
}
