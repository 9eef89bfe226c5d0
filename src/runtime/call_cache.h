/*
 * What a stored helper keeps of an argument that seldom changes, such as a
 * format, so as to parse it once for a whole query.
 */
#ifndef WRANGLE_CALL_CACHE_H
#define WRANGLE_CALL_CACHE_H

#include "fmgr.h"

/* Parses a value into new memory of the current context. */
typedef void *(*ArgumentParser)(Datum argument);

/*
 * The parsed form of a varlena argument that is not NULL.  It uses fn_extra,
 * so a helper can do this for one argument only.
 */
extern void *call_cache_parse(FunctionCallInfo fcinfo, int number,
							  ArgumentParser parse);

#endif
