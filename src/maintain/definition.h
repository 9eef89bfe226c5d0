/*
 * What maintain() was told, kept with the table.
 */
#ifndef WRANGLE_DEFINITION_H
#define WRANGLE_DEFINITION_H

#include "nodes/pg_list.h"

typedef struct Definition
{
	Oid table;
	char *given_query; /* as the user wrote it */
	char *query;	   /* the same, with every name qualified */
	char *id;		   /* a list of columns; empty for one series */
	char *date;		   /* empty if there is none */
	List *settings;	   /* names and values in turn, such as of the time zone */
} Definition;

/* Stores it, with the connection's present settings. */
extern void definition_store(Definition *definition);

/* An error if the table is not maintained. */
extern Definition *definition_load(Oid table);

/*
 * Calls the function as the table's owner, under the definition's settings and
 * a fixed search_path.  What it writes to the table does not count as an edit.
 */
extern void definition_run_as_owner(const Definition *definition,
									void (*function)(void *context),
									void *context);

#endif
