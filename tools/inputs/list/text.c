/* From a list's bytes to UTF-8 text with one kind of line end. */
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "inputs/list/list.h"

static bool starts_with(const char *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* Two bytes become at most three. */
static bool from_utf16(const char *bytes, size_t *size, char *text)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return false;
    char *from = (char *)bytes, *to = text;
    size_t left = *size, room = 2 * *size;
    bool converted = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    *size = (size_t)(to - text);
    return converted;
}

lb_status lbi_list_decode(const char *path, const char *bytes, size_t size, char **text)
{
    *text = malloc(2 * size + 1);
    if (!*text)
        return lbi_inputs_lack_memory(path);
    if (starts_with(bytes, size, "\x93NUMPY"))
        return lbi_fail(LB_ERROR_FILE, "'%s' is a .npy file in a pipe; name a file on disk", path);
    bool is_text = true;
    if (starts_with(bytes, size, "\xff\xfe") || starts_with(bytes, size, "\xfe\xff")) {
        is_text = from_utf16(bytes, &size, *text);
        bytes = *text;
    }
    if (!is_text || memchr(bytes, '\0', size))
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' is not a .npy or .safetensors file, nor text in UTF-8 or in UTF-16 "
                        "with a byte order mark; save it as one of those",
                        path);
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] != '\r')
            (*text)[length++] = bytes[i];
        else if (i + 1 == size || bytes[i + 1] != '\n')
            (*text)[length++] = '\n';
    }
    (*text)[length] = '\0';
    return LB_OK;
}
