/*
 * A step's source: a table or view name, or one read-only SELECT.
 */
#ifndef WRANGLE_SOURCE_H
#define WRANGLE_SOURCE_H

#include "sqlgen/source/relation.h"

/* Resolves the text as the caller.  It reads the catalog and runs nothing. */
extern StepSource *source_resolve(const char *text);

/* The same for an argument that has another name than "source". */
extern StepSource *source_resolve_as(const char *text, const char *argument);

/*
 * Describes a SELECT that a step has written over a source.  It keeps its
 * text, and takes that source's alias, by which users' expressions may name
 * it.
 */
extern StepSource *source_above(const StepSource *beneath, const char *select);

/*
 * If the expression, analyzed in source->scope, is just a column of the
 * source, returns that column.  Otherwise returns NULL.
 */
extern StepColumn *source_column_of(StepSource *source, Node *expression);

/* The source as a query, even if it is a name. */
extern Query *source_query(StepSource *source);

/* The OIDs of the relations that it reads, those beneath views included. */
extern List *source_relations(StepSource *source);

/* The name of a relation that is to be created.  "kind" is such as "view". */
extern RangeVar *source_new_name(char *name, const char *kind);

/* The name of one that exists, by the same rules as a source's. */
extern RangeVar *source_relation_name(const char *text);

#endif
