#include "emit/llvm_tidy.h"

#include <string.h>

#include "base/text.h"
#include "compile/directive.h"
#include "emit/call.h"

static bool starts_with(lbi_span text, const char *start)
{
    return lbi_span_length(text) >= strlen(start) && strncmp(text.start, start, strlen(start)) == 0;
}

static bool holds(lbi_span text, const char *part)
{
    return memmem(text.start, lbi_span_length(text), part, strlen(part)) != NULL;
}

/* The first two name a temporary file, module flags would clash with the host's, and the markers
 * of lifetimes differ between versions. */
static bool is_dropped(lbi_span line)
{
    return starts_with(line, "; ModuleID") || starts_with(line, "source_filename") ||
           starts_with(line, "!llvm.module.flags") || starts_with(line, "!llvm.ident") ||
           holds(line, "@llvm.lifetime.");
}

/* The quoted attributes choose a processor, its features and its floating-point options, all of
 * which are the host's to choose. They follow the others. */
static void write_attributes(FILE *out, lbi_span line)
{
    const char *quote = memchr(line.start, '"', lbi_span_length(line));
    lbi_span kept = {line.start, quote ? quote : line.end};
    const char *last = quote && quote[-2] == '{' ? "nounwind }\n" : "}\n";
    (void)fprintf(out, "%.*s%s", LBI_SPAN_ARGUMENTS(kept), quote ? last : "");
}

/* Writes the line without any of `words`, which end with NULL. */
static void write_without(FILE *out, lbi_span line, const char *const *words)
{
    while (line.start < line.end) {
        const char *const *word = words;
        while (*word && !starts_with(line, *word))
            word++;
        if (*word)
            line.start += strlen(*word);
        else
            (void)fputc(*line.start++, out);
    }
}

static void write_line(FILE *out, lbi_span line)
{
    /* A caller may pass undefined lanes, and need not extend an i16. */
    static const char *const anywhere[] = {" noundef", NULL};
    static const char *const exported[] = {" noundef",   " zeroext",   " dso_local", " hidden",
                                           " protected", LBI_EXPORTED, NULL};
    if (starts_with(line, "attributes #")) {
        write_attributes(out, line);
    } else if (starts_with(line, "define ") && holds(line, "@" LBI_EXPORTED)) {
        /* Unlike linkonce_odr, this survives when the module is optimised alone. */
        (void)fputs("define weak_odr", out);
        write_without(out, (lbi_span){line.start + strlen("define"), line.end}, exported);
    } else if (!is_dropped(line)) {
        write_without(out, line, anywhere);
    }
}

lb_status lbi_llvm_tidy(const char *ir, const char *provider, char **text)
{
    lbi_text made;
    lb_status status = lbi_text_open(&made);
    if (status != LB_OK)
        return status;
    lbi_write_notice(made.out, "; ", LB_TARGET_LLVM, provider);
    while (*ir) {
        const char *end = ir + strcspn(ir, "\n");
        lbi_span line = {ir, end + (*end != '\0')};
        write_line(made.out, line);
        ir = line.end;
    }
    status = lbi_text_finish(&made, LB_OK);
    *text = made.text;
    return status;
}
