/* Telling lb_isolate what the code under test is doing. Outside its child, this all does nothing.
 */
#ifndef LBI_WATCH_H
#define LBI_WATCH_H

#include <stdbool.h>

#include <lastbit/tools/device.h>
#include <lastbit/tools/isolate.h>

/* An implementation of one operation on one device. */
typedef struct lbi_suspect lbi_suspect;

/* NULL outside a child, and for lastbit's function as it is built. */
lbi_suspect *lbi_suspect_of(const lb_device *device, const lb_kernel_options *options);

/* Names it, as a side of a diff, unless it has a name. Each of these accepts NULL. */
void lbi_suspect_name(lbi_suspect *suspect, char side);

/* NULL unless it crashed in an earlier child. */
const lb_crash *lbi_suspect_crash(const lbi_suspect *suspect);

/* A suspect's code runs between these two, on one thread. They nest, and only the outermost count.
 * `operands` is NULL, or `n` elements of each on the host. */
void lbi_watch_enter(lbi_suspect *suspect, lb_crash_stage stage, size_t n,
                     const void *const *operands);
void lbi_watch_leave(const lbi_suspect *suspect);

/* What this thread was compiling is about to be loaded. */
void lbi_watch_loading(void);

/* Ends the child, blaming this thread's call with lb_last_error(). A fault spoils the context. */
_Noreturn void lbi_watch_fault(void);

/* How to make again the inputs that a device made for itself. */
#define LBI_RECIPE_BYTES 2048
typedef struct lbi_recipe {
    void (*make)(const void *data, size_t index, uint64_t operands[3]);
    uint64_t data[LBI_RECIPE_BYTES / sizeof(uint64_t)];
} lbi_recipe;

/* Describes this thread's next calls that have no operands on the host. */
void lbi_watch_recipe(void (*make)(const void *data, size_t index, uint64_t operands[3]),
                      const void *data, size_t size);

/* Zeroed memory, or NULL. The nth block that a later child asks for is this same one. */
void *lbi_watch_keepsake(size_t size);

/* Whether an earlier child crashed. */
bool lbi_watch_restarted(void);

#endif
