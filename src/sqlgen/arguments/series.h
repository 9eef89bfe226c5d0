/*
 * The arguments that delta_kpi and fill_gaps share: id, date, grain and
 * time_zone, which make one series in time for each id.
 */
#ifndef WRANGLE_SERIES_H
#define WRANGLE_SERIES_H

#include "sqlgen/arguments/series_layout.h"

/* All but source and date may be NULL. */
extern Series series_read(StepSource *source, const char *id, const char *date,
						  const char *grain, const char *time_zone);

extern bool series_is_key(const Series *series, StepColumn *column);

/* SQL for the keys that sort by id and date. */
extern List *series_order(const Series *series);

/* "'month', 'UTC'": the arguments that tell a stored helper the periods. */
extern char *series_periods_sql(const Series *series);

/* "'date', date, 'id', id": those that name the row in its errors. */
extern char *series_keys_sql(const Series *series);

#endif
