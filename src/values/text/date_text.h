/*
 * Reading a date, a time or a period from text, by a format.
 *
 * This is the one reader of dates.  It finds the fields, and PostgreSQL's
 * calendar routines name the months, check the date and convert it.  Core's
 * to_timestamp cannot do the first part: it takes a text that stops early or
 * runs on, and has no way to fail without an error.  No setting affects it.
 */
#ifndef WRANGLE_DATE_TEXT_H
#define WRANGLE_DATE_TEXT_H

#include "datatype/timestamp.h"

#include "values/text/date_format.h"
#include "values/text/text_field.h"

/* Where one field was found. */
typedef struct DatePiece
{
	DateField field;
	TextField text;
} DatePiece;

typedef struct DateText
{
	/*
	 * The calendar and clock as written.  A period is its first day.  Without
	 * a year it lies in 2000, and a weekday alone in that year's first week.
	 */
	Timestamp local;
	int offset;			   /* in seconds east of UTC, or 0 if it has none */
	uint32 fields;		   /* the set of those that the text has */
	bool has_unknown_zone; /* it ends with a word such as IST */

	/* In the text's order.  A clock is taken apart into its own fields. */
	DatePiece pieces[DATE_FORMAT_MAX_ITEMS + 8];
	int piece_count;
} DateText;

/*
 * False unless the whole field is a valid date in this format.  With
 * "is_lenient", a date that has its day may start with a weekday's name and,
 * if the format has no clock, be followed by a time in any style.  The result
 * then tells whether that had an offset.
 */
extern bool date_text_match(TextField field, const DateFormat *format,
							bool is_lenient, DateText *date);

/*
 * Reads a value of a column whose DateFormats these are.  It must have an
 * offset just where its format has, and if it fits several they must agree.
 */
extern bool date_text_read(TextField field, List *formats, bool is_lenient,
						   DateText *date);

/* Can a date have this run of letters before its time and zone? */
extern bool date_text_knows_word(TextField word);

/* The moment that it names, taking a text without an offset for UTC. */
static inline TimestampTz
date_text_instant(const DateText *date)
{
	return date->local - date->offset * USECS_PER_SEC;
}

static inline bool
date_text_has_offset(const DateText *date)
{
	return (date->fields & FIELD_BIT(FIELD_OFFSET)) != 0;
}

/* The local time at which its year, quarter, month, week or day is over. */
extern Timestamp date_text_period_end(const DateText *date);

#endif
