/*
 * The arguments start and stop, which name the first and last period of a
 * grid.
 */
#ifndef WRANGLE_BOUND_H
#define WRANGLE_BOUND_H

#include "sqlgen/arguments/series.h"

typedef struct Bound
{
	bool is_given;
	char *sql;	  /* of the series' time_type; "NULL" if it is not given */
	int64 period; /* the one that it names at the time of the call */

	/*
	 * SQL for where its period starts or, for the stop, where the next does.
	 */
	char *edge;
} Bound;

/*
 * Reads the call's argument of that number, which errors call "argument".  One
 * that reads the clock stays an expression, and any other becomes a literal.
 */
extern Bound bound_read(Series *series, FunctionCallInfo fcinfo, int number,
						const char *argument);

#endif
