#include "sweep/digest_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/error.h"
#include "oracle/chunk.h"
#include "oracle/oracle.h"

#define NAME_SIZE 32

extern const lbi_text_file lbi_digest_texts[];

static void name_operation(lbi_question question, char name[NAME_SIZE])
{
    if (question.function == LBI_FN_convert)
        (void)snprintf(name, NAME_SIZE, "to_%s", lb_type_name((lb_type)question.to));
    else
        (void)snprintf(name, NAME_SIZE, "%s", lbi_name_of(question.function));
}

static uint64_t derive_chunk(lbi_question question, uint32_t first)
{
    lbi_chunk chunk;
    chunk.count = LBI_CHUNK;
    for (uint32_t i = 0; i < LBI_CHUNK; i++) {
        lbi_operands operands = lbi_word_operands(question, first + i);
        chunk.operands[0][i] = operands.x;
        chunk.operands[1][i] = operands.y;
    }
    lbi_filter_chunk(question, &chunk);
    uint64_t digest = 0;
    for (uint32_t i = 0; i < LBI_CHUNK; i++) {
        if (chunk.unsettled[i])
            chunk.bits[i] = lbi_oracle(question, lbi_word_operands(question, first + i));
        digest += lbi_digest_term(first + i, chunk.bits[i]);
    }
    return digest;
}

uint64_t lbi_digest_derive(lbi_question question, uint32_t block)
{
    uint64_t digest = 0;
    for (uint32_t offset = 0; offset < LBI_BLOCK_SIZE; offset += LBI_CHUNK)
        digest += derive_chunk(question, (block << LBI_BLOCK_BITS) | offset);
    return digest;
}

void lbi_digests_print(FILE *file, lbi_question question, const uint64_t digests[LBI_BLOCKS])
{
    char op[NAME_SIZE];
    name_operation(question, op);
    (void)fprintf(file, "# %s in %s: block, digest. Written by write_digests. Do not edit.\n", op,
                  lb_type_name((lb_type)question.from));
    for (unsigned block = 0; block < LBI_BLOCKS; block++)
        (void)fprintf(file, "%02x %016" PRIx64 "\n", block, digests[block]);
}

static bool parse(const char *text, uint64_t digests[LBI_BLOCKS])
{
    char *rest = strchr(text, '\n');
    for (unsigned block = 0; block < LBI_BLOCKS; block++) {
        if (!rest || *rest != '\n' || strtoul(rest, &rest, 16) != block || *rest != ' ')
            return false;
        digests[block] = strtoull(rest, &rest, 16);
    }
    return strcmp(rest, "\n") == 0;
}

lb_status lbi_digests_load(lbi_question question, uint64_t digests[LBI_BLOCKS])
{
    char op[NAME_SIZE];
    char name[2 * NAME_SIZE];
    const char *type = lb_type_name((lb_type)question.from);
    name_operation(question, op);
    (void)snprintf(name, sizeof name, "%s_%s", op, type);
    const char *text = lbi_embedded_text(lbi_digest_texts, name);
    if (!text)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "this build has no digests of %s in %s; check it without them, or write "
                        "tests/digests/%s with write_digests and build again",
                        op, type, name);
    if (!parse(text, digests))
        return lbi_fail(LB_ERROR_FILE, "tests/digests/%s is damaged; restore it and build again",
                        name);
    return LB_OK;
}
