/* The commonest shape of kernel, a float4 for each thread, around each function. Compiled only. */
#include <lastbit/lastbit.h>

#define X(name) name##s.x
#define Y(name) name##s.y
#define Z(name) name##s.z
#define W(name) name##s.w
#define LOAD(name) float4 name##s = name[i]

#define DEFINE(op, n)                                                                              \
    extern "C" __global__ void stream_##op(const float4 *x, const float4 *y, float4 *out,          \
                                           const float4 *z)                                        \
    {                                                                                              \
        unsigned i = blockIdx.x * blockDim.x + threadIdx.x;                                        \
        LBI_FOR_##n(LOAD);                                                                         \
        out[i] = make_float4(lb_##op##_f32(LBI_ARGS_##n(X)), lb_##op##_f32(LBI_ARGS_##n(Y)),       \
                             lb_##op##_f32(LBI_ARGS_##n(Z)), lb_##op##_f32(LBI_ARGS_##n(W)));      \
    }
LBI_OPS(DEFINE)
