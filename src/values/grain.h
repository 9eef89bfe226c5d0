/*
 * The units of date_trunc, and the numbering of their periods.
 */
#ifndef WRANGLE_GRAIN_H
#define WRANGLE_GRAIN_H

typedef enum GrainUnit
{
	IN_MICROSECONDS,
	IN_DAYS,  /* since 2000-01-01 */
	IN_MONTHS /* since January of 1 BC */
} GrainUnit;

typedef struct Grain
{
	int token;
	const char *name;
	GrainUnit unit;
	int64 size;
	int origin;			 /* where period 0 starts */
	const char *example; /* an interval of whole periods, for hints */
} Grain;

/* Takes every spelling that date_trunc does; NULL for any other. */
extern const Grain *grain_find(const char *name);

/* For a grain of a day or more: a day's period, and a period's first day. */
extern int64 grain_period_of_day(const Grain *grain, int64 day);
extern int64 grain_first_day(const Grain *grain, int64 period);

static inline int64
grain_floor_divide(int64 dividend, int64 divisor)
{
	return dividend / divisor - (dividend % divisor < 0);
}

#endif
