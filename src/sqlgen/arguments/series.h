/*
 * The arguments that delta_kpi and fill_gaps share: id, date, grain and
 * time_zone, which make one series in time for each id.
 */
#ifndef WRANGLE_SERIES_H
#define WRANGLE_SERIES_H

#include "sqlgen/source/source.h"
#include "values/periods.h"
#include "values/text/text_verdict.h"

typedef struct Series
{
	StepSource *source;
	List *ids; /* of StepColumn; NIL for a single series */
	StepColumn *date;
	/* For a text column, what it holds.  Otherwise NULL. */
	const TextVerdict *text;
	char *order; /* SQL for the date, to sort by */

	/*
	 * SQL for the date, to cut periods from, and its type.  It differs from
	 * the last only for text with offsets, whose days are those that it names.
	 */
	char *time;
	Oid time_type;

	const char *time_zone;	 /* the argument, or else the connection's zone */
	const char *period_zone; /* in which "time" is cut; NULL if it has none */
	const char *own_zone;	 /* SQL for each row's offset, if that decides */
	Periods periods;		 /* its grain is NULL if none was given */
} Series;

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
