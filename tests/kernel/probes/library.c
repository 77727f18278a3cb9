/* A probe of liblastbit's public functions, called under the modes that the request names.
 * x, y -> the result, the modes afterwards, and errno afterwards. `how` is one of:
 *
 *   scalar   a call for each row
 *   array    one call
 *   pieces   short arrays of every length, place and overlap, between unreadable pages
 */
#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#include <lastbit/kernel/data/ops.h>
#include <lastbit/lastbit.h>

#include "serve.h"

#define LENGTHS 41 /* past two of the widest vectors */
#define PLACES 17  /* every alignment from the start of a page, and flush with its end */
#define FILLER 0xa5
#define ERRNO_MARK 12345

typedef void (*array_fn)(size_t n, const float *x, const float *y, float *out);

#define DEFINE(op, arity)                                                                          \
    static void op##_scalar(size_t n, const float *x, const float *y, float *out)                  \
    {                                                                                              \
        (void)y;                                                                                   \
        for (size_t i = 0; i < n; i++)                                                             \
            out[i] = lb_##op##_f32(OPERANDS_##arity(x[i], y[i]));                                  \
    }                                                                                              \
    static void op##_array(size_t n, const float *x, const float *y, float *out)                   \
    {                                                                                              \
        (void)y;                                                                                   \
        lb_##op##_f32_array(n, OPERANDS_##arity(x, y), out);                                       \
    }
#define OPERANDS_1(x, y) x
#define OPERANDS_2(x, y) x, y
#define OPERANDS_3(x, y) x, y, x
LBI_OPS(DEFINE)

typedef struct function {
    const char *name;
    array_fn scalar, array;
} function;

static const function *function_named(const char *name)
{
#define ENTRY(op, arity) {#op, op##_scalar, op##_array},
    static const function functions[] = {LBI_OPS(ENTRY)};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (strcmp(functions[i].name, name) == 0)
            return &functions[i];
    give_up("no such function");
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

/* LENGTHS, PLACES and 3 have no common factor, so the turns go through every combination. */
static void one_piece(array_fn array, size_t turn, size_t n, float *const whole[3])
{
    static unsigned char *pages[3];
    size_t size = (size_t)sysconf(_SC_PAGESIZE);
    size_t bytes = n * sizeof(float);
    float *at[3];
    for (size_t i = 0; i < 3; i++) {
        pages[i] = pages[i] ? pages[i] : fenced_page(size);
        size_t place = turn * (i + 1) % PLACES;
        size_t offset = place == PLACES - 1 ? size - bytes : place * sizeof(float);
        at[i] = memcpy(pages[i] + offset, whole[i], bytes);
    }
    size_t target = turn % 3;
    array(n, at[0], at[1], at[target]);
    for (size_t i = 0; i < 3; i++)
        if (i != target && memcmp(at[i], whole[i], bytes) != 0)
            give_up("an input changed");
    memcpy(whole[2], at[target], bytes);
    for (size_t i = 0; i < 3; i++) {
        memset(at[i], FILLER, bytes);
        if (memcmp(pages[i], pages[i] + 1, size - 1) != 0)
            give_up("memory beside an array changed");
    }
}

static void in_pieces(array_fn array, size_t count, float *x, float *y, float *out)
{
    array(0, NULL, NULL, NULL);
    for (size_t turn = 0, done = 0; done < count; turn++) {
        size_t n = turn % LENGTHS < count - done ? turn % LENGTHS : count - done;
        one_piece(array, turn, n, (float *[]){x + done, y + done, out + done});
        done += n;
    }
}

static void answer(const request *asked, row *rows)
{
    const function *op = function_named(asked->name);
    size_t n = asked->count;
    float *x = zeroed(3 * n, sizeof *x);
    float *y = x + n;
    float *out = y + n;
    for (size_t i = 0; i < n; i++) {
        memcpy(&x[i], &(uint32_t){(uint32_t)rows[i].word[0]}, sizeof *x);
        memcpy(&y[i], &(uint32_t){(uint32_t)rows[i].word[1]}, sizeof *y);
    }

    errno = ERRNO_MARK;
    uint64_t own_modes = swap_modes(asked->modes);
    if (strcmp(asked->how, "pieces") == 0)
        in_pieces(op->array, n, x, y, out);
    else
        (strcmp(asked->how, "scalar") == 0 ? op->scalar : op->array)(n, x, y, out);
    uint64_t modes_left = swap_modes(own_modes);
    uint64_t errno_left = (uint64_t)errno;

    for (size_t i = 0; i < n; i++) {
        uint32_t bits;
        memcpy(&bits, &out[i], sizeof bits);
        rows[i] = (row){{bits, modes_left, errno_left}};
    }
    free(x);
    const char *wanted = getenv("LASTBIT_CPU");
    if (!wanted || strcmp(wanted, lb_cpu_path()) != 0)
        give_up("the library is not on the path that LASTBIT_CPU names");
}

int main(void)
{
    return serve();
}
