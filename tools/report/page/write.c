/* From a result's JSON to a file. */
#include <lastbit/tools/report.h>

#include <stdlib.h>

#include "base/defaults.h"
#include "base/error.h"
#include "base/text.h"
#include "report/page/page.h"
#include "tensor/replace.h"
#include "tensor/safetensors.h"

static lb_status draw(const char *json, lbi_text *page)
{
    json_error_t error;
    json_t *document = json_loads(json, JSON_DECODE_INT_AS_REAL, &error);
    if (!document)
        return lbi_fail(LB_ERROR_ARGUMENT, "the result is not JSON: line %d: %s", error.line,
                        lbi_printable_of(error.text).text);
    lb_status status = lbi_text_open(page);
    if (status == LB_OK)
        status = lbi_text_finish(page, lbi_report_page(page->out, document));
    json_decref(document);
    return status;
}

/* It leaves nothing behind. */
static lb_status try_writing(const char *path)
{
    lbi_replacement replacement;
    lb_status status = lbi_replace_claim(&replacement, path, NULL, NULL);
    if (status == LB_OK)
        status = lbi_replace_draft(&replacement, LBI_FILE_PAGE, 0);
    lbi_replace_end(&replacement);
    return status;
}

lb_status lb_report_write(const char *json, const char *path)
{
    if (!path)
        return lbi_fail(LB_ERROR_ARGUMENT, "the report has no path");
    if (!json)
        return try_writing(path);
    lbi_callers_settings saved;
    lb_status status = lbi_enter_defaults(&saved);
    if (status != LB_OK)
        return status;
    lbi_text page = {0};
    status = draw(json, &page);
    lbi_leave_defaults(&saved);
    if (status == LB_OK)
        status = lbi_replace_whole(path, page.text, page.size);
    free(page.text);
    return status;
}
