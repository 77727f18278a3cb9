/* Each function below describes one part of the format, and both reads and writes it. Files
 * that exist must stay readable, so a member that is added here needs a new version. */
#include "check/shards/record_json.h"

#include <stdlib.h>

#include "check/shards/codec.h"
#include "check/shards/coherent.h"
#include "device/kernel.h"
#include "oracle/oracle.h"

_Static_assert(sizeof(lbi_tally) == 888, "a new field of a tally needs a place in code_tally()");

#define COUNT(object, owner, field)                                                                \
    ((owner)->field = lbi_code_count(self, object, #field, (owner)->field))
#define FLAG(object, owner, field)                                                                 \
    ((owner)->field = lbi_code_flag(self, object, #field, (owner)->field))
#define TEXT(object, owner, field)                                                                 \
    ((owner)->field = lbi_code_text(self, object, #field, (owner)->field))
#define REAL(object, owner, field)                                                                 \
    ((owner)->field = lbi_code_real(self, object, #field, (owner)->field))
#define BITS(object, owner, field, type)                                                           \
    ((owner)->field = lbi_code_bits(self, object, #field, type, (owner)->field))
#define LABEL(object, owner, field)                                                                \
    lbi_code_label(self, object, #field, (owner)->field, sizeof(owner)->field)

static void code_case(lbi_codec *self, json_t *object, lbi_case *tried)
{
    BITS(object, &tried->operands, x, self->question.from);
    BITS(object, &tried->operands, y, self->question.from);
    BITS(object, &tried->operands, z, self->question.from);
    BITS(object, tried, result, self->question.to);
    BITS(object, tried, expected, self->question.to);
}

static void code_faults(lbi_codec *self, json_t *parent, const char *key, lbi_faults *faults)
{
    json_t *object = lbi_codec_optional(self, parent, key, faults->count > 0);
    if (!object)
        return;
    COUNT(object, faults, count);
    code_case(self, object, &faults->first);
}

static void code_worst(lbi_codec *self, json_t *parent, const char *key, lbi_worst *worst)
{
    json_t *object = lbi_codec_optional(self, parent, key, worst->measured);
    worst->measured = object != NULL;
    if (!object)
        return;
    REAL(object, worst, error);
    code_case(self, object, &worst->at);
}

static void code_tally(lbi_codec *self, json_t *object, lbi_tally *tally)
{
    COUNT(object, tally, judged);
    COUNT(object, tally, settled_by_mpfr);
    COUNT(object, tally, outside_domain);
    REAL(object, tally, max_absolute);
    code_faults(self, object, "wrong", &tally->wrong);
    code_faults(self, object, "flushed", &tally->flushed);
    code_faults(self, object, "wrong_special", &tally->wrong_special);
    code_faults(self, object, "not_finite", &tally->not_finite);
    code_faults(self, object, "rounded_twice", &tally->twice);
    code_worst(self, object, "max_ulp", &tally->worst);
    code_worst(self, object, "max_steps", &tally->farthest);
    code_worst(self, object, "normal_max_ulp", &tally->normal_worst);
    code_worst(self, object, "normal_max_steps", &tally->normal_farthest);
    code_worst(self, object, "not_finite_max_steps", &tally->not_finite_farthest);
    code_worst(self, object, "bound_used", &tally->tightest);
    lbi_code_array(self, object, "steps", LBI_AS_F64, tally->steps, LBI_STEP_BINS);
}

static void code_evidence(lbi_codec *self, json_t *parent, const char *key, lbi_evidence *evidence)
{
    json_t *object = lbi_codec_optional(self, parent, key, evidence->count > 0);
    if (!object)
        return;
    COUNT(object, evidence, count);
    COUNT(object, evidence, of);
    COUNT(object, evidence, operands);
    BITS(object, evidence, detail, self->question.to);
    code_case(self, object, &evidence->example);
}

static const char *const operand_names[] = {"x", "y", "z"};

static void code_findings(lbi_codec *self, json_t *object, lbi_findings *findings)
{
    code_tally(self, object, &findings->tally);
    findings->inputs = findings->tally.judged;
    json_t *peaks = lbi_codec_part(self, object, "peaks");
    size_t binades = (size_t)lbi_binades_of(self->question.from);
    for (size_t i = 0; i < 3 && (int)i < lbi_arity_of(self->question.function); i++)
        lbi_codec_require(self, "peaks",
                          lbi_code_array(self, peaks, operand_names[i], LBI_AS_F32,
                                         findings->peaks + i * LBI_BINADES, binades) == binades);
    json_t *probed = lbi_codec_part(self, object, "probed");
    for (lb_pattern kind = 0; kind < LBI_PATTERN_KINDS; kind++)
        code_evidence(self, probed, lb_pattern_name(kind), &findings->probed[kind]);
    FLAG(object, &findings->retrial, same_alone);
    code_evidence(self, object, "retried", &findings->retrial.neighbours);
}

static void code_includes(lbi_codec *self, json_t *object, lbi_record *record)
{
    lb_kernel_options *kernel = &record->request.kernel;
    size_t count = lbi_include_count(kernel);
    if (!self->reading && !count)
        return;
    if (!self->reading) {
        json_t *written = json_array();
        for (size_t i = 0; i < count; i++)
            json_array_append_new(written, json_string(kernel->includes[i]));
        lbi_codec_require(self, "includes", json_array_size(written) == count);
        lbi_codec_put(self, object, "includes", written);
        return;
    }
    const json_t *list = json_object_get(object, "includes");
    lbi_codec_require(self, "includes", json_array_size(list) <= LB_MAX_INCLUDES);
    for (size_t i = 0; i < LB_MAX_INCLUDES; i++)
        record->includes[i] = json_string_value(json_array_get(list, i));
    kernel->includes = record->includes;
}

static void code_kernel(lbi_codec *self, json_t *object, lbi_record *record)
{
    lb_kernel_options *kernel = &record->request.kernel;
    const char *op =
        lbi_code_text(self, object, "op", self->reading ? NULL : lb_op_name(kernel->op));
    const char *type = lbi_code_text(self, object, "type", lb_type_name(kernel->type));
    const char *mode = lbi_code_text(self, object, "mode", lb_mode_name(kernel->mode));
    lbi_codec_require(self, "op", op && lb_op_find(op, &kernel->op) == LB_OK);
    lbi_codec_require(self, "type", type && lb_type_find(type, &kernel->type) == LB_OK);
    lbi_codec_require(self, "mode", mode && lb_mode_find(mode, &kernel->mode) == LB_OK);
    TEXT(object, kernel, impl);
    TEXT(object, kernel, flags);
    if (kernel->library || json_object_get(object, "library"))
        TEXT(object, kernel, library);
    code_includes(self, object, record);
    if (self->fault)
        return;
    self->question = lbi_question_of(kernel->op, kernel->type);
    lbi_codec_require(self, "op", self->question.function < LBI_FUNCTION_COUNT);
}

static void code_options(lbi_codec *self, json_t *object, lbi_record *record)
{
    lb_check_options *options = &record->request.options;
    BITS(object, options, seed, LBI_AS_F64);
    COUNT(object, options, samples);
    COUNT(object, options, input_count);
    FLAG(object, options, exhaustive);
    FLAG(object, options, against_accurate);
    REAL(object, options, max_ulp);
    size_t blocks = options->block_count < LBI_BLOCKS ? options->block_count : LBI_BLOCKS;
    for (size_t i = 0; i < blocks; i++)
        record->blocks[i] = options->blocks[i];
    options->block_count = lbi_code_array(self, object, "blocks", LBI_AS_F32, record->blocks,
                                          self->reading ? LBI_BLOCKS : blocks);
    options->blocks = options->block_count ? record->blocks : NULL;
    json_t *ranges = lbi_codec_part(self, object, "range");
    for (int i = 0; i < 3; i++) {
        json_t *range =
            lbi_codec_optional(self, ranges, operand_names[i], options->ranges[i] != NULL);
        if (!range)
            continue;
        if (options->ranges[i])
            record->ranges[i] = *options->ranges[i];
        options->ranges[i] = &record->ranges[i];
        BITS(range, &record->ranges[i], low, self->question.from);
        BITS(range, &record->ranges[i], high, self->question.from);
    }
}

static void code_setting(lbi_codec *self, json_t *object, lbi_record *record)
{
    lbi_rules *rules = &record->request.rules;
    LABEL(object, &record->origin, device_name);
    LABEL(object, &record->origin, cpu_path);
    LABEL(object, &record->origin, toolchain);
    COUNT(object, record, all_inputs);
    BITS(object, record, fingerprint, LBI_AS_F64);
    if (self->version >= 2)
        BITS(object, record, code, LBI_AS_F64);
    FLAG(object, &record->findings, exhaustive);
    FLAG(object, rules, any_nan);
    uint64_t promise = lbi_code_count(self, object, "promise", rules->promise);
    lbi_codec_require(self, "promise", promise <= LBI_PROMISE_ACCURATE);
    rules->promise = (lbi_promise)(promise & 3);
    rules->question = self->question;
}

/* A check that crashed is finished. Any progress beside the crash is only for resuming. */
static void code_crash(lbi_codec *self, json_t *object, lbi_record *record)
{
    lb_crash *crash = &record->crash;
    uint64_t kind = lbi_code_count(self, object, "kind", crash->kind);
    uint64_t stage = lbi_code_count(self, object, "stage", crash->stage);
    lbi_codec_require(self, "crash", kind && kind <= LB_CRASH_FAULT && stage <= LB_WHILE_RUNNING);
    crash->kind = (lb_crash_kind)kind;
    crash->stage = (lb_crash_stage)stage;
    crash->code = (int)(lbi_code_count(self, object, "code", (uint64_t)crash->code) & 0xff);
    crash->op = record->request.kernel.op;
    crash->type = record->request.kernel.type;
    LABEL(object, crash, cause);
    FLAG(object, crash, has_input);
    for (int i = 0; i < 3; i++)
        crash->operands[i] =
            lbi_code_bits(self, object, operand_names[i], self->question.from, crash->operands[i]);
    LABEL(object, &record->origin, device);
    LABEL(object, &record->origin, device_name);
    LABEL(object, &record->origin, cpu_path);
    memcpy(crash->device, record->origin.device, sizeof crash->device);
    record->finished = true;
}

static void code_source(lbi_codec *self, json_t *object, lb_check_options *options)
{
    TEXT(object, options, inputs_name);
    if (self->version >= 2)
        TEXT(object, options, inputs_header);
}

static void code_record(lbi_codec *self, json_t *object, lbi_record *record)
{
    json_t *request = lbi_codec_part(self, object, "request");
    code_kernel(self, request, record);
    code_options(self, request, record);
    json_t *crash = lbi_codec_optional(self, object, "crash", record->crash.kind != LB_CRASH_NONE);
    if (crash) {
        code_source(self, object, &record->request.options);
        code_crash(self, crash, record);
        return;
    }
    json_t *setting = lbi_codec_optional(self, object, "setting", record->started);
    record->started = setting != NULL;
    if (!setting)
        return;
    code_setting(self, setting, record);
    LABEL(object, &record->origin, device);
    code_source(self, object, &record->request.options);
    COUNT(object, record, share);
    FLAG(object, record, finished);
    COUNT(object, record, milliseconds);
    code_findings(self, lbi_codec_part(self, object, "findings"), &record->findings);
    lbi_codec_require(self, "findings", !self->reading || lbi_record_is_coherent(record));
}

static json_t *write_version(const lbi_record *record, int version)
{
    lbi_codec self = {.version = version};
    json_t *object = json_object();
    lbi_record *copy = malloc(sizeof *copy);
    if (copy) {
        *copy = *record;
        code_record(&self, object, copy);
    }
    if (!copy || self.fault) {
        json_decref(object);
        object = NULL;
    }
    free(copy);
    return object;
}

json_t *lbi_record_write(const lbi_record *record)
{
    return write_version(record, LBI_SHARD_VERSION);
}

/* The name of the first member of `found` that `expected` lacks, or has with another value. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than `expected` */
static const char *find_stray(json_t *found, const json_t *expected)
{
    for (void *at = json_object_iter(found); at; at = json_object_iter_next(found, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at), *right = json_object_get(expected, key);
        const char *stray = json_is_object(value) && json_is_object(right)
                                ? find_stray(value, right)
                            : json_equal(value, right) ? NULL
                                                       : key;
        if (stray)
            return stray;
    }
    return NULL;
}

/* Reads `object`, and adds to `written` what a writer of that record would have written. */
static const char *read_and_write(lbi_record *record, json_t *object, int version, json_t *written)
{
    lbi_codec self = {.reading = true, .version = version};
    memset(record, 0, sizeof *record);
    code_record(&self, object, record);
    json_t *again = self.fault ? NULL : write_version(record, version);
    json_object_update(written, again);
    json_decref(again);
    return self.fault;
}

/* A misspelt member must not pass for an absent one. So a record must be just what would be written
 * of what was read from it, and so must the progress that lies beside a crash. */
const char *lbi_record_read(lbi_record *record, json_t *object, int version)
{
    json_t *written = json_object();
    const char *fault = NULL;
    if (json_object_get(object, "crash") && json_object_get(object, "setting")) {
        json_t *progress = json_copy(object);
        json_object_del(progress, "crash");
        fault = read_and_write(record, progress, version, written);
        json_decref(progress);
    }
    fault = fault ? fault : read_and_write(record, object, version, written);
    fault = fault ? fault : find_stray(object, written);
    json_decref(written);
    return fault;
}
