/*
 * What a column of text turns out to hold, and so how to read it.
 */
#ifndef WRANGLE_TEXT_VERDICT_H
#define WRANGLE_TEXT_VERDICT_H

#include "values/text/date_spelling.h"

/* One of two ways to read a value. */
typedef struct TextChoice
{
	char *format;
	char *meaning; /* what the value is in that format, for messages */
} TextChoice;

typedef struct TextVerdict
{
	/*
	 * numeric, bigint, boolean, date, timestamp, timestamptz, or text if it is
	 * none of those.  InvalidOid if there were no values to judge by.
	 */
	Oid type;
	char *format; /* of numbers or dates, as their readers take it */

	bool has_misfits;  /* some values, alone, would be judged otherwise */
	bool has_no_fit;   /* it is used as an amount, and no value is a number */
	bool is_decorated; /* it has marks or blanks that SQL would refuse */
	bool is_open;	   /* more values could still change the format */

	/* The format is the likely one, but a sample may miss what casts doubt. */
	bool needs_all_rows;

	/* If two formats fit as well and disagree: a value that shows it */
	char *ambiguous_value;
	TextChoice choices[2];

	/* For dates: the set of DateFields that they have, and their spelling */
	uint32 date_fields;
	DateSpelling spelling;
} TextVerdict;

#endif
