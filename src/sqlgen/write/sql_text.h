/*
 * Quotes names and literals, and lays out the SELECT that a step returns.
 *
 * That SQL must mean the same under any search_path, so every function, type
 * and operator in it is qualified.
 */
#ifndef WRANGLE_SQL_TEXT_H
#define WRANGLE_SQL_TEXT_H

#include "lib/stringinfo.h"
#include "nodes/pg_list.h"

/*
 * A condition that is always true, and lets the engine plan the query level
 * whose WHERE has it.  sql_select adds it to one that has a window, groups or
 * sorts.
 */
#define SQL_ENGINE_MARKER "wrangle.use_engine()"

/*
 * Qualifies an operator.  All qualified operators have the same precedence, so
 * parenthesize their operands.
 */
#define SQL_OPERATOR(name) " OPERATOR(pg_catalog." name ") "

/* The same for an operator in the schema of another, such as citext's. */
extern char *sql_operator_beside(Oid other, const char *symbol);

/* One SELECT.  The lists hold strings of SQL; all but "items" may be empty. */
typedef struct SqlSelect
{
	List *items;
	const char *from;
	const char *where;
	List *windows; /* each such as: w AS (ORDER BY a) */
	List *order_by;
	int grouped_items; /* how many of the first items it is grouped by */
} SqlSelect;

/*
 * Writes the SELECT with a clause to a line.  The text has no semicolon, so
 * the caller can append a clause such as LIMIT.
 */
extern char *sql_select(const SqlSelect *select);

/* A step's result: the comment that says how to run it, then the query. */
extern text *sql_step_result(const char *step, const char *query);

/* These write a name, quoted if it must be, and a string literal. */
extern char *sql_name(const char *name);
extern char *sql_literal(const char *value);

/* A relation's name, with its schema. */
extern char *sql_relation(Oid relation);

/* The sql_name of each StepColumn. */
extern List *sql_column_names(List *columns);

/* A type's name, for a cast. */
extern char *sql_type(Oid type, int32 typmod);

/* "expression AS name" */
extern char *sql_alias(const char *expression, const char *name);

/* "name AS (PARTITION BY ... ORDER BY ... frame)"; any part may be empty. */
extern char *sql_window(const char *name, List *partition_by, List *order_by,
						const char *frame);

/* "(query) AS alias", indented on lines of its own. */
extern char *sql_subquery(const char *query, const char *alias);

extern char *sql_join(List *strings, const char *separator);

/* Appends sql, indenting each later line that does not start within quotes. */
extern void sql_append_indented(StringInfo out, const char *sql, int spaces);

/*
 * Writes ", 'a', a, 'b', b" for the StepColumns a and b.  A stored helper
 * takes these as its last arguments, to name a row in its errors.
 */
extern char *sql_named_values(List *columns);

#endif
