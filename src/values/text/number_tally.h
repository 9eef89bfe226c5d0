/*
 * Counting how well the values of a text column fit as numbers.
 */
#ifndef WRANGLE_NUMBER_TALLY_H
#define WRANGLE_NUMBER_TALLY_H

#include "values/text/text_verdict.h"

/* It starts as all zeros. */
typedef struct NumberTally
{
	int64 with_point; /* the values that fit with each decimal mark */
	int64 with_comma;
	int64 with_either;		   /* and have the same value with both */
	TextField ambiguous;	   /* one that fits with both, but differs */
	bool point_makes_fraction; /* of some such value */
	bool comma_makes_fraction;

	TextField currency; /* the first sign that was seen */
	int64 other_currencies;

	int64 codes;	 /* digits with leading zeros, as in 02134 */
	int64 addresses; /* such as 192.168.100.200 */
	bool has_leading_zero;
	bool is_decorated;	/* not all are in SQL's own notation */
	bool needs_numeric; /* not all are integers that bigint can hold */
} NumberTally;

/* Returns whether the value is a number with some decimal mark. */
extern bool number_tally_add(NumberTally *tally, TextField field);

/* How many values fit the best format. */
extern int64 number_tally_fits(const NumberTally *tally);

/* The best format, and bigint if that can hold them all or else numeric. */
extern TextVerdict number_tally_verdict(const NumberTally *tally);

#endif
