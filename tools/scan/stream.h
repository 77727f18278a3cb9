/* Reading a file of any size through one buffer. */
#ifndef LBI_SCAN_STREAM_H
#define LBI_SCAN_STREAM_H

#include "scan/report.h"

typedef struct lbi_stream {
    const char *at, *end; /* *end is '\0' */
    uint64_t line;        /* the reader counts them */
    uint64_t offset;      /* of `end`, in the file */
    uint64_t size;        /* of the file */
    size_t reach;
    char *buffer;
    int file;
    lbi_report *report; /* hears of a failure, after which the text ends */
} lbi_stream;

/* Several streams may read one regular file. A byte-order mark is passed over. */
lbi_stream lbi_stream_open(lbi_report *report, int file, size_t reach);
lbi_stream lbi_stream_of_text(lbi_report *report, const char *text);
void lbi_stream_close(lbi_stream *stream);

/* All of a regular file at once, for a search. Its start is NULL, with errno set, after a failure.
 */
lbi_span lbi_view_file(int file);
void lbi_view_close(lbi_span content);

void lbi_stream_refill(lbi_stream *stream);

/* Brings `reach` bytes into view, or all that is left. Pointers into the buffer die. Returns
 * whether any text is left. */
static inline bool lbi_stream_fill(lbi_stream *stream)
{
    if ((size_t)(stream->end - stream->at) < stream->reach && stream->offset < stream->size)
        lbi_stream_refill(stream);
    return stream->at < stream->end;
}

/* Stops before the next `mark`, however far that is. False if the text ends first. */
bool lbi_stream_skip_to(lbi_stream *stream, char mark);

/* The next line, without its ending. Of one that is longer than `reach` it gives the start, sets
 * *cut, and leaves the rest for lbi_stream_skip_to. */
lbi_span lbi_stream_line(lbi_stream *stream, bool *cut);

#endif
