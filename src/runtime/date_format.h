/*
 * Reading dates by a recipe's format, such as mm/dd/yy.
 */
#ifndef WRANGLE_RECIPE_DATE_FORMAT_H
#define WRANGLE_RECIPE_DATE_FORMAT_H

#include "datatype/timestamp.h"
#include "nodes/pg_list.h"

typedef struct DateFormat
{
	char *directives; /* for strptime */
	List *digit_runs; /* each one's length, or 0 where that may vary */
	bool has_time;
} DateFormat;

/* A format that it cannot follow is an error. */
extern DateFormat *date_format_compile(const char *format);

/* False unless the whole text is a valid date in this format. */
extern bool date_format_read(const DateFormat *format, const char *text,
							 Timestamp *result);

#endif
