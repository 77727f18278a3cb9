/* A probe of liblastbit's public functions, called under the modes that the request names.
 * The name is such as exp_f16_fast or f32_to_f16.
 * x, y, z -> the result, the modes afterwards, and errno afterwards. `how` is one of:
 *
 *   scalar   a call for each row
 *   array    one call
 *   pieces   short arrays of every length, place and overlap, between unreadable pages
 */
#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/stages/operands.h>
#include <lastbit/lastbit.h>

#include "serve.h"

#define LENGTHS 41 /* past two of the widest vectors */
#define PLACES 17  /* every alignment from the start of a page, and flush with its end */
#define FILLER 0xa5
#define ERRNO_MARK 12345
#define OUT 3 /* the place of the results, after the operands */

typedef float type_f32;
typedef lb_f16 type_f16;
typedef lb_bf16 type_bf16;
typedef double type_f64;
typedef void (*any_fn)(void);

typedef struct shape {
    size_t operand_size, result_size;
    void (*scalar)(any_fn function, size_t n, void *const at[4]);
    void (*array)(any_fn function, size_t n, void *const at[4]);
} shape;

#define ELEMENT(name) ((const operand *)at[PLACE_##name])[i]
#define POINTER(name) at[PLACE_##name]
enum {
    PLACE_x,
    PLACE_y,
    PLACE_z
};

#define SHAPE(name, from, to, arity)                                                               \
    static void name##_scalar(any_fn function, size_t n, void *const at[4])                        \
    {                                                                                              \
        typedef type_##from operand;                                                               \
        for (size_t i = 0; i < n; i++)                                                             \
            ((type_##to *)at[OUT])[i] =                                                            \
                ((type_##to(*)(LBI_PARAMS_##arity(operand)))function)(LBI_ARGS_##arity(ELEMENT));  \
    }                                                                                              \
    static void name##_array(any_fn function, size_t n, void *const at[4])                         \
    {                                                                                              \
        ((void (*)(size_t, LBI_PARAMS_##arity(const type_##from *), type_##to *))function)(        \
            n, LBI_ARGS_##arity(POINTER), at[OUT]);                                                \
    }                                                                                              \
    __attribute__((unused)) static const shape name = {sizeof(type_##from), sizeof(type_##to),     \
                                                       name##_scalar, name##_array};
#define ARITIES(type)                                                                              \
    SHAPE(type##_1, type, type, 1) SHAPE(type##_2, type, type, 2) SHAPE(type##_3, type, type, 3)
#define CONVERSION_SHAPE(from, to) SHAPE(from##_to_##to, from, to, 1)
ARITIES(f32)
ARITIES(f16)
ARITIES(bf16)
ARITIES(f64)
LBI_CONVERSIONS(CONVERSION_SHAPE)
LBI_F64_CONVERSIONS(CONVERSION_SHAPE)

typedef struct function {
    const char *name;
    const shape *shape;
    any_fn scalar, array;
} function;

#define ENTRY(name, shape) {#name, &(shape), (any_fn)lb_##name, (any_fn)lb_##name##_array},
#define MODES(name, shape) ENTRY(name, shape) ENTRY(name##_vendor, shape) ENTRY(name##_fast, shape)
#define TYPES(op, n) MODES(op##_f32, f32_##n) MODES(op##_f16, f16_##n) MODES(op##_bf16, bf16_##n)
#define F64(op, n) MODES(op##_f64, f64_##n)
#define CONVERSION(from, to) ENTRY(from##_to_##to, from##_to_##to)
static const function functions[] = {LBI_OPS(TYPES) LBI_F64_OPS(F64) LBI_CONVERSIONS(CONVERSION)
                                         LBI_F64_CONVERSIONS(CONVERSION)};

static const function *function_named(const char *name)
{
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (strcmp(functions[i].name, name) == 0)
            return &functions[i];
    give_up("no such function");
}

static size_t size_at(const function *op, size_t place)
{
    return place == OUT ? op->shape->result_size : op->shape->operand_size;
}

/* Returns the modes that were set before, without the exception flags. */
static uint64_t swap_modes(uint64_t modes)
{
#if defined(__x86_64__)
    uint32_t before;
    uint32_t after = (uint32_t)modes;
    __asm__ volatile("stmxcsr %0; ldmxcsr %1" : "=m"(before) : "m"(after) : "memory");
    return before & ~0x3fU;
#elif defined(__aarch64__)
    uint64_t before;
    __asm__ volatile("mrs %0, fpcr; msr fpcr, %1" : "=&r"(before) : "r"(modes) : "memory");
    return before;
#else
    return modes;
#endif
}

static unsigned char *fenced_page(size_t size)
{
    unsigned char *pages = mmap(NULL, 3 * size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + size, size, PROT_READ | PROT_WRITE))
        give_up("cannot map a page");
    return memset(pages + size, FILLER, size);
}

/* LENGTHS, PLACES and 4 have no common factor, so the turns go through every combination. */
static void one_piece(const function *op, size_t turn, size_t start, size_t n, void *const whole[4])
{
    static unsigned char *pages[4];
    size_t size = (size_t)sysconf(_SC_PAGESIZE);
    char *from[4];
    void *at[4];
    for (size_t i = 0; i < 4; i++) {
        pages[i] = pages[i] ? pages[i] : fenced_page(size);
        size_t each = size_at(op, i);
        size_t place = turn * (i + 1) % PLACES;
        from[i] = (char *)whole[i] + start * each;
        at[i] = memcpy(pages[i] + (place == PLACES - 1 ? size - n * each : place * each), from[i],
                       n * each);
    }
    size_t target = size_at(op, 0) == size_at(op, OUT) ? turn % 4 : OUT;
    op->shape->array(op->array, n, (void *[]){at[0], at[1], at[2], at[target]});
    for (size_t i = 0; i < 4; i++)
        if (i != target && memcmp(at[i], from[i], n * size_at(op, i)) != 0)
            give_up("an input changed");
    memcpy(from[OUT], at[target], n * size_at(op, OUT));
    for (size_t i = 0; i < 4; i++) {
        memset(at[i], FILLER, n * size_at(op, i));
        if (memcmp(pages[i], pages[i] + 1, size - 1) != 0)
            give_up("memory beside an array changed");
    }
}

static void in_pieces(const function *op, size_t count, void *const whole[4])
{
    op->shape->array(op->array, 0, (void *[]){NULL, NULL, NULL, NULL});
    for (size_t turn = 0, done = 0; done < count; turn++) {
        size_t n = turn % LENGTHS < count - done ? turn % LENGTHS : count - done;
        one_piece(op, turn, done, n, whole);
        done += n;
    }
}

/* Every machine that runs the tests is little-endian. */
static void copy_word(void *to, const void *from, size_t size)
{
    if (size == 2)
        memcpy(to, from, 2);
    else if (size == 4)
        memcpy(to, from, 4);
    else
        memcpy(to, from, 8);
}

static void answer(const request *asked, row *rows)
{
    const function *op = function_named(asked->name);
    size_t n = asked->count;
    void *at[4];
    for (size_t k = 0; k < 4; k++) {
        size_t each = size_at(op, k);
        at[k] = zeroed(n, each);
        for (size_t i = 0; i < n && k != OUT; i++)
            copy_word((char *)at[k] + i * each, &rows[i].word[k], each);
    }

    errno = ERRNO_MARK;
    uint64_t own_modes = swap_modes(asked->modes);
    if (strcmp(asked->how, "pieces") == 0)
        in_pieces(op, n, at);
    else if (strcmp(asked->how, "scalar") == 0)
        op->shape->scalar(op->scalar, n, at);
    else
        op->shape->array(op->array, n, at);
    uint64_t modes_left = swap_modes(own_modes);
    uint64_t errno_left = (uint64_t)errno;

    for (size_t i = 0; i < n; i++) {
        rows[i] = (row){{0, modes_left, errno_left}};
        copy_word(rows[i].word, (char *)at[OUT] + i * size_at(op, OUT), size_at(op, OUT));
    }
    for (size_t k = 0; k < 4; k++)
        free(at[k]);
    const char *wanted = getenv("LASTBIT_CPU");
    if (!wanted || strcmp(wanted, lb_cpu_path()) != 0)
        give_up("the library is not on the path that LASTBIT_CPU names");
}

int main(void)
{
    return serve();
}
