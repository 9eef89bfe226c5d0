/*
 * A step's source: a table or view name, or one read-only SELECT.
 */
#ifndef WRANGLE_SOURCE_H
#define WRANGLE_SOURCE_H

#include "parser/parse_node.h"

#include "sqlgen/columns.h"

typedef struct StepSource
{
	List *columns;	  /* of StepColumn: at least one, with distinct names */
	char *from;		  /* SQL for a FROM clause */
	char *alias;	  /* the name that it has there */
	const char *text; /* as the user gave it */

	Oid relation; /* the one that it names, or InvalidOid */
	Query *query; /* NULL if it is a name */

	/*
	 * The table whose rows it passes on at most once each, as a plain view or
	 * a nested step does.  Otherwise InvalidOid.  The caller may have no right
	 * to read a table beneath a view, and the source may leave rows out.
	 */
	Oid table;
	bool is_sorted;	   /* there is an ORDER BY on the way down to it */
	bool has_all_rows; /* and nothing that could leave some of them out */

	/* For analyzing and deparsing expressions over the columns. */
	ParseState *scope;
	struct DeparseContext *deparse_context;
} StepSource;

/* Resolves the text as the caller.  It reads the catalog and runs nothing. */
extern StepSource *source_resolve(const char *text);

/* The same for an argument that has another name than "source". */
extern StepSource *source_resolve_as(const char *text, const char *argument);

/* The column that an expression analyzed in "scope" is, or NULL. */
extern StepColumn *source_column_of(StepSource *source, Node *expression);

/* The source as a query, even if it is a name. */
extern Query *source_query(StepSource *source);

/* The OIDs of the relations that it reads, those beneath views included. */
extern List *source_relations(StepSource *source);

#endif
