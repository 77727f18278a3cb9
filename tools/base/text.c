#include "base/text.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/error.h"

lb_status lbi_text_open(lbi_text *text)
{
    *text = (lbi_text){0};
    text->out = open_memstream(&text->text, &text->size);
    return text->out ? LB_OK : lbi_out_of_memory();
}

lb_status lbi_text_finish(lbi_text *text, lb_status status)
{
    bool failed = ferror(text->out);
    if ((fclose(text->out) || failed || !text->text) && status == LB_OK)
        status = lbi_out_of_memory();
    if (status != LB_OK) {
        free(text->text);
        text->text = NULL;
    }
    return status;
}
