/*
 * A step's source: a table or view name, or one read-only SELECT.
 */
#ifndef WRANGLE_SOURCE_H
#define WRANGLE_SOURCE_H

#include "parser/parse_node.h"

#include "sqlgen/columns.h"

typedef struct StepSource
{
	List *columns; /* of StepColumn: at least one, with distinct names */
	char *from;	   /* SQL for a FROM clause */
	char *alias;   /* the name that it has there */

	/*
	 * The relation that it names, or the one whose rows a SELECT passes on at
	 * most once each, as a nested step does.  Otherwise InvalidOid.
	 */
	Oid table;
	Query *query;	/* NULL if it is a name */
	bool is_sorted; /* a SELECT with an ORDER BY of its own */

	/* For analyzing and deparsing expressions over the columns. */
	ParseState *scope;
	List *deparse_context;
} StepSource;

/* Resolves the text as the caller.  It reads the catalog and runs nothing. */
extern StepSource *source_resolve(const char *text);

/* The same for an argument that has another name than "source". */
extern StepSource *source_resolve_as(const char *text, const char *argument);

/* The source as a query, even if it is a name. */
extern Query *source_query(StepSource *source);

/* The OIDs of the relations that it reads, those beneath views included. */
extern List *source_relations(StepSource *source);

#endif
