/* The filter for many inputs at once, on the host. */
#ifndef LBI_ORACLE_CHUNK_H
#define LBI_ORACLE_CHUNK_H

#include "oracle/question.h"

/* These loops need 64-bit comparisons and 32-bit products, at which plain SSE2 is poor.
 * Not with clang: version 14 exports the resolvers of such functions from the library. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define LBI_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define LBI_VECTORISED
#endif

/* A loop vectorises only if its types are constants. This calls an inline one with each in turn. */
#define LBI_WITH_CONSTANT(type, function, ...)                                                     \
    switch (type) {                                                                                \
    case LBI_AS_F32:                                                                               \
        function(LBI_AS_F32, __VA_ARGS__);                                                         \
        break;                                                                                     \
    case LBI_AS_F16:                                                                               \
        function(LBI_AS_F16, __VA_ARGS__);                                                         \
        break;                                                                                     \
    case LBI_AS_BF16:                                                                              \
        function(LBI_AS_BF16, __VA_ARGS__);                                                        \
        break;                                                                                     \
    default:                                                                                       \
        function(LBI_AS_F64, __VA_ARGS__);                                                         \
    }

#define LBI_CHUNK 256

typedef struct lbi_chunk {
    uint32_t count;
    uint64_t operands[3][LBI_CHUNK]; /* those beyond the arity are not read */
    /* What lbi_filter() gives. */
    double values[LBI_CHUNK];
    uint64_t bits[LBI_CHUNK];
    uint64_t unsettled[LBI_CHUNK];
} lbi_chunk;

/* Needs the default floating-point modes, and a question that the filter suits. */
void lbi_filter_chunk(lbi_question question, lbi_chunk *chunk);

static inline lbi_operands lbi_chunk_operands(const lbi_chunk *chunk, int arity, uint32_t i)
{
    return (lbi_operands){chunk->operands[0][i], arity > 1 ? chunk->operands[1][i] : 0,
                          arity > 2 ? chunk->operands[2][i] : 0};
}

#endif
