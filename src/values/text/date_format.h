/*
 * Date formats, such as DD/MM/YYYY: the order of a date's fields.
 *
 * A format is written as for to_char, or as in a recipe (dd.mm.yyyy hh:mm).
 * Any punctuation in it matches any other.  Several can be joined by " or ".
 */
#ifndef WRANGLE_DATE_FORMAT_H
#define WRANGLE_DATE_FORMAT_H

#include "nodes/pg_list.h"

#define DATE_FORMAT_OR " or "

typedef enum DateField
{
	/* These are numbers. */
	FIELD_YEAR,
	FIELD_SHORT_YEAR,
	FIELD_QUARTER,
	FIELD_MONTH,
	FIELD_WEEK,
	FIELD_DAY_OF_YEAR,
	FIELD_DAY,
	FIELD_DAY_OF_WEEK,
	FIELD_HOUR,
	FIELD_MINUTE,
	FIELD_SECOND,
	FIELD_FRACTION,

	FIELD_MONTH_NAME,
	FIELD_WEEKDAY_NAME,
	FIELD_MERIDIAN,
	FIELD_CLOCK, /* a time of day in any style, and its offset if it has one */
	FIELD_OFFSET,
	FIELD_LETTER /* one that stands for itself, as the Q of 2024-Q1 does */
} DateField;

#define DATE_NUMBER_FIELDS (FIELD_FRACTION + 1)

/* For sets of fields */
#define FIELD_BIT(field) (1U << (field))
#define YEAR_FIELDS (FIELD_BIT(FIELD_YEAR) | FIELD_BIT(FIELD_SHORT_YEAR))
#define MONTH_FIELDS (FIELD_BIT(FIELD_MONTH) | FIELD_BIT(FIELD_MONTH_NAME))
#define DAY_FIELDS                                                            \
	(FIELD_BIT(FIELD_DAY) | FIELD_BIT(FIELD_DAY_OF_YEAR) |                    \
	 FIELD_BIT(FIELD_DAY_OF_WEEK))
#define CLOCK_FIELDS                                                          \
	(FIELD_BIT(FIELD_HOUR) | FIELD_BIT(FIELD_MINUTE) |                        \
	 FIELD_BIT(FIELD_SECOND) | FIELD_BIT(FIELD_CLOCK))

typedef struct FormatItem
{
	DateField field;
	char letter;
	/* A number beside another, as in YYYYMMDD, needs its full width. */
	bool touches_previous;
	bool touches_next;
} FormatItem;

#define DATE_FORMAT_MAX_ITEMS 24

typedef struct DateFormat
{
	FormatItem items[DATE_FORMAT_MAX_ITEMS];
	int count;
	uint32 fields; /* the set of those in the items */
} DateFormat;

/* One format.  A text that is none is an error. */
extern void date_format_compile(const char *text, DateFormat *format);

/* The DateFormats in a text that may join several. */
extern List *date_format_compile_list(const char *text);

/* Refuses a format that cannot give a date, such as DD/MM. */
extern void date_format_require_date(const char *text);

/* The set of fields that any of these DateFormats has. */
extern uint32 date_format_fields(List *formats);

#endif
