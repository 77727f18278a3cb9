#include "tensor/file_kind.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

#include "tensor/safetensors.h"

/* How every page of ours starts, whichever release wrote it. */
#define PAGE_START                                                                                 \
    "<!DOCTYPE html>\n*\"default-src 'none';*\n<title>*: lastbit *</title>\n<style>\n*"
#define START_BYTES 512

/* A blank follows each extension. A name such as out.tmp or layer.0 names no format. */
static const struct {
    const char *text, *extensions;
} kinds[] = {
    [LBI_FILE_ANY] = {"a file that lastbit wrote", ""},
    [LBI_FILE_NPY] = {"a .npy file", ".npy "},
    [LBI_FILE_SAFETENSORS] = {"a .safetensors file", ".safetensors "},
    [LBI_FILE_PAGE] = {"a page of lastbit's", ".html .htm "},
    [LBI_FILE_JSON] = {"a shard", ".json "},
    [LBI_FILE_FOREIGN] = {"of the kind being written",
                          ".npz .pt .pt2 .pth .ckpt .bin .raw .gguf .ggml .onnx .pb .tflite .keras "
                          ".h5 .hdf .hdf5 .nc .mat .zarr .fits .pkl .pickle .joblib .msgpack "
                          ".parquet .arrow .feather .csv .tsv .xls .xlsx "
                          ".txt .md .jsonl .sarif .xml .yaml .yml .toml "
                          ".pdf .svg .png .jpg .jpeg .tif .tiff .exr .wav "
                          ".zip .tar .gz .tgz .bz2 .xz .zst .7z "
                          ".py .ipynb .sh .c .h .cc .cpp .cu .cuh .cl .ptx .cubin .ll .spv .so "},
};

lbi_file_kind lbi_file_kind_in(int file)
{
    char start[START_BYTES + 1] = "";
    if (pread(file, start, START_BYTES, 0) == 0)
        return LBI_FILE_ANY;
    if (strncmp(start, "\x93NUMPY", 6) == 0)
        return LBI_FILE_NPY;
    /* Before JSON, since a header's length may start with the code of a brace. */
    if (lbi_safetensors_is_in(&(lbi_tensor){.file = file}))
        return LBI_FILE_SAFETENSORS;
    if (fnmatch(PAGE_START, start, 0) == 0)
        return LBI_FILE_PAGE;
    return *start == '{' ? LBI_FILE_JSON : LBI_FILE_FOREIGN;
}

lbi_file_kind lbi_file_kind_named(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (lbi_file_kind kind = LBI_FILE_NPY; dot && kind <= LBI_FILE_FOREIGN; kind++) {
        const char *found = strcasestr(kinds[kind].extensions, dot);
        while (found && found[strlen(dot)] != ' ')
            found = strcasestr(found + 1, dot);
        if (found)
            return kind;
    }
    return LBI_FILE_ANY;
}

const char *lbi_file_kind_text(lbi_file_kind kind)
{
    return kinds[kind].text;
}
