/*
 * Spelling a new date the way that a text column spells its own.
 */
#ifndef WRANGLE_DATE_SPELLING_H
#define WRANGLE_DATE_SPELLING_H

#include "values/text/date_text.h"

/* What a column's values have shown so far.  It starts as all zeros. */
typedef struct DateSpelling
{
	/* The value that shows the most, and the place of its known format */
	TextField example;
	int known_date;
	int detail;

	/* The sets of fields seen with a leading zero, and without a needed one */
	uint32 padded;
	uint32 unpadded;
} DateSpelling;

/* Takes note of a value that matched this entry of known_dates. */
extern void date_spelling_note(DateSpelling *spelling, TextField field,
							   int known_date, const DateText *date);

/* The example, taken apart again. */
extern void date_spelling_example(const DateSpelling *spelling,
								  DateText *date);

/*
 * A pattern for to_char.  A numeric offset is written TZH and TZM, and a
 * zone's name stays as it is in the example.
 */
extern char *date_spelling_pattern(const DateSpelling *spelling);

/* Writes a local time by such a pattern.  The offset is in seconds east. */
extern text *date_spelling_apply(const char *pattern, Timestamp local,
								 int offset);

#endif
