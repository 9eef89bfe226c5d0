/*
 * Dates that are stored as text.
 */
#ifndef WRANGLE_TEXT_DATE_H
#define WRANGLE_TEXT_DATE_H

#include "datatype/timestamp.h"

/*
 * Reads ISO 8601, whatever DateStyle is; false if it is not that.  The result
 * is a TimestampTz if the text has an offset, and else its clock reading.
 */
extern bool text_date_read(const char *text, int length, Timestamp *result,
						   bool *has_offset);

/* Is it a date, such as 1/4/16, whose text does not sort in time? */
extern bool text_date_sorts_wrongly(const char *text, int length);

#endif
