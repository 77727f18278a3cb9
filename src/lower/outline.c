#include "lower/outline.h"

#include <stdlib.h>

#include <lastbit/lastbit.h>

#include "lower/flatten.h"
#include "lower/text.h"

static bool has_vendor_call(const lbi_call *calls)
{
    while (calls && calls->mode != LB_VENDOR)
        calls = calls->next;
    return calls != NULL;
}

void lbi_write_notice(FILE *out, const char *margin, lb_target target, const lbi_call *calls,
                      const char *provider)
{
    (void)fprintf(out, "%slastbit %s for %s. Generated: do not edit.\n", margin, lb_version(),
                  lb_target_name(target));
    (void)fprintf(out, "%sCopyright (c) 2026 The lastbit authors. SPDX-License-Identifier: MIT\n",
                  margin);
    if (provider && has_vendor_call(calls))
        (void)fprintf(out, "%sThe vendor functions come from %s, under NVIDIA's licence.\n", margin,
                      provider);
}

/* Pieces share include guards, so one of another version or target would borrow the wrong parts. */
static void write_head(FILE *out, lb_target target, const lbi_call *calls, const char *provider)
{
    (void)fputs("/*\n", out);
    lbi_write_notice(out, " * ", target, calls, provider);
    (void)fputs(" *\n", out);
    for (const lbi_call *call = calls; call; call = call->next) {
        (void)fprintf(out, " *   float %s(", call->name);
        lbi_write_operands(out, "float", call->op->arity);
        (void)fputs(");\n", out);
    }
    char mark[64];
    (void)snprintf(mark, sizeof mark, "LBI_EMITTED_%d_%d_%d_%s", LB_VERSION_MAJOR, LB_VERSION_MINOR,
                   LB_VERSION_PATCH, lb_target_name(target));
    (void)fprintf(out,
                  " */\n#ifndef LBI_EMITTED\n#define LBI_EMITTED\n#define %s\n#elif !defined(%s)\n"
                  "#error \"these pieces of lastbit differ in version or target; emit them "
                  "again\"\n#endif\n",
                  mark, mark);
}

static void write_body(FILE *out, const lbi_call *calls)
{
    (void)fputs("#include <lastbit/kernel/op/define.h>\n", out);
    for (const lbi_call *call = calls; call; call = call->next)
        (void)fprintf(out, "#include <lastbit/kernel/op/%s%s.h>\n", call->op->name,
                      call->mode == LB_FAST ? "" : "_f32");
    for (const lbi_call *call = calls; call; call = call->next)
        (void)fprintf(out,
                      "\n#ifndef LBI_HAS_%s\n#define LBI_HAS_%s\n"
                      "LBI_DEFINE(%s, lbi_%s, f32, %s, %d)\n#endif\n",
                      call->name, call->name, call->name, call->op->name, lb_mode_name(call->mode),
                      call->op->arity);
}

lb_status lbi_source_code(lb_target target, lbi_ptx_compiler *compiler, const lbi_call *calls,
                          char **text)
{
    (void)compiler;
    lbi_text outline;
    lb_status status = lbi_text_open(&outline);
    if (status != LB_OK)
        return status;
    write_head(outline.out, target, calls, NULL);
    write_body(outline.out, calls);
    status = lbi_text_finish(&outline, LB_OK);
    if (status == LB_OK)
        status = lbi_flatten(outline.text, NULL, target, text);
    free(outline.text);
    return status;
}
