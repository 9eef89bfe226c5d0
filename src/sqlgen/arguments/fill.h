/*
 * The argument "fill" of fill_gaps, such as 'revenue = 0, note = ''added'''.
 */
#ifndef WRANGLE_FILL_H
#define WRANGLE_FILL_H

#include "sqlgen/arguments/series.h"

/*
 * For each of the source's columns in turn, SQL for its value in an added row,
 * or NULL where the text, which may itself be NULL, does not set it.
 */
extern List *fill_parse(const Series *series, const char *fill);

#endif
