/*
 * SQL that reads a text column as what a look has found in it.
 *
 * "value" is SQL of a text type.  "column" is its name for errors, which also
 * show the StepColumns in "ids".
 */
#ifndef WRANGLE_TEXT_READING_H
#define WRANGLE_TEXT_READING_H

#include "sqlgen/text/look.h"

/* As look_at_column, but a column that fits in two ways is an error. */
extern const TextVerdict *text_reading_find(StepSource *source,
											StepColumn *column, TextUse use);

/*
 * That error, if the verdict calls for it.  Its hint is a call of typed, whose
 * other arguments are these two; either may be NULL.
 */
extern void text_reading_refuse_ambiguous(StepSource *source,
										  StepColumn *column,
										  const TextVerdict *verdict,
										  const char *types,
										  const char *blanks);

/* The same error with another hint, for a verdict that is ambiguous. */
extern _Noreturn void text_reading_report_ambiguous(const char *column,
													const TextVerdict *verdict,
													const char *hint);

/* Is it read as anything but text? */
extern bool text_reading_converts(const TextVerdict *verdict);

extern bool text_reading_is_date(const TextVerdict *verdict);

/* The stored helper that gives this type, such as wrangle.text_to_date. */
extern const char *text_reading_function(Oid type);

/* A call of it.  Booleans have no format. */
extern char *text_reading_call(Oid type, const char *format, const char *value,
							   const char *column, List *ids);

/* May a date in this format have no offset? */
extern bool text_reading_lacks_offsets(const char *format);

/* A date's offset as a zone's name, or NULL where it has none. */
extern char *text_reading_offset(const char *format, const char *value,
								 const char *column);

/*
 * A date as a timestamptz.  One without an offset is local time in the zone.
 */
extern char *text_reading_instant(const char *format, const char *value,
								  const char *column, List *ids,
								  const char *zone);

/*
 * The column as what it holds.  With nothing to look at, an amount is read as
 * a plain number, a date as ISO 8601, and the rest stays text under a guard.
 */
extern char *text_reading_sql(StepSource *source, StepColumn *column,
							  TextUse use, List *ids);

/* The same, for other SQL that gives the column's values. */
extern char *text_reading_of(StepSource *source, StepColumn *column,
							 char *value, TextUse use, List *ids);

#endif
