/* The kinds of file that lastbit writes, told by their contents or by their names. */
#ifndef LBI_TENSOR_FILE_KIND_H
#define LBI_TENSOR_FILE_KIND_H

typedef enum lbi_file_kind {
    LBI_FILE_ANY, /* the file is empty, or the name says nothing */
    LBI_FILE_NPY,
    LBI_FILE_SAFETENSORS,
    LBI_FILE_PAGE, /* by its contents, only a page of ours */
    LBI_FILE_JSON, /* a shard's run reads the old file first, and refuses any other JSON */
    LBI_FILE_FOREIGN
} lbi_file_kind;

/* `file` is open for reading. */
lbi_file_kind lbi_file_kind_in(int file);
lbi_file_kind lbi_file_kind_named(const char *path);

/* For messages, as in "a .npy file". */
const char *lbi_file_kind_text(lbi_file_kind kind);

#endif
