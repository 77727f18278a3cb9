#include "base/embedded.h"

#include <string.h>

const char *lbi_embedded_text(const lbi_text_file *files, const char *name)
{
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0)
            return files->text;
    return NULL;
}
