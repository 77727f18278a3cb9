/* What a user's header gets for <stdint.h> on a device. */
#ifndef LBI_DEVICE_INTEGERS_INC
#define LBI_DEVICE_INTEGERS_INC

#include "base/dialect.h"

typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t;
typedef int int32_t;
#ifdef __OPENCL_VERSION__
typedef long int64_t;
#elif defined(__CUDACC_RTC__) && !defined(INT64_MAX)
typedef long long int64_t;
#endif

#endif
