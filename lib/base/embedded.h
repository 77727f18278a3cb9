/* Text files built into the library by lastbit_embed() (cmake/embed.cmake), for compilers that run
 * where no source tree or installation can be counted on. */
#ifndef LBI_BASE_EMBEDDED_H
#define LBI_BASE_EMBEDDED_H

#include <stddef.h>

/* A table of these ends with a NULL name. */
typedef struct lbi_text_file {
    const char *name;
    const char *text;
} lbi_text_file;

/* The headers of liblastbit and its kernels, named as included: "lastbit/lastbit.h". */
extern const lbi_text_file lbi_lastbit_headers[];

/* What emit/ gives clang beside those. */
extern const lbi_text_file lbi_llvm_sources[];

/* The table may be NULL. */
static inline size_t lbi_count_files(const lbi_text_file *files)
{
    size_t count = 0;
    while (files && files[count].name)
        count++;
    return count;
}

/* The text of the file called `name`, or NULL. */
const char *lbi_embedded_text(const lbi_text_file *files, const char *name);

#endif
