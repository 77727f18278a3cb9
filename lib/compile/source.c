#include "compile/source.h"

#include <string.h>

#include "base/error.h"
#include "base/words.h"

void lbi_set_compile_error(const lbi_source *source, const char *compiler, const char *log)
{
    size_t length = strnlen(log, LBI_ERROR_SIZE);
    while (length && strchr(LBI_BLANKS, log[length - 1]))
        length--;
    bool flagged = !lbi_is_blank(source->flags);
    lbi_set_error("%s does not compile with %s%s%s%s%.*s", source->what, compiler,
                  flagged ? " " : "", flagged ? source->flags : "",
                  length ? ":\n" : ", which printed no reason", (int)length, log);
}
