#include "device/includes.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/words.h"
#include "compile/directive.h"
#include "device/kernel.h"

#define MOST_FILES 1024
#define MOST_BYTES ((size_t)64 << 20)
#define DEEPEST 64
#define NAME "lbi_include_%zu.h"
#define UNREAD "#define LBI_UNREAD\n"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct lbi_include_origin {
    dev_t device;
    ino_t inode;
    /* The flattener includes a name once. So a file without a guard gets a name for each time that
     * it is included, unless that is from within itself. */
    bool reusable;
} origin;

typedef struct reader {
    lbi_includes *all;
    lbi_device_kind kind;
    lbi_words flags; /* on OpenCL, whose caches may miss a change to a header that -I finds */
    size_t depth;
} reader;

/* Kernels have their math built in, and none of the C library's headers. */
static const char *const stand_ins[][2] = {
    {"math.h", ""},
    {"cmath", ""},
    {"cuda_runtime.h", ""},
    {"stddef.h", ""},
    {"stdint.h", "#include \"device/sources/integers.inc\"\n"}};

static lb_status add_file(reader *self, const char *path, size_t *index);

static bool says_once(lbi_line line)
{
    return lbi_span_is(line.directive, "pragma") &&
           lbi_span_is(lbi_take_name(&line.operand), "once");
}

static bool has_once(const char *text)
{
    lbi_line line = lbi_line_at(text);
    while (*line.text.start && !says_once(line))
        line = lbi_line_at(line.text.end);
    return *line.text.start != '\0';
}

/* The next line that is neither blank nor a comment, or the empty one at the end. */
static lbi_line code_at(const char *text)
{
    lbi_line line = lbi_line_at(text);
    while (*line.text.start && !lbi_span_length(line.directive) && lbi_at_end(line.text))
        line = lbi_line_at(line.text.end);
    return line;
}

/* NAME in "#ifndef NAME" or "#if !defined(NAME)"; otherwise empty. */
static lbi_span undefined_name(lbi_line line)
{
    lbi_span none = {line.text.start, line.text.start};
    if (lbi_span_is(line.directive, "if") && lbi_take(&line.operand, "!") &&
        lbi_take(&line.operand, "defined"))
        (void)lbi_take(&line.operand, "(");
    else if (!lbi_span_is(line.directive, "ifndef"))
        return none;
    lbi_span name = lbi_take_name(&line.operand);
    (void)lbi_take(&line.operand, ")");
    return lbi_at_end(line.operand) ? name : none;
}

static bool does_to(lbi_line line, const char *directive, lbi_span name)
{
    return lbi_span_is(line.directive, directive) &&
           lbi_span_equal(lbi_take_name(&line.operand), name);
}

/* Whether one guard holds the whole file. A template may open with #ifndef too. */
static bool has_guard(const char *text)
{
    lbi_line line = code_at(text);
    lbi_span name = undefined_name(line);
    if (!lbi_span_length(name) || !does_to(code_at(line.text.end), "define", name))
        return false;
    for (size_t depth = 1; depth;) {
        line = code_at(line.text.end);
        lbi_span word = line.directive;
        if (!*line.text.start || does_to(line, "undef", name) ||
            (depth == 1 && lbi_take(&word, "el")))
            return false;
        depth += lbi_take(&word, "if");
        depth -= lbi_span_is(line.directive, "endif");
    }
    return !*code_at(line.text.end).text.start;
}

static void write_place(FILE *out, size_t line, const char *path)
{
    (void)fprintf(out, "#line %zu \"", line);
    for (; *path; path++)
        (void)fputc((unsigned char)*path < ' ' || strchr("\"\\?", *path) ? '_' : *path, out);
    (void)fputs("\"\n", out);
}

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

/* Whether `name` is a file as seen from the header at `path`. */
static bool find_beside(const char *path, lbi_span name, char found[PATH_MAX])
{
    const char *slash = *name.start == '/' ? NULL : strrchr(path, '/');
    return snprintf(found, PATH_MAX, "%.*s%.*s", slash ? (int)(slash + 1 - path) : 0, path,
                    LBI_SPAN_ARGUMENTS(name)) < PATH_MAX &&
           is_file(found);
}

static bool find_by_flags(const lbi_words *flags, lbi_span name, char found[PATH_MAX])
{
    for (size_t i = 0; i < flags->count; i++) {
        const char *word = flags->items[i];
        if (strncmp(word, "-I", 2) != 0)
            continue;
        const char *folder = word[2] ? word + 2 : flags->items[++i];
        if (folder &&
            snprintf(found, PATH_MAX, "%s/%.*s", folder, LBI_SPAN_ARGUMENTS(name)) < PATH_MAX &&
            is_file(found))
            return true;
    }
    return false;
}

/* NULL unless the device has none of this header. */
static const char *stand_in_for(lbi_device_kind kind, lbi_span name)
{
    for (size_t i = 0; kind != LBI_DEVICE_CPU && i < sizeof stand_ins / sizeof *stand_ins; i++)
        if (lbi_span_is(name, stand_ins[i][0]))
            return stand_ins[i][1];
    return NULL;
}

/* Writes what takes the place of a line that includes a file. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the headers nest, and at most DEEPEST */
static lb_status follow(reader *self, const char *path, lbi_line line, FILE *out)
{
    lbi_span rest = line.operand, name = lbi_included_name(line.operand), start = name;
    const char *stand_in = stand_in_for(self->kind, name);
    bool plain = lbi_span_is(line.directive, "include"), ours = lbi_take(&start, "lastbit/");
    char found[PATH_MAX];
    if (plain && ((lbi_take(&rest, "\"") && find_beside(path, name, found)) ||
                  (!stand_in && !ours && find_by_flags(&self->flags, name, found)))) {
        size_t index = 0;
        lb_status status = add_file(self, found, &index);
        (void)fprintf(out, "#include \"" NAME "\"\n", index);
        return status;
    }
    if (stand_in) {
        (void)fputs(stand_in, out);
        return LB_OK;
    }
    bool unread = self->kind == LBI_DEVICE_OPENCL && !ours;
    (void)fprintf(out, "%.*s\n%s", LBI_SPAN_ARGUMENTS(line.text), unread ? UNREAD : "");
    self->all->may_be_partial |= unread;
    return LB_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static lb_status rewrite(reader *self, const char *path, const char *text, size_t index)
{
    lbi_text copy;
    lb_status status = lbi_text_open(&copy);
    if (status != LB_OK)
        return status;
    size_t number = 1;
    /* That pragma means nothing once the files are flattened into one. */
    bool once = has_once(text);
    if (once)
        (void)fprintf(copy.out, "#ifndef LBI_INCLUDED_%zu\n#define LBI_INCLUDED_%zu\n", index,
                      index);
    write_place(copy.out, number, path);
    for (lbi_line line = lbi_line_at(text); *line.text.start && status == LB_OK;
         line = lbi_line_at(line.text.end)) {
        lbi_span word = line.directive;
        bool includes = lbi_take(&word, "include") || lbi_take(&word, "import");
        for (const char *at = line.text.start; at < line.text.end; at++)
            number += *at == '\n';
        if (includes)
            status = follow(self, path, line, copy.out);
        if (includes || says_once(line))
            write_place(copy.out, number, path);
        else
            (void)fwrite(line.text.start, 1, lbi_span_length(line.text), copy.out);
    }
    (void)fputs(once ? "\n#endif\n" : "\n", copy.out);
    status = lbi_text_finish(&copy, status);
    self->all->files[index].text = copy.text;
    return status;
}

static lb_status cannot_read(const char *path, const char *cause)
{
    return lbi_fail(LB_ERROR_FILE, "cannot read the header '%s': %s", path, cause);
}

/* The caller frees *text, even after a failure. */
static lb_status load(const char *path, size_t size, char **text)
{
    *text = calloc(size + 1, 1);
    FILE *file = *text ? fopen(path, "re") : NULL;
    if (!file)
        return cannot_read(path, strerror(errno));
    size_t length = fread(*text, 1, size, file);
    (void)fclose(file);
    if (length != size || strlen(*text) != size)
        return cannot_read(path, "it is not text, or is not in UTF-8");
    return LB_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static lb_status add_file(reader *self, const char *path, size_t *index)
{
    lbi_includes *all = self->all;
    struct stat file;
    if (stat(path, &file) != 0)
        return cannot_read(path, strerror(errno));
    if (!S_ISREG(file.st_mode))
        return cannot_read(path, "it is not a regular file");
    for (*index = 0; *index < all->count; ++*index) {
        const origin *known = &all->origins[*index];
        if (known->reusable && known->device == file.st_dev && known->inode == file.st_ino)
            return LB_OK;
    }
    all->bytes += (size_t)file.st_size;
    if (all->count == MOST_FILES || all->bytes > MOST_BYTES || self->depth == DEEPEST)
        return cannot_read(path, "the headers exceed 1024 files, 64 MiB or 64 levels");
    char *name = NULL, *text = NULL;
    if (asprintf(&name, NAME, *index) < 0)
        return lbi_out_of_memory();
    all->files[all->count].name = name;
    all->origins[all->count++] = (origin){file.st_dev, file.st_ino, true};
    lb_status status = load(path, (size_t)file.st_size, &text);
    if (status == LB_OK) {
        const char *start = text + (strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0);
        all->digest = lbi_hash_bytes(all->digest, text, (size_t)file.st_size + 1);
        all->call_lastbit |= strstr(text, "lb_") && !strstr(text, "lastbit/lastbit.h");
        self->depth++;
        status = rewrite(self, path, start, *index);
        self->depth--;
        all->origins[*index].reusable = has_once(start) || has_guard(start);
    }
    free(text);
    return status;
}

lb_status lbi_includes_read(lbi_includes *includes, lbi_device_kind kind,
                            const lb_kernel_options *options)
{
    *includes =
        (lbi_includes){.chosen_count = lbi_include_count(options), .digest = LBI_HASH_START};
    const char *flags = kind == LBI_DEVICE_OPENCL ? options->flags : NULL;
    includes->is_partial = includes->may_be_partial =
        (flags && (strstr(flags, "-include") || strstr(flags, "-imacros"))) ||
        (kind == LBI_DEVICE_OPENCL && options->impl && strchr(options->impl, '#'));
    if (!includes->chosen_count)
        return LB_OK;
    includes->files = calloc(MOST_FILES + 1, sizeof *includes->files);
    includes->origins = calloc(MOST_FILES, sizeof *includes->origins);
    reader self = {.all = includes, .kind = kind};
    lbi_words_split(&self.flags, flags);
    lb_status status =
        includes->files && includes->origins && !self.flags.failed ? LB_OK : lbi_out_of_memory();
    for (size_t i = 0; i < includes->chosen_count && status == LB_OK; i++)
        status = add_file(&self, options->includes[i], &includes->chosen[i]);
    lbi_words_free(&self.flags);
    return status;
}

void lbi_includes_free(lbi_includes *includes)
{
    for (size_t i = 0; i < includes->count; i++) {
        free((char *)includes->files[i].name);
        free((char *)includes->files[i].text);
    }
    free(includes->files);
    free(includes->origins);
}

void lbi_includes_write(const lbi_includes *includes, FILE *out)
{
    (void)fputs(includes->is_partial ? UNREAD : "", out);
    for (size_t i = 0; i < includes->chosen_count; i++)
        (void)fprintf(out, "#include \"" NAME "\"\n", includes->chosen[i]);
}
