#include "tensor/archive.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/error.h"
#include "tensor/transfer.h"

/* The fuzzers set a smaller one, so that their short inputs are shown in parts. */
#ifndef LBI_ZIP_PART
#define LBI_ZIP_PART 16
#endif
#define MOST_SHOWN_WHOLE ((uint64_t)LBI_ZIP_PART * LBI_ZIP_PART * LBI_ZIP_PART)

/* From PKWARE's APPNOTE, 4.3.12 to 4.3.16: the places of the three records, and of their fields. */
enum {
    END64 = 0,
    LOCATOR = 56,
    END = 76
};
enum {
    END64_LENGTH = 4,
    END64_OWN_COUNT = 24,
    END64_COUNT = 32,
    END64_SIZE = 40,
    END64_START = 48
};
enum {
    LOCATOR_TARGET = 8,
    LOCATOR_DISKS = 16,
    END_OWN_COUNT = 8,
    END_COUNT = 10,
    END_START = 16
};
enum {
    ENTRY_LENGTHS = 28,
    ENTRY_BYTES = 46
};
enum {
    END64_MAGIC = 0x06064b50,
    LOCATOR_MAGIC = 0x07064b50,
    END_MAGIC = 0x06054b50
};

static uint64_t get(const unsigned char *at, int bytes)
{
    uint64_t value = 0;
    while (bytes-- > 0)
        value = value << 8 | at[bytes];
    return value;
}

static void put(unsigned char *at, int bytes, uint64_t value)
{
    for (int i = 0; i < bytes; i++)
        at[i] = (unsigned char)(value >> 8 * i);
}

lb_status lbi_archive_refuse(const char *path, const char *fault)
{
    return lbi_fail(LB_ERROR_FILE, "'%s' is damaged: %s; " LBI_AGAIN, path, fault);
}

static int64_t give(lbi_archive *self, unsigned char *to, uint64_t room)
{
    uint64_t bytes = MIN(room, self->size - self->at);
    uint64_t own = self->at < self->shown ? MIN(bytes, self->shown - self->at) : 0;
    if (lbi_read_at(&self->file, self->at, to, (size_t)own) != LB_OK) {
        zip_error_set(&self->error, ZIP_ER_EOF, 0);
        return -1;
    }
    if (bytes > own)
        memcpy(to + own, self->end + (self->at + own - self->shown), (size_t)(bytes - own));
    self->at += bytes;
    return (int64_t)bytes;
}

static zip_int64_t serve(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    lbi_archive *self = context;
    int64_t to = 0;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_STAT:
        *(zip_stat_t *)data = (zip_stat_t){.valid = ZIP_STAT_SIZE, .size = self->size};
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_READ:
        return give(self, data, length);
    case ZIP_SOURCE_SEEK:
        to = zip_source_seek_compute_offset(self->at, self->size, data, length, &self->error);
        self->at = to < 0 ? self->at : (uint64_t)to;
        return to < 0 ? -1 : 0;
    case ZIP_SOURCE_TELL:
        return (int64_t)self->at;
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&self->error, data, length);
    default: /* opening, closing and freeing */
        return 0;
    }
}

static lb_status show(lbi_archive *self)
{
    zip_error_t error;
    zip_error_init(&error);
    self->at = 0;
    zip_source_t *source = zip_source_function_create(serve, self, &error);
    self->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    lb_status status = LB_OK;
    if (!self->zip) {
        zip_source_free(source);
        bool is_cut = zip_error_code_zip(&error) == ZIP_ER_NOZIP && !self->starts;
        status = lbi_archive_refuse(self->file.path,
                                    is_cut ? "its end is missing" : zip_error_strerror(&error));
    }
    zip_error_fini(&error);
    return status;
}

static void end_after(lbi_archive *self, uint64_t part)
{
    uint64_t count = MIN(LBI_ZIP_PART, self->count - part * LBI_ZIP_PART);
    unsigned char *end = memset(self->end, 0, sizeof self->end);
    self->shown = self->starts[part + 1];
    self->size = self->shown + sizeof self->end;
    put(end + END64, 4, END64_MAGIC);
    put(end + END64_LENGTH, 8, LOCATOR - END64_LENGTH - 8);
    put(end + END64_OWN_COUNT, 8, count);
    put(end + END64_COUNT, 8, count);
    put(end + END64_SIZE, 8, self->shown - self->starts[part]);
    put(end + END64_START, 8, self->starts[part]);
    put(end + LOCATOR, 4, LOCATOR_MAGIC);
    put(end + LOCATOR + LOCATOR_TARGET, 8, self->shown);
    put(end + LOCATOR + LOCATOR_DISKS, 4, 1);
    put(end + END, 4, END_MAGIC);
    /* All ones: the value is in the Zip64 record. */
    memset(end + END + END_OWN_COUNT, 0xff, END_START + 4 - END_OWN_COUNT);
}

/* The directory lies from `at` to `end`. */
static lb_status find_parts(lbi_archive *self, uint64_t at, uint64_t end)
{
    const char *fault = "its directory does not list as many arrays as it says";
    if (at > end || self->count > (end - at) / ENTRY_BYTES)
        return lbi_archive_refuse(self->file.path, fault);
    self->starts = calloc((size_t)(self->count / LBI_ZIP_PART + 2), sizeof *self->starts);
    if (!self->starts)
        return lbi_out_of_memory();
    self->starts[0] = at;
    uint64_t found = 0;
    for (; found < self->count && at + ENTRY_BYTES <= end; found++) {
        unsigned char lengths[6]; /* of the entry's name, its extra fields and its comment */
        LBI_TRY(lbi_read_at(&self->file, at + ENTRY_LENGTHS, lengths, sizeof lengths));
        at += ENTRY_BYTES + get(lengths, 2) + get(lengths + 2, 2) + get(lengths + 4, 2);
        self->starts[found / LBI_ZIP_PART + 1] = at;
    }
    return found == self->count && at == end ? LB_OK : lbi_archive_refuse(self->file.path, fault);
}

lb_status lbi_archive_open(lbi_archive *archive, const lbi_tensor *file, uint64_t size)
{
    *archive = (lbi_archive){.file = *file, .shown = size, .size = size};
    unsigned char end[LBI_ZIP_END_BYTES] = "";
    if (size >= sizeof end)
        LBI_TRY(lbi_read_at(file, size - sizeof end, end, sizeof end));
    bool is_wide = get(end + END64, 4) == END64_MAGIC && get(end + LOCATOR, 4) == LOCATOR_MAGIC;
    archive->count = is_wide ? get(end + END64_COUNT, 8) : get(end + END + END_COUNT, 2);
    /* NumPy writes nothing after the end. libzip finds it wherever it is. */
    if (get(end + END, 4) == END_MAGIC && archive->count > MOST_SHOWN_WHOLE)
        return find_parts(archive,
                          is_wide ? get(end + END64_START, 8) : get(end + END + END_START, 4),
                          size - sizeof end + (is_wide ? END64 : END));
    LBI_TRY(show(archive));
    archive->count = (uint64_t)zip_get_num_entries(archive->zip, 0);
    return LB_OK;
}

lb_status lbi_archive_turn_to(lbi_archive *archive, uint64_t number, uint64_t *index)
{
    *index = archive->starts ? number % LBI_ZIP_PART : number;
    if (!archive->starts || (archive->zip && archive->part == number / LBI_ZIP_PART))
        return LB_OK;
    zip_discard(archive->zip);
    archive->part = number / LBI_ZIP_PART;
    end_after(archive, archive->part);
    return show(archive);
}

void lbi_archive_close(lbi_archive *archive)
{
    zip_discard(archive->zip);
    free(archive->starts);
}
