/*
 * Expressions that users write over a source's columns.
 */
#ifndef WRANGLE_FRAGMENT_H
#define WRANGLE_FRAGMENT_H

#include "sqlgen/source/source.h"
#include "sqlgen/user_sql.h"

/*
 * Analyzes a raw expression from "sql" as the caller, finding columns by the
 * steps' name rules.  It must give one value from each row alone.
 */
extern Node *fragment_analyze(StepSource *source, UserSql *sql, Node *raw);

/* The same for a call of an aggregate or a window function. */
extern Node *fragment_analyze_call(StepSource *source, UserSql *sql,
								   FuncCall *call);

/* SQL for an analyzed expression, in a SELECT whose FROM is source->from. */
extern char *fragment_sql(StepSource *source, Node *expression);

/* The same for a value of this type, which is not NULL. */
extern char *fragment_constant_sql(StepSource *source, Oid type, Datum value);

/* A raw expression, cast to pg_catalog's type of this name. */
extern Node *fragment_cast(Node *raw, char *type);

#endif
