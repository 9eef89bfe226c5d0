/*
 * The arguments of the stored helpers gap_dates and empty_periods.
 */
#ifndef WRANGLE_GAP_DATES_H
#define WRANGLE_GAP_DATES_H

/*
 * The previous row's date is optional.  The keys follow: pairs of a column's
 * name and its value, for the date and then for each id.
 */
enum
{
	GAP_AT,
	GAP_NEXT_AT,
	GAP_LAST_AT,
	GAP_ROW_NUMBER,
	GAP_ROW_COUNT,
	GAP_START,
	GAP_STOP,
	GAP_GRAIN,
	GAP_TIME_ZONE,
	GAP_PREVIOUS_AT
};

#endif
