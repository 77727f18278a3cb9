#include "scan/stream.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

lbi_stream lbi_stream_of_text(lbi_report *report, const char *text)
{
    return (lbi_stream){
        .at = text, .end = text + strlen(text), .line = 1, .reach = SIZE_MAX, .report = report};
}

lbi_stream lbi_stream_open(lbi_report *report, int file, size_t reach)
{
    lbi_stream stream = lbi_stream_of_text(report, "");
    struct stat about;
    if (fstat(file, &about) != 0) {
        lbi_report_refuse(report, 0, "%s", strerror(errno));
        return stream;
    }
    uint64_t size = (uint64_t)about.st_size;
    stream.buffer = malloc((size < 2 * reach ? size : 2 * reach) + 1);
    if (!lbi_report_has_memory(report, stream.buffer != NULL))
        return stream;
    stream.size = size;
    stream.reach = reach;
    stream.file = file;
    lbi_stream_refill(&stream);
    if (strncmp(stream.at, "\xef\xbb\xbf", 3) == 0)
        stream.at += 3;
    return stream;
}

void lbi_stream_close(lbi_stream *stream)
{
    free(stream->buffer);
}

lbi_span lbi_view_file(int file)
{
    struct stat about;
    if (fstat(file, &about) != 0)
        return (lbi_span){0};
    if (!about.st_size)
        return lbi_span_of("");
    const char *start = mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    return start == MAP_FAILED ? (lbi_span){0} : (lbi_span){start, start + about.st_size};
}

void lbi_view_close(lbi_span content)
{
    if (content.start != content.end)
        (void)munmap((void *)content.start, lbi_span_length(content));
}

void lbi_stream_refill(lbi_stream *stream)
{
    size_t held = (size_t)(stream->end - stream->at);
    memmove(stream->buffer, stream->at, held);
    while (held < 2 * stream->reach && stream->offset < stream->size) {
        size_t wanted = 2 * stream->reach - held;
        if (wanted > stream->size - stream->offset)
            wanted = (size_t)(stream->size - stream->offset);
        ssize_t got = pread(stream->file, stream->buffer + held, wanted, (off_t)stream->offset);
        if (got > 0) {
            held += (size_t)got;
            stream->offset += (uint64_t)got;
        } else if (got == 0 || errno != EINTR) {
            lbi_report_refuse(stream->report, 0, "%s",
                              got ? strerror(errno) : "it shrank while it was being read");
            stream->size = stream->offset;
        }
    }
    stream->buffer[held] = '\0';
    stream->at = stream->buffer;
    stream->end = stream->buffer + held;
}

bool lbi_stream_skip_to(lbi_stream *stream, char mark)
{
    while (lbi_stream_fill(stream)) {
        const char *found = memchr(stream->at, mark, (size_t)(stream->end - stream->at));
        stream->at = found ? found : stream->end;
        if (found)
            return true;
    }
    return false;
}

lbi_span lbi_stream_line(lbi_stream *stream, bool *cut)
{
    lbi_stream_fill(stream);
    size_t held = (size_t)(stream->end - stream->at);
    size_t searched = held < stream->reach ? held : stream->reach;
    const char *ending = memchr(stream->at, '\n', searched);
    lbi_span line = {stream->at, ending ? ending : stream->at + searched};
    *cut = !ending && searched == stream->reach;
    stream->at = line.end + (ending != NULL);
    return line;
}
