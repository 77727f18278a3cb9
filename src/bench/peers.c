#include "bench/peers.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include <lastbit/types.h>

#include "base/catalog.h"
#include "bench/report.h"

/* `attributes` enable the registers in which the ABI passes a vector of `type`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of declarations. */
#define DEFINE_LOOP(attributes, name, type, lanes)                                                 \
    attributes static void name(lbi_any_function function, int arity, size_t n,                    \
                                const void *const *operands, void *out)                            \
    {                                                                                              \
        const type *xs = operands[0], *ys = operands[1], *zs = operands[2];                        \
        type *outs = out;                                                                          \
        if (arity == 1)                                                                            \
            for (size_t i = 0; i < n / (lanes); i++)                                               \
                outs[i] = ((type(*)(type))function)(xs[i]);                                        \
        else if (arity == 2)                                                                       \
            for (size_t i = 0; i < n / (lanes); i++)                                               \
                outs[i] = ((type(*)(type, type))function)(xs[i], ys[i]);                           \
        else                                                                                       \
            for (size_t i = 0; i < n / (lanes); i++)                                               \
                outs[i] = ((type(*)(type, type, type))function)(xs[i], ys[i], zs[i]);              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#define VECTOR(lanes) __attribute__((vector_size((lanes) * sizeof(float)), may_alias))

DEFINE_LOOP(, f32_loop, float, 1)
DEFINE_LOOP(, f16_loop, lb_f16, 1)
DEFINE_LOOP(, bf16_loop, lb_bf16, 1)
#if defined(__x86_64__)
typedef float floats8 VECTOR(8);
typedef float floats16 VECTOR(16);
DEFINE_LOOP(__attribute__((target("avx2"))), avx2_loop, floats8, 8)
DEFINE_LOOP(__attribute__((target("avx512f"))), avx512_loop, floats16, 16)
#elif defined(__aarch64__)
typedef float floats4 VECTOR(4);
DEFINE_LOOP(, neon_loop, floats4, 4)
#endif

lbi_peer_loop lbi_scalar_loop(lb_type type)
{
    if (type == LB_F32)
        return f32_loop;
    return type == LB_F16 ? f16_loop : bf16_loop;
}

typedef struct lbi_peer_width {
    const char *path;
    lbi_peer_loop loop;
    const char *lanes, *extension; /* in SLEEF's names, as in Sleef_expf8_u10avx2 */
    const char *libmvec;           /* starts its names, as in _ZGVdN8v_expf */
} width;

/* The last serves every other path. */
static const width widths[] = {
#if defined(__x86_64__)
    {"avx512", avx512_loop, "16", "avx512f", "_ZGVeN16"},
    {"avx2", avx2_loop, "8", "avx2", "_ZGVdN8"},
#elif defined(__aarch64__)
    {"neon", neon_loop, "4", "advsimd", "_ZGVnN4"},
#endif
    {NULL, f32_loop, "", "", NULL},
};

static void *open_library(const char *file, const char *advice, lb_bench_report *report)
{
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        lbi_bench_note(report, "%s was not found, so it is left out; %s", file, advice);
    return library;
}

void lbi_peers_open(lbi_peer peers[LBI_PEER_COUNT], const char *path, lb_bench_report *report)
{
    const width *chosen = widths;
    while (chosen->path && strcmp(chosen->path, path) != 0)
        chosen++;

    void *sleef = open_library("libsleef.so.3", "install SLEEF (libsleef-dev)", report);
    void *libm = open_library("libm.so.6", "it comes with glibc", report);
    void *libmvec = NULL;
    if (chosen->libmvec)
        libmvec = open_library("libmvec.so.1", "it comes with glibc", report);
    else
        lbi_bench_note(report, "the %s path is compared with scalar functions, which libmvec lacks",
                       path);

    peers[0] = (lbi_peer){LBI_PEER_SLEEF, "sleef", sleef, chosen, chosen->loop};
    peers[1] = (lbi_peer){LBI_PEER_LIBMVEC, "libmvec", libmvec, chosen, chosen->loop};
    peers[2] = (lbi_peer){LBI_PEER_LIBM, "libm", libm, chosen, f32_loop};
}

void lbi_peers_close(lbi_peer peers[LBI_PEER_COUNT])
{
    for (size_t i = 0; i < LBI_PEER_COUNT; i++)
        if (peers[i].library)
            dlclose(peers[i].library);
}

/* A name alone would mislead: modf is not mod for floats. */
static bool is_in_c(const lb_op *op)
{
    size_t length = strlen(op->name);
    return !op->converts && strncmp(op->native_c, op->name, length) == 0 &&
           strncmp(op->native_c + length, "f(", 2) == 0;
}

/* Its functions with no bound in their names are exact. */
static lbi_any_function sleefs(const lbi_peer *peer, const lb_op *op, lb_bench_report *report)
{
    static const char *const bounds[] = {"u10", "", "u05", "u15"};
    for (size_t i = 0; i < sizeof bounds / sizeof *bounds; i++) {
        const width *form = peer->width;
        char symbol[64];
        (void)snprintf(symbol, sizeof symbol, "Sleef_%sf%s%s%s%s", op->name, form->lanes,
                       *bounds[i] || *form->extension ? "_" : "", bounds[i], form->extension);
        lbi_any_function function = lbi_library_function(peer->library, symbol);
        if (function && i)
            lbi_bench_note(report, "sleef has no u10 %s, so its figure is that of %s", op->name,
                           symbol);
        if (function)
            return function;
    }
    return NULL;
}

static lbi_any_function glibcs(const lbi_peer *peer, const lb_op *op)
{
    char symbol[64];
    if (peer->kind == LBI_PEER_LIBMVEC)
        (void)snprintf(symbol, sizeof symbol, "%s%.*s_%sf", peer->width->libmvec, op->arity, "vvv",
                       op->name);
    else
        (void)snprintf(symbol, sizeof symbol, "%sf", op->name);
    return lbi_library_function(peer->library, symbol);
}

lbi_any_function lbi_peer_function(const lbi_peer *peer, const lb_op *op, lb_bench_report *report)
{
    if (!peer->library || !is_in_c(op))
        return NULL;
    lbi_any_function function =
        peer->kind == LBI_PEER_SLEEF ? sleefs(peer, op, report) : glibcs(peer, op);
    if (!function && op->transcendental)
        lbi_bench_note(report, "this version of %s lacks %s", peer->name, op->name);
    return function;
}
