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

#define VECTOR(bytes) __attribute__((vector_size(bytes), may_alias))

DEFINE_LOOP(, f32_loop, float, 1)
DEFINE_LOOP(, f64_loop, double, 1)
DEFINE_LOOP(, f16_loop, lb_f16, 1)
DEFINE_LOOP(, bf16_loop, lb_bf16, 1)
#if defined(__x86_64__)
typedef float floats8 VECTOR(32);
typedef float floats16 VECTOR(64);
typedef double doubles4 VECTOR(32);
typedef double doubles8 VECTOR(64);
DEFINE_LOOP(__attribute__((target("avx2"))), avx2_loop, floats8, 8)
DEFINE_LOOP(__attribute__((target("avx512f"))), avx512_loop, floats16, 16)
DEFINE_LOOP(__attribute__((target("avx2"))), avx2_f64_loop, doubles4, 4)
DEFINE_LOOP(__attribute__((target("avx512f"))), avx512_f64_loop, doubles8, 8)
#elif defined(__aarch64__)
typedef float floats4 VECTOR(16);
typedef double doubles2 VECTOR(16);
DEFINE_LOOP(, neon_f64_loop, doubles2, 2)
DEFINE_LOOP(, neon_loop, floats4, 4)
#endif

lbi_peer_loop lbi_scalar_loop(lb_type type)
{
    static const lbi_peer_loop loops[] = {
        [LB_F32] = f32_loop, [LB_F16] = f16_loop, [LB_BF16] = bf16_loop, [LB_F64] = f64_loop};
    return loops[type];
}

typedef struct lbi_peer_width {
    const char *path;
    lbi_peer_loop loop;
    const char *lanes, *extension; /* in SLEEF's names, as in Sleef_expf8_u10avx2 */
    const char *libmvec;           /* starts its names, as in _ZGVdN8v_expf */
    const char *intel;             /* ends its names, as in __svml_expf8_cr_l9 */
} width;

/* The last serves every other path. */
static const width f32_widths[] = {
#if defined(__x86_64__)
    {"avx512", avx512_loop, "f16", "avx512f", "_ZGVeN16", "f16_cr_z0"},
    {"avx2", avx2_loop, "f8", "avx2", "_ZGVdN8", "f8_cr_l9"},
#elif defined(__aarch64__)
    {"neon", neon_loop, "f4", "advsimd", "_ZGVnN4", NULL},
#endif
    {NULL, f32_loop, "f", "", NULL, NULL},
};

static const width f64_widths[] = {
#if defined(__x86_64__)
    {"avx512", avx512_f64_loop, "d8", "avx512f", "_ZGVeN8", "8_cr_z0"},
    {"avx2", avx2_f64_loop, "d4", "avx2", "_ZGVdN4", "4_cr_l9"},
#elif defined(__aarch64__)
    {"neon", neon_f64_loop, "d2", "advsimd", "_ZGVnN2", NULL},
#endif
    {NULL, f64_loop, "", "", NULL, NULL},
};

static void *open_library(const char *file, const char *advice, lb_bench_report *report)
{
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        lbi_bench_note(report, "%s was not found, so it is left out; %s", file, advice);
    return library;
}

void lbi_peers_open(lbi_peer peers[LBI_PEER_COUNT], const char *path, bool doubles,
                    lb_bench_report *report)
{
    const width *chosen = doubles ? f64_widths : f32_widths;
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
    void *intel = NULL;
    if (chosen->intel)
        intel = open_library("libsvml.so",
                             "put the libraries of PyPI's intel-cmplr-lib-rt on LD_LIBRARY_PATH",
                             report);

    peers[0] = (lbi_peer){LBI_PEER_SLEEF, "sleef", sleef, chosen, chosen->loop, doubles};
    peers[1] = (lbi_peer){LBI_PEER_LIBMVEC, "libmvec", libmvec, chosen, chosen->loop, doubles};
    peers[2] = (lbi_peer){LBI_PEER_INTEL, "intel", intel, chosen, chosen->loop, doubles};
    peers[3] =
        (lbi_peer){LBI_PEER_LIBM, "libm", libm, chosen, doubles ? f64_loop : f32_loop, doubles};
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
        (void)snprintf(symbol, sizeof symbol, "Sleef_%s%s%s%s%s", op->name, form->lanes,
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
    const char *suffix = peer->doubles ? "" : "f";
    char symbol[64];
    if (peer->kind == LBI_PEER_LIBMVEC)
        (void)snprintf(symbol, sizeof symbol, "%s%.*s_%s%s", peer->width->libmvec, op->arity, "vvv",
                       op->name, suffix);
    else
        (void)snprintf(symbol, sizeof symbol, "%s%s", op->name, suffix);
    return lbi_library_function(peer->library, symbol);
}

/* Only its correctly rounded functions, which are few, so that a lack is not noted. */
static lbi_any_function intels(const lbi_peer *peer, const lb_op *op)
{
    char symbol[64];
    (void)snprintf(symbol, sizeof symbol, "__svml_%s%s",
                   strcmp(op->name, "rsqrt") == 0 ? "invsqrt" : op->name, peer->width->intel);
    return lbi_library_function(peer->library, symbol);
}

lbi_any_function lbi_peer_function(const lbi_peer *peer, const lb_op *op, lb_bench_report *report)
{
    if (peer->library && peer->kind == LBI_PEER_INTEL)
        return intels(peer, op);
    if (!peer->library || !is_in_c(op))
        return NULL;
    lbi_any_function function =
        peer->kind == LBI_PEER_SLEEF ? sleefs(peer, op, report) : glibcs(peer, op);
    if (!function && op->transcendental)
        lbi_bench_note(report, "this version of %s lacks %s", peer->name, op->name);
    return function;
}
