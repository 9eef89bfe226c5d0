/*
 * The description of a relation that every step and recipe builds on: its
 * columns, the SQL that reads it, and the table whose keys give it an order.
 *
 * source.c makes one from a name or from any SELECT.  So a query that we have
 * written ourselves, such as a join or a grouping, is described in the same
 * way as a user's table.
 */
#ifndef WRANGLE_SQLGEN_SOURCE_RELATION_H
#define WRANGLE_SQLGEN_SOURCE_RELATION_H

#include "parser/parse_node.h"

#include "sqlgen/columns.h"

typedef struct StepSource
{
	List *columns;	  /* of StepColumn: at least one, with distinct names */
	char *from;		  /* SQL for a FROM clause */
	char *alias;	  /* the name that it has there */
	const char *text; /* as the user gave it */

	Oid relation; /* the table or view that it names, or InvalidOid */
	Query *query; /* NULL if it is a name */

	/*
	 * The table whose rows it passes on at most once each, as a plain view or
	 * a nested step does.  Otherwise InvalidOid.  The caller may have no right
	 * to read a table beneath a view, and the source may leave rows out.
	 */
	Oid table;

	/* These describe the queries between the source and that table. */
	bool is_sorted;	   /* one has an ORDER BY */
	bool has_all_rows; /* none can leave rows out */
	bool streams;	   /* none sorts, or may read all its rows first */

	/*
	 * Where a GROUP BY, resample or fill_gaps made the rows: the StepColumns
	 * that tell them apart.  NIL otherwise, or if the source leaves one out.
	 */
	List *key;
	StepColumn *filled_date; /* fill_gaps's, which may be text or repeat */
	bool is_sorted_by_key;	 /* the outermost ORDER BY follows them */

	List *computed_columns; /* the expressions that have been looked at */

	/* For analyzing and deparsing expressions over the columns. */
	ParseState *scope;
	struct DeparseContext *deparse_context;
} StepSource;

#endif
