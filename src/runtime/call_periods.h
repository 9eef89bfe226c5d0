/*
 * The periods that a function's arguments describe, kept from one call to the
 * next for as long as those arguments stay the same.
 */
#ifndef WRANGLE_CALL_PERIODS_H
#define WRANGLE_CALL_PERIODS_H

#include "compat.h"
#include "values/periods.h"
#include "values/value_type.h"

/* In place of an argument's number, for a function that takes no origin. */
#define NO_ORIGIN FUNC_MAX_ARGS

/* An argument as it was in the last call. */
typedef struct KeptArgument
{
	int number;
	ValueType type;
	NullableDatum last;
} KeptArgument;

typedef struct CallPeriods
{
	Periods periods;
	Oid type; /* of the first argument */
	bool is_made;
	bool is_constant; /* so the arguments need not be compared */
	KeptArgument grain, origin, time_zone;
	MemoryContext memory; /* for the periods and the kept values */
} CallPeriods;

/* Takes the arguments' numbers.  The struct must live in fn_mcxt. */
extern void call_periods_init(CallPeriods *call, FunctionCallInfo fcinfo,
							  int grain, int origin, int time_zone);

/* Returns the periods of this call. */
extern Periods *call_periods_read(CallPeriods *call, FunctionCallInfo fcinfo);

#endif
