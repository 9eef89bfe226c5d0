/*
 * Looking at the values of a source's text columns, when a step is called.
 *
 * This is the only time that a step reads rows.  It does so as the caller, in
 * a read-only subtransaction, and runs nothing volatile.  Where that cannot be
 * done, or gives no values, the verdict's type is InvalidOid.
 */
#ifndef WRANGLE_LOOK_H
#define WRANGLE_LOOK_H

#include "sqlgen/source/source.h"
#include "values/text/text_survey.h"

/* The column remembers its verdict, so asking again costs nothing. */
extern const TextVerdict *look_at_column(StepSource *source,
										 StepColumn *column, TextUse use);

/*
 * Looks at the text columns among these all at once, for look_at_column to
 * answer from.  "markers" holds TextFields that are blank, too.
 */
extern void look_at_columns(StepSource *source, List *columns, TextUse use,
							List *markers);

/*
 * A text expression over the source's columns, to be looked at like one of
 * them.  Errors call it "name".
 */
extern StepColumn *look_computed_column(StepSource *source, char *sql,
										Oid type, const char *name);

/* SQL for a column of either kind. */
extern char *look_column_sql(const StepColumn *column);

#endif
