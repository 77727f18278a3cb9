#include "tensor/dtype.h"

#include "base/element.h"

static const lbi_dtype dtypes[] = {
    {"BOOL", "b1", 1, .integers = LB_UNSIGNED_INTEGERS},
    {"U8", "u1", 1, .integers = LB_UNSIGNED_INTEGERS},
    {"U16", "u2", 2, .integers = LB_UNSIGNED_INTEGERS},
    {"U32", "u4", 4, .integers = LB_UNSIGNED_INTEGERS},
    {"U64", "u8", 8, .integers = LB_UNSIGNED_INTEGERS},
    {"I8", "i1", 1, .integers = LB_SIGNED_INTEGERS},
    {"I16", "i2", 2, .integers = LB_SIGNED_INTEGERS},
    {"I32", "i4", 4, .integers = LB_SIGNED_INTEGERS},
    {"I64", "i8", 8, .integers = LB_SIGNED_INTEGERS},
    {"F8_E4M3", NULL, 1, .nan = {1, 0x7f, 0x7f, 0x7f}},
    {"F8_E5M2", NULL, 1, .nan = {1, 0x7f, 0x7d, 0x7f}},
    {"F8_E4M3FNUZ", NULL, 1, .nan = {1, 0xff, 0x80, 0x80}},
    {"F8_E5M2FNUZ", NULL, 1, .nan = {1, 0xff, 0x80, 0x80}},
    {"F8_E8M0", NULL, 1, .nan = {1, 0xff, 0xff, 0xff}},
    {"C64", "c8", 8, .nan = {2, INT32_MAX, 0x7f800001, INT32_MAX}},
    {"C128", "c16", 16, .nan = {2, INT64_MAX, 0x7ff0000000000001, INT64_MAX}},
};

#define END (dtypes + sizeof dtypes / sizeof *dtypes)

const lbi_dtype *lbi_dtype_named(const char *name)
{
    for (const lbi_dtype *dtype = dtypes; dtype < END; dtype++)
        if (strcmp(name, dtype->name) == 0)
            return dtype;
    return NULL;
}

const lbi_dtype *lbi_dtype_coded(const char *code)
{
    for (const lbi_dtype *dtype = dtypes; dtype < END; dtype++)
        if (dtype->code && strcmp(code, dtype->code) == 0)
            return dtype;
    return NULL;
}

static inline bool has_nan(size_t part_size, const lbi_dtype *dtype, const void *element)
{
    for (size_t part = 0; part < dtype->nan.parts; part++) {
        uint64_t bits = lbi_element_get(element, part_size, part) & dtype->nan.mask;
        if (bits >= dtype->nan.least && bits <= dtype->nan.most)
            return true;
    }
    return false;
}

bool lbi_dtype_is_nan(const lbi_dtype *dtype, const void *element)
{
    return dtype->size == 1 ? has_nan(1, dtype, element)
                            : LBI_BY_SIZE(has_nan, dtype->size / 2, dtype, element);
}
