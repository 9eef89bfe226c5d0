/*
 * Lets a stored helper parse an argument that seldom changes, such as a
 * format, once for a whole query and not for each row.
 */
#ifndef WRANGLE_CALL_CACHE_H
#define WRANGLE_CALL_CACHE_H

#include "fmgr.h"

#include "values/time_zone.h"

/* Parses a value into new memory of the current context. */
typedef void *(*ArgumentParser)(Datum argument);

/*
 * The parsed form of a varlena argument that is not NULL.  It uses fn_extra,
 * so a helper can do this for one argument only.
 */
extern void *call_cache_parse(FunctionCallInfo fcinfo, int number,
							  ArgumentParser parse);

/* The same for an argument that names a time zone. */
extern Zone *call_cache_zone(FunctionCallInfo fcinfo, int number);

/* Is the argument the same in every call from this place in a query? */
extern bool call_argument_is_constant(FmgrInfo *function, int number);

#endif
