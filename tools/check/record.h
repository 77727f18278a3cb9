/* One check as a report and a shard's file know it: what was asked, on what, and what was found. */
#ifndef LBI_CHECK_RECORD_H
#define LBI_CHECK_RECORD_H

#include "check/findings.h"
#include "check/request.h"
#include "oracle/digest.h"

typedef struct lbi_record {
    lbi_request request;
    lb_check_origin origin;
    bool started;         /* the origin and the next three are known */
    uint64_t all_inputs;  /* of all shards together */
    uint64_t fingerprint; /* of the course */
    uint64_t code;        /* the digest of the kernel, and of its reference */
    uint64_t share;       /* the inputs of this shard; `findings.inputs` are done */
    bool finished;
    uint64_t milliseconds;
    lbi_findings findings;
    lb_crash crash;
    /* NULL, or where the finished record outlives a crash of a later check. */
    struct lbi_record *keepsake;
    /* What a request that was read from a file points to. Its strings are in the file's document.
     */
    lb_check_range ranges[3];
    uint32_t blocks[LBI_BLOCKS];
    const char *includes[LB_MAX_INCLUDES + 1];
} lbi_record;

#endif
