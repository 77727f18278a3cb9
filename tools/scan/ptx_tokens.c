#include "scan/ptx_tokens.h"

/* Afterwards the whole of a token is in view. */
static void skip_blanks(lbi_stream *stream)
{
    lbi_ptx_cursor cursor = {0};
    bool found = false;
    do {
        cursor.at = stream->at;
        /* While more text is to come, a comment's two characters must not be parted. */
        found = lbi_ptx_pass_blanks(&cursor, stream->end - (stream->offset < stream->size));
        stream->at = cursor.at;
    } while (lbi_stream_fill(stream) && !found);
    stream->line += cursor.newlines;
    if (cursor.comment == '*')
        lbi_report_refuse(stream->report, stream->line, "the file ends inside a comment");
}

void lbi_lexer_next(lbi_lexer *tokens)
{
    lbi_stream *stream = &tokens->stream;
    skip_blanks(stream);
    const char *at = stream->at;
    tokens->kind = lbi_ptx_pass_token(&stream->at);
    tokens->text = (lbi_span){at, stream->at};
    if (tokens->kind == LBI_TOKEN_WORD)
        tokens->key = lbi_key_of(tokens->text);
    else if (tokens->kind == LBI_TOKEN_STRING)
        tokens->text = (lbi_span){at + 1, stream->at - 1};
    else if (tokens->kind == LBI_TOKEN_END && at < stream->end &&
             stream->offset - (uint64_t)(stream->end - at) + 1 < stream->size)
        /* NVRTC counts a terminator into its PTX, and many programs write that too. */
        lbi_report_refuse(stream->report, stream->line, "a zero byte, which PTX cannot hold");
    if (stream->at - at >= LBI_LONGEST_TOKEN)
        lbi_report_refuse(stream->report, stream->line,
                          "a name or a string is longer than the limit of %d KiB",
                          LBI_LONGEST_TOKEN >> 10);
    if (stream->report->status != LB_OK)
        tokens->kind = LBI_TOKEN_END;
}

uint32_t lbi_lexer_take_number(lbi_lexer *tokens)
{
    lbi_span digits = tokens->text;
    if (tokens->kind != LBI_TOKEN_WORD || (unsigned)(*digits.start - '0') >= 10)
        return 0;
    uint32_t number = lbi_span_take_number(&digits);
    lbi_lexer_next(tokens);
    return number;
}
