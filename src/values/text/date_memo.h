/*
 * Reads a column's dates, and remembers them by their text.  A column of days
 * has a few thousand different values, however many rows it has.
 */
#ifndef WRANGLE_DATE_MEMO_H
#define WRANGLE_DATE_MEMO_H

#include "values/text/date_text.h"

typedef struct DateMemo
{
	List *formats;

	/* The rest starts as zeros. */
	int reads;
	struct RememberedDate *dates; /* made beside the memo, which is palloc'd */
} DateMemo;

/* As a lenient date_text_read(), but sets only local, offset and fields. */
extern bool date_memo_read(DateMemo *memo, TextField field, DateText *date);

#endif
