/*
 * The table of the date formats that wrangle recognizes by itself.
 */
#ifndef WRANGLE_KNOWN_DATES_H
#define WRANGLE_KNOWN_DATES_H

#include "values/text/date_text.h"

/*
 * A text such as 01/02/03 fits several formats, and only its column can tell
 * which is meant.  Formats that go together in one column have one order.
 */
typedef enum FieldOrder
{
	DAY_FIRST,
	MONTH_FIRST,
	YEAR_FIRST,
	ANY_ORDER /* the text speaks for itself */
} FieldOrder;

#define DATE_ORDERS ANY_ORDER

/* How much a fit says about a text that may just as well be no date. */
typedef enum DateEvidence
{
	EVIDENCE_NONE,	   /* 2024 is a date only if it is used as one */
	EVIDENCE_DOUBTFUL, /* 1.4.16 is one if its whole column is */
	EVIDENCE_GOOD
} DateEvidence;

typedef struct KnownDate
{
	const char *format;
	FieldOrder order;
	DateEvidence evidence;	/* at best */
	const char *separators; /* those that its fields may have; NULL for any */
	bool is_iso;
} KnownDate;

/* At most 64, so that a uint64 can hold a set of them. */
extern const KnownDate known_dates[];
extern const int known_date_count;

/* False for most text that fits no format, at a glance at its first word. */
extern bool known_date_is_possible(TextField field);

/* Does the field fit the format at this place in the table? */
extern bool known_date_match(TextField field, int index, DateText *date);

/* The evidence that a text which has matched gives. */
extern DateEvidence known_date_evidence(int index, const DateText *date);

/* Reads any text that has a year and fits the table in just one way. */
extern bool known_date_read(TextField field, DateText *date);

/* As date_format_compile_list, which also takes this name for its formats. */
#define KNOWN_DATE_ISO "ISO 8601"
extern List *known_date_compile_list(const char *text);

/*
 * For a hint: 'DD/MM/YY' (or 'MM/DD/YY').  NULL if the field fits no format.
 */
extern char *known_date_formats_of(TextField field);

/* Reads ISO 8601 alone. */
extern bool known_date_read_iso(TextField field, DateText *date);

#endif
