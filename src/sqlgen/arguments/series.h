/*
 * The arguments that delta_kpi, fill_gaps and resample share: id, date, grain,
 * origin and time_zone, which make one series in time for each id.
 */
#ifndef WRANGLE_SERIES_H
#define WRANGLE_SERIES_H

#include "sqlgen/arguments/series_layout.h"

/* The columns that "id" lists.  "date" is only for a hint, and may be NULL. */
extern List *series_id_columns(List *columns, const char *id,
							   const char *date);

/* The column that "date" names, whatever its type. */
extern StepColumn *series_date_column(List *columns, const char *date);

/* All but source and date may be NULL. */
extern Series series_read(StepSource *source, const char *id, const char *date,
						  const char *grain, const char *time_zone);

/* Lays the periods by the call's argument of that number, if it is given. */
extern void series_read_origin(Series *series, FunctionCallInfo fcinfo,
							   int number);

/* The same series, as a level above its source has it under the same names. */
extern Series series_above(const Series *series, StepSource *level);

extern bool series_is_key(const Series *series, StepColumn *column);

/* SQL for the keys that sort by id and date. */
extern List *series_order(const Series *series);

/* "'month', 'UTC'": the arguments that tell a stored helper the periods. */
extern char *series_periods_sql(const Series *series);

/* SQL for the start of the period that holds a value of the time_type. */
extern char *series_period_start_sql(const Series *series, const char *time);

/* "'date', date, 'id', id": those that name the row in its errors. */
extern char *series_keys_sql(const Series *series);

#endif
