/*
 * Counting how well the values of a text column fit as dates.
 */
#ifndef WRANGLE_DATE_TALLY_H
#define WRANGLE_DATE_TALLY_H

#include "nodes/bitmapset.h"

#include "values/text/known_dates.h"
#include "values/text/text_verdict.h"

/* The values that fit if the column's dates have one FieldOrder. */
typedef struct OrderTally
{
	int64 fits;
	uint64 formats[2]; /* sets of known_dates: without and with an offset */
	uint32 fields;	   /* the set of DateFields in them */
	Timestamp earliest;
	Timestamp latest;
	bool has_mid_month; /* a day that is neither the first nor the last */
	DateSpelling spelling;

	/* Against each later FieldOrder: the values that mean the same in both, */
	int64 agreed[DATE_ORDERS];
	/* and the first that means one thing here and another there. */
	TextField disputed[DATE_ORDERS];
} OrderTally;

/* It starts as all zeros. */
typedef struct DateTally
{
	OrderTally orders[DATE_ORDERS];
	int64 by_evidence[EVIDENCE_GOOD + 1];
	bool has_unknown_zone;
	uint64 latest_formats; /* those that the last date matched */

	/* The months of dates such as 24/01/15 if so read, counted from 1900 */
	Bitmapset *year_first_months;
} DateTally;

/* Returns whether the value fits any known format. */
extern bool date_tally_add(DateTally *tally, TextField field);

/* How many values fit the best order. */
extern int64 date_tally_fits(const DateTally *tally);

/* The best order's formats and type.  Some value must have fitted. */
extern TextVerdict date_tally_verdict(const DateTally *tally);

#endif
