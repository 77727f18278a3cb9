/* What vendor mode asks of a program. */
#ifndef LBI_DEVICE_VENDOR_H
#define LBI_DEVICE_VENDOR_H

#include <stdio.h>

#include "device/device.h"

/* For the vendor functions that the implementations call: on CUDA, writes their code, to follow
 * lastbit.h; on OpenCL, refuses flags that would change them. */
lb_status lbi_vendor_prepare(FILE *out, const lb_device *device, const lb_kernel_options *options,
                             size_t count);

#endif
