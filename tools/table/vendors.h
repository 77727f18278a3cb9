/* The other platforms' functions: catalog/vendors.tsv. */
#ifndef LBI_TABLE_VENDORS_H
#define LBI_TABLE_VENDORS_H

#include <lastbit/tools/table.h>

/* NULL past the last. */
const lb_table_entry *lbi_vendor_function_at(size_t index);

#endif
