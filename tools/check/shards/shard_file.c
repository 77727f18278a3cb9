#include "check/shards/shard_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include <lastbit/lastbit.h>

#include "base/error.h"
#include "base/hash.h"
#include "tensor/replace.h"
#include "tensor/safetensors.h"

#define FORMAT "lastbit-shard"
/* How a file ends from version 2 on: with the hash of all its bytes before this. */
#define SEAL ", \"checksum\": \"%016" PRIx64 "\"}\n"
#define SEAL_LENGTH (sizeof ", \"checksum\": \"0123456789abcdef\"}\n" - 1)
#define RUN_AGAIN "delete it, and run that shard again"
/* A record takes under 150 KB. */
#define MOST_BYTES (64 << 20)

lb_status lbi_shard_file_create(lbi_shard_file *file, const char *path, uint32_t index,
                                uint32_t count)
{
    *file = (lbi_shard_file){path, index, count, LBI_SHARD_VERSION, NULL, NULL};
    file->document = json_pack("{s:s, s:i, s:s, s:I, s:I, s:[]}", "format", FORMAT,
                               "format_version", file->version, "lastbit", lb_version(), "shard",
                               (json_int_t)index + 1, "shards", (json_int_t)count, "checks");
    file->checks = json_object_get(file->document, "checks");
    return file->document ? LB_OK : lbi_out_of_memory();
}

static void make_seal(const char *text, size_t length, char seal[SEAL_LENGTH + 1])
{
    (void)snprintf(seal, SEAL_LENGTH + 1, SEAL, lbi_hash_bytes(LBI_HASH_START, text, length));
}

static bool is_sealed(const char *text, size_t length)
{
    char seal[SEAL_LENGTH + 1];
    if (length < SEAL_LENGTH)
        return false;
    make_seal(text, length - SEAL_LENGTH, seal);
    return memcmp(text + length - SEAL_LENGTH, seal, SEAL_LENGTH) == 0;
}

static lb_status parse(lbi_shard_file *file, bool *sealed)
{
    struct stat facts;
    bool found = stat(file->path, &facts) == 0;
    if (found && (!S_ISREG(facts.st_mode) || facts.st_size > MOST_BYTES))
        return lbi_fail(LB_ERROR_FILE, "'%s' is not a shard: those are files of at most %d MiB",
                        file->path, MOST_BYTES >> 20);
    FILE *in = found ? fopen(file->path, "re") : NULL;
    if (!in)
        return lbi_fail(LB_ERROR_FILE, "cannot read '%s': %s", file->path, strerror(errno));
    (void)fstat(fileno(in), &facts); /* a running shard may have replaced it since */
    char *text = malloc((size_t)facts.st_size + 1);
    size_t length = text ? fread(text, 1, (size_t)facts.st_size, in) : 0;
    (void)fclose(in);
    if (!text)
        return lbi_out_of_memory();
    json_error_t error;
    file->document = json_loadb(text, length, JSON_REJECT_DUPLICATES, &error);
    *sealed = is_sealed(text, length);
    free(text);
    if (!file->document)
        return lbi_fail(LB_ERROR_FILE, "'%s' is not a shard, or is damaged: %s at byte %d",
                        file->path, lbi_printable_of(error.text).text, error.position);
    return LB_OK;
}

static lb_status read_version(lbi_shard_file *file, bool sealed)
{
    const char *format = "";
    json_int_t version = 0;
    if (json_unpack(file->document, "{s:s, s:I}", "format", &format, "format_version", &version) ||
        strcmp(format, FORMAT) != 0)
        return lbi_fail(LB_ERROR_FILE, "'%s' is not a shard; 'lastbit check --shard' writes those",
                        file->path);
    if (version < 1 || version > LBI_SHARD_VERSION)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "the shard '%s' has format version %lld, and this lastbit reads only 1 to "
                        "%d; use the lastbit that wrote it",
                        file->path, (long long)version, LBI_SHARD_VERSION);
    file->version = (int)version;
    if (version == 1)
        return LB_OK;
    json_object_del(file->document, "checksum");
    return sealed ? LB_OK
                  : lbi_fail(LB_ERROR_FILE,
                             "the shard '%s' is damaged: its bytes do not match its checksum; copy "
                             "it again, or " RUN_AGAIN,
                             file->path);
}

lb_status lbi_shard_file_load(lbi_shard_file *file, const char *path)
{
    *file = (lbi_shard_file){.path = path};
    bool sealed = false;
    lb_status status = parse(file, &sealed);
    if (status == LB_OK)
        status = read_version(file, sealed);
    if (status != LB_OK)
        return status;
    json_int_t shard = 0;
    json_int_t shards = 0;
    json_error_t error = {.text = ""};
    if (json_unpack_ex(file->document, &error, JSON_VALIDATE_ONLY,
                       "{s:s, s:I, s:s, s:I, s:I, s:o!}", "format", "format_version", "lastbit",
                       "shard", "shards", "checks") ||
        json_unpack(file->document, "{s:I, s:I, s:o}", "shard", &shard, "shards", &shards, "checks",
                    &file->checks) ||
        shard < 1 || shard > shards || shards > LB_MAX_SHARDS || !json_array_size(file->checks))
        return lbi_fail(LB_ERROR_FILE, "the shard '%s' is damaged: %s; " RUN_AGAIN, path,
                        *error.text ? lbi_printable_of(error.text).text
                                    : "it lacks its place or its checks");
    file->index = (uint32_t)shard - 1;
    file->count = (uint32_t)shards;
    return LB_OK;
}

lb_status lbi_shard_file_read(const lbi_shard_file *file, json_t *object, lbi_record *record)
{
    const char *member = lbi_record_read(record, object, file->version);
    if (!member)
        return LB_OK;
    lbi_printable fault = lbi_printable_of(member);
    /* A later release may have more operations, types or promises in the same format. */
    const char *writer = json_string_value(json_object_get(file->document, "lastbit"));
    if (strcmp(writer, lb_version()) != 0)
        return lbi_fail(
            LB_ERROR_FILE,
            "the shard '%s' has a '%s' that lastbit %s cannot read; use lastbit %s, which wrote it",
            file->path, fault.text, lb_version(), lbi_printable_of(writer).text);
    return lbi_fail(
        LB_ERROR_FILE,
        "the shard '%s' is damaged: its '%s' is missing, unknown or impossible; " RUN_AGAIN,
        file->path, fault.text);
}

lb_status lbi_shard_file_set(lbi_shard_file *file, size_t index, const lbi_record *record)
{
    json_t *object = lbi_record_write(record);
    if (!object)
        return lbi_fail(LB_ERROR_ARGUMENT, "a shard cannot record this check: its expression, "
                                           "flags and file names must be UTF-8");
    /* A hang or a kill may be the machine's doing, so the progress before it stays. */
    if (record->crash.kind)
        json_object_update_missing(object, json_array_get(file->checks, index));
    int failed = index < json_array_size(file->checks)
                     ? json_array_set_new(file->checks, index, object)
                     : json_array_append_new(file->checks, object);
    return failed ? lbi_out_of_memory() : LB_OK;
}

lb_status lbi_shard_file_save(const lbi_shard_file *file)
{
    char *open = json_dumps(file->document, 0);
    size_t length = open ? strlen(open) - 1 : 0; /* without the last brace */
    char *text = open ? realloc(open, length + SEAL_LENGTH + 1) : NULL;
    if (!text) {
        free(open);
        return lbi_out_of_memory();
    }
    make_seal(text, length, text + length);
    lb_status status = lbi_replace_whole(file->path, text, length + SEAL_LENGTH);
    free(text);
    return status;
}

typedef struct pair {
    const lbi_shard_file *file;
    const char *other_name;
} pair;

static lb_status match_values(pair names, const char *what, json_t *ours, json_t *theirs)
{
    if (json_equal(ours, theirs))
        return LB_OK;
    char *one = json_dumps(ours, JSON_ENCODE_ANY);
    char *other = json_dumps(theirs, JSON_ENCODE_ANY);
    lbi_set_error("mismatched shards: '%s' has %s %.500s, but %s has %.500s; a run's shards need "
                  "the same command, code, inputs and platform, and a folder of their own",
                  names.file->path, what, one ? one : "none", names.other_name,
                  other ? other : "none");
    free(one);
    free(other);
    return LB_ERROR_FILE;
}

static const char *in_words(const char *key)
{
    if (strcmp(key, "code") == 0)
        return "code (with its headers and libraries) of digest";
    return strcmp(key, "fingerprint") == 0 ? "inputs with fingerprint" : key;
}

/* The members that `listed` has. */
static lb_status match_members(pair names, json_t *listed, json_t *ours, json_t *theirs)
{
    lb_status status = LB_OK;
    for (void *at = json_object_iter(listed); at && status == LB_OK;
         at = json_object_iter_next(listed, at)) {
        const char *key = json_object_iter_key(at);
        status = match_values(names, in_words(key), json_object_get(ours, key),
                              json_object_get(theirs, key));
    }
    return status;
}

/* Either may have an optional member that the other lacks. */
static lb_status match_objects(pair names, json_t *ours, json_t *theirs)
{
    if (!ours || !theirs)
        return LB_OK;
    lb_status status = match_members(names, ours, ours, theirs);
    return status == LB_OK ? match_members(names, theirs, ours, theirs) : status;
}

static json_t *operations_of(const lbi_shard_file *file)
{
    json_t *names = json_array();
    for (size_t i = 0; i < json_array_size(file->checks); i++)
        json_array_append(
            names,
            json_object_get(json_object_get(json_array_get(file->checks, i), "request"), "op"));
    return names;
}

lb_status lbi_shard_files_match(const lbi_shard_file *file, const lbi_shard_file *other,
                                const char *other_name)
{
    static const char *const heads[][2] = {{"format_version", "format version"},
                                           {"lastbit", "lastbit's version"},
                                           {"shards", "a shard count of"}};
    static const char *const parts[] = {"request", "setting"};
    pair names = {file, other_name};
    json_t *ours = operations_of(file);
    json_t *theirs = operations_of(other);
    lb_status status = match_values(names, "the operations", ours, theirs);
    json_decref(ours);
    json_decref(theirs);
    for (size_t i = 0; i < sizeof heads / sizeof *heads && status == LB_OK; i++)
        status = match_values(names, heads[i][1], json_object_get(file->document, heads[i][0]),
                              json_object_get(other->document, heads[i][0]));
    for (size_t i = 0; i < 2 * json_array_size(file->checks) && status == LB_OK; i++)
        status =
            match_objects(names, json_object_get(json_array_get(file->checks, i / 2), parts[i % 2]),
                          json_object_get(json_array_get(other->checks, i / 2), parts[i % 2]));
    return status;
}
