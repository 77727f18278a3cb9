/* The commonest shape of kernel, a float4 for each thread, around each function. Compiled only. */
#include <lastbit/lastbit.h>

#define X(name) name##s.x
#define Y(name) name##s.y
#define Z(name) name##s.z
#define W(name) name##s.w
#define LOAD(name) float4 name##s = name[i]

#if defined(TOGETHER)
#define WHOLE(name) name##s
#define RESULTS(op, n) op(LBI_ARGS_##n(WHOLE))
#else
#define RESULTS(op, n)                                                                             \
    make_float4(op(LBI_ARGS_##n(X)), op(LBI_ARGS_##n(Y)), op(LBI_ARGS_##n(Z)), op(LBI_ARGS_##n(W)))
#endif

#define DEFINE(op, n)                                                                              \
    extern "C" __global__ void stream_##op(const float4 *x, const float4 *y, float4 *out,          \
                                           const float4 *z)                                        \
    {                                                                                              \
        unsigned i = blockIdx.x * blockDim.x + threadIdx.x;                                        \
        LBI_FOR_##n(LOAD);                                                                         \
        out[i] = RESULTS(lb_##op##_f32, n);                                                        \
    }
LBI_OPS(DEFINE)
