/*
 * Reads the table of a sequential scan a page at a time.
 */
#ifndef WRANGLE_HEAP_PAGES_H
#define WRANGLE_HEAP_PAGES_H

#include "engine/scan/source.h"

extern bool heap_pages_readable(const ScanState *scan);
extern bool heap_pages_have_system_column(int attribute);

/*
 * Gives every visible row, before the scan's filter.  The attributes are the
 * table's own, each at most once.
 */
extern Source *heap_pages_source(ScanState *scan, List *attributes);

#endif
