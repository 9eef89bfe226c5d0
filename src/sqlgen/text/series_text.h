/*
 * A series whose date column is text: reading its dates, and writing new ones.
 */
#ifndef WRANGLE_SERIES_TEXT_H
#define WRANGLE_SERIES_TEXT_H

#include "sqlgen/arguments/series_layout.h"

/*
 * Looks at the column, and sets the series' SQL and zones from what it holds.
 * "grain" may be NULL.
 */
extern void series_text_read(Series *series, const char *grain,
							 bool has_time_zone);

/*
 * SQL that spells a value of the series' time_type as the column spells its
 * own.  It may read the date column of a row beside the new one.
 */
extern char *series_text_spell(const Series *series, const char *time);

#endif
