#include "scan/foreign.h"

#include <elf.h>
#include <fnmatch.h>
#include <string.h>

#define BYTES(text) text, sizeof(text) - 1
#define INTEL_GPU 205

#define DEVICE_CODE "it is a device's machine code; scan the PTX or LLVM IR that it was made from"
#define CUDA_INSIDE                                                                                \
    "it holds machine code; for the PTX within, run 'cuobjdump -ptx FILE | lastbit scan -'"
#define CODE_INSIDE "it holds a device's code; scan the PTX or LLVM IR that it was made from"
#define ASSEMBLY "it is a device's assembly; scan the PTX or LLVM IR that it was made from"
#define PACKED "it is compressed or an archive, and may hold code; unpack it"

typedef struct signature {
    const char *bytes;
    size_t length;
    const char *refusal;
} signature;

/* ELF, ar, PE and Mach-O. */
static const signature containers[] = {{BYTES("\177ELF"), NULL},
                                       {BYTES("!<arch>"), NULL},
                                       {BYTES("MZ\x90"), NULL},
                                       {BYTES("\xcf\xfa\xed\xfe"), NULL}};

/* Each starts a file, or stands anywhere in one of those. */
static const signature payloads[] = {
    {BYTES("\x50\xed\x55\xba\x01\0"), CUDA_INSIDE},
    {BYTES("\xed\x43\x4e\x7f\x01"), CODE_INSIDE}, /* NVVM's IR, for OptiX or the linker */
    {BYTES("__CLANG_OFFLOAD_BUNDLE__"), CODE_INSIDE},
    {BYTES("\x10\xff\x10\xad\x01\0"), CODE_INSIDE}, /* LLVM's offloading */
    {BYTES(".hip_fatbin"), CODE_INSIDE},
    {BYTES("\x03\x02\x23\x07\0"), CODE_INSIDE}, /* SPIR-V */
    {BYTES("\n.address_size "), CODE_INSIDE},   /* PTX */
};

/* Each starts a file. */
static const signature starts[] = {
    {BYTES("CCOB"), CODE_INSIDE}, /* a compressed bundle of clang's */
    {BYTES("MTLB"), CODE_INSIDE}, /* Metal */
    {BYTES("DXBC"), CODE_INSIDE},
    {BYTES("\t.amdgcn_target"), ASSEMBLY},
    {BYTES("\t.text\n\t.amdgcn_target"), ASSEMBLY},
    {BYTES("; SPIR-V"), "it is SPIR-V's assembly; scan the binary, which spirv-as makes"},
};

static const struct {
    const char *pattern, *refusal;
} names[] = {
    {"*.@(cubin|fatbin|hsaco|hipfb|zebin|ltoir|optixir|metallib)", DEVICE_CODE},
    {"*.@(sass|amdgcn|spvasm)", ASSEMBLY},
    {"*.@(zip|whl|pt2|tar|tgz)", PACKED},
    {"*.@(tar|ptx|ll|llir|bc|spv|cubin|fatbin|hsaco|o|a|so).@(gz|xz|zst|bz2)", PACKED},
};

static const signature *starting(const signature *table, size_t count, lbi_span content)
{
    for (const signature *row = table; row < table + count; row++)
        if (lbi_span_length(content) >= row->length &&
            memcmp(content.start, row->bytes, row->length) == 0)
            return row;
    return NULL;
}

bool lbi_is_machine_code(lbi_span content)
{
    return starting(containers, LBI_COUNT(containers), content) != NULL;
}

/* The file itself, a member of it or an array in it. */
static bool has_device_elf(lbi_span content)
{
    for (; (content.start = lbi_span_find(content, ELFMAG)); content.start++) {
        Elf32_Ehdr header;
        if (lbi_span_length(content) < sizeof header)
            break;
        memcpy(&header, content.start, sizeof header);
        if (header.e_machine == EM_CUDA || header.e_machine == EM_AMDGPU ||
            header.e_machine == INTEL_GPU)
            return true;
    }
    return false;
}

const char *lbi_foreign_code(const char *path, lbi_span content)
{
    const signature *found = starting(payloads, LBI_COUNT(payloads), content);
    found = found ? found : starting(starts, LBI_COUNT(starts), content);
    if (found)
        return found->refusal;
    if (lbi_is_machine_code(content)) {
        for (const signature *row = payloads; row < payloads + LBI_COUNT(payloads); row++)
            if (memmem(content.start, lbi_span_length(content), row->bytes, row->length))
                return row->refusal;
        if (has_device_elf(content))
            return DEVICE_CODE;
    }
    for (size_t i = 0; i < LBI_COUNT(names); i++)
        if (fnmatch(names[i].pattern, path, FNM_EXTMATCH | FNM_CASEFOLD) == 0)
            return names[i].refusal;
    return NULL;
}
