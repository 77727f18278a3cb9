/* The functions of <lastbit/tensor.h> on an NVIDIA GPU. Link with -llastbit-cuda.
 *
 * Put the backend in an lb_context, with a stream. Every pointer of a call must then be that GPU's
 * memory, or managed memory. The call queues its work on the stream and does not wait for it, so a
 * CUDA graph can capture it. With a default stream it runs in the thread's current context if that
 * is the GPU's, and otherwise in the GPU's primary context, which CUDA's runtime uses too.
 *
 * A kernel is compiled with NVRTC at its first use, and kept in the folder $LASTBIT_CACHE, or else
 * in lastbit/ under $XDG_CACHE_HOME or ~/.cache. An empty $LASTBIT_CACHE keeps nothing.
 */
#ifndef LASTBIT_CUDA_BACKEND_H
#define LASTBIT_CUDA_BACKEND_H

#include <lastbit/tensor.h>

/* The backend of a GPU, numbered as CUDA numbers them. It lasts as long as the process, and threads
 * may share it. It needs sm_75 or newer, and a driver for CUDA 12 or later. */
LB_API lb_status lb_cuda_backend(int ordinal, const lb_backend **backend);

#endif
