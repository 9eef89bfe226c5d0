/*
 * The argument "tolerance" of asof_join.
 */
#ifndef WRANGLE_TOLERANCE_H
#define WRANGLE_TOLERANCE_H

#include "fmgr.h"

#include "sqlgen/source/relation.h"

/*
 * SQL for the call's argument of that number: an interval if the join's date
 * has a type of time, a numeric if it is a number, or else NULL.
 */
extern char *tolerance_sql(StepSource *source, FunctionCallInfo fcinfo,
						   int number, Oid date_type);

#endif
