/*
 * How a source's rows fall into series in time: which columns tell the series
 * apart, and how to read, sort and cut their dates.
 */
#ifndef WRANGLE_SQLGEN_ARGUMENTS_SERIES_LAYOUT_H
#define WRANGLE_SQLGEN_ARGUMENTS_SERIES_LAYOUT_H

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

#endif
