/* lastbit's tools: run, check and time implementations. Link with -llastbit-tools.
 *
 * Handles are opaque. A function that can fail returns a status, and lb_last_error() then names
 * the cause. Option and result structs start with their own size, which the caller sets; zero is
 * every other option's default, so a program keeps working when later versions add fields.
 */
#ifndef LASTBIT_TOOLS_H
#define LASTBIT_TOOLS_H

#include <lastbit/tools/apply.h>
#include <lastbit/tools/bench.h>
#include <lastbit/tools/catalog.h>
#include <lastbit/tools/check.h>
#include <lastbit/tools/device.h>
#include <lastbit/tools/diff.h>
#include <lastbit/tools/emit.h>
#include <lastbit/tools/eval.h>
#include <lastbit/tools/inputs.h>
#include <lastbit/tools/isolate.h>
#include <lastbit/tools/lower.h>
#include <lastbit/tools/reduce.h>
#include <lastbit/tools/report.h>
#include <lastbit/tools/scan.h>
#include <lastbit/tools/selection.h>
#include <lastbit/tools/status.h>
#include <lastbit/tools/table.h>

#endif
