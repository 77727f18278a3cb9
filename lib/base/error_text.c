/* The one message of each thread, which all of lastbit's libraries share. */
#include "error.h"

char *lbi_error_text(void)
{
    static _Thread_local char message[LBI_ERROR_SIZE];
    return message;
}
