#include "scan/stages.h"

#include <elf.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "scan/stream.h"

#define KEPT_PTX ".nv_debug_ptx_txt"

/* PTX says more than IR, and IR more than SPIR-V. */
static const struct stage {
    const char *ending;
    const char *read, *heading; /* the stage that is read, and what precedes its kernel's name */
    const char *before, *after; /* what surrounds that name in this stage */
} stages[] = {
    {".cubin", ".ptx", ".entry ", ".text.", ""},
    {".sass", ".ptx", ".entry ", "", ""},
    {".llir", ".ptx", ".entry ", "@", "("},
    {".hsaco", ".llir", "_kernel void @", "", ".kd"},
    {".amdgcn", ".llir", "_kernel void @", "", ".kd"},
    {".spv", ".llir", "_kernel void @", "", ""},
    {".zebin", ".llir", "_kernel void @", ".text.", ""},
};

/* Empty unless all of it is there. */
static lbi_span part_of(lbi_span content, uint64_t offset, uint64_t size)
{
    if (offset > lbi_span_length(content) || size > lbi_span_length(content) - offset)
        return lbi_span_of("");
    return (lbi_span){content.start + offset, content.start + offset + size};
}

/* Zeroes *record unless all of it is there. */
static void copy_out(void *record, size_t size, lbi_span content, uint64_t offset)
{
    lbi_span part = part_of(content, offset, size);
    memset(record, 0, size);
    memcpy(record, part.start, lbi_span_length(part));
}

/* Under -lineinfo, ptxas keeps the lines that it assembled. Empty if there are none. */
static lbi_span ptx_kept_in(lbi_span cubin)
{
    Elf64_Ehdr header;
    Elf64_Shdr names;
    copy_out(&header, sizeof header, cubin, 0);
    copy_out(&names, sizeof names, cubin, header.e_shoff + header.e_shstrndx * sizeof names);
    for (size_t i = 0; i < header.e_shnum; i++) {
        Elf64_Shdr section;
        copy_out(&section, sizeof section, cubin, header.e_shoff + i * sizeof section);
        if (lbi_span_is(part_of(cubin, names.sh_offset + section.sh_name, strlen(KEPT_PTX)),
                        KEPT_PTX))
            return part_of(cubin, section.sh_offset, section.sh_size);
    }
    return lbi_span_of("");
}

static bool has_lines_in_order(lbi_span text, lbi_span lines)
{
    bool any = false;
    while (lbi_span_length(lines)) {
        lbi_span line = lbi_span_take_part(&lines, '\0');
        const char *found =
            memmem(text.start, lbi_span_length(text), line.start, lbi_span_length(line));
        if (!found)
            return false;
        text.start = found + lbi_span_length(line);
        any |= lbi_span_length(line) > 0;
    }
    return any;
}

static bool names_same_kernel(const struct stage *stage, lbi_span content, lbi_span text)
{
    text.start = lbi_span_find(text, stage->heading);
    if (!text.start)
        return false;
    text.start += strlen(stage->heading);
    lbi_span name = lbi_span_take_part(&text, '(');
    char wanted[PATH_MAX];
    (void)snprintf(wanted, sizeof wanted, "%s%.*s%s", stage->before, LBI_SPAN_ARGUMENTS(name),
                   stage->after);
    return lbi_span_find(content, wanted) != NULL;
}

static bool matches(const struct stage *stage, lbi_span content, lbi_span text, bool of_triton)
{
    if (strcmp(stage->ending, ".cubin") == 0) {
        lbi_span kept = ptx_kept_in(content);
        /* Triton asks ptxas for those lines whenever it writes source lines itself. */
        if (lbi_span_length(kept) || lbi_span_find(text, "\t.loc\t"))
            return has_lines_in_order(text, kept);
    }
    return of_triton && names_same_kernel(stage, content, text);
}

bool lbi_is_other_stage(const char *path, int file)
{
    const char *dot = strrchr(path, '.');
    const struct stage *stage = stages;
    const struct stage *end = stages + LBI_COUNT(stages);
    while (stage < end && !(dot && strcmp(dot, stage->ending) == 0))
        stage++;
    if (stage == end)
        return false;
    char sibling[PATH_MAX];
    (void)snprintf(sibling, sizeof sibling, "%.*s.ttgir", (int)(dot - path), path);
    bool of_triton = access(sibling, F_OK) == 0;
    (void)snprintf(sibling, sizeof sibling, "%.*s%s", (int)(dot - path), path, stage->read);
    int other = open(sibling, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (other < 0)
        return false;
    lbi_span text = lbi_view_file(other);
    lbi_span content = lbi_view_file(file);
    (void)close(other);
    bool same = text.start && content.start && matches(stage, content, text, of_triton);
    lbi_view_close(content);
    lbi_view_close(text);
    return same;
}
