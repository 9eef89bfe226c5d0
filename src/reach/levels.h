/*
 * Going down through the levels of a query that is rewritten but not planned.
 */
#ifndef WRANGLE_REACH_LEVELS_H
#define WRANGLE_REACH_LEVELS_H

#include "nodes/parsenodes.h"

typedef struct QueryLevel
{
	Query *original;
	Query *query; /* a copy whose expressions name their FROM items directly */
	struct QueryLevel *outer;
} QueryLevel;

extern QueryLevel *level_make(Query *query, QueryLevel *outer);

/*
 * The level that a FROM item stands for.  NULL unless it is a subquery, or a
 * WITH query that nothing else reads.
 */
extern QueryLevel *level_enter(QueryLevel *level, int from_item);

/* An expression over the level's results, as one over its FROM items. */
extern Node *level_expand(const QueryLevel *level, Node *expression);

/* The one FROM item whose columns the expression reads, or else 0. */
extern int level_from_item_of(Node *expression);

/* Is it more than a function of one input row? */
extern bool level_reads_other_rows(Node *expression);

/* Are all the keys among those of these grouping or sorting clauses? */
extern bool level_has_keys(const Query *query, List *clauses, List *keys);

/* A sentence on how one id's rows depend on another's; NULL if they do not. */
extern const char *level_mixing_of_ids(const Query *query, List *ids);

/* A longer copy of the list, with each condition that AND joins in "more". */
extern List *level_and_conditions(List *conditions, Node *more);

/* An expression over one FROM item, for a query that has only that item. */
extern Node *level_as_first_from_item(Node *expression);

/* SQL for an expression over the table's columns. */
extern char *level_expression_sql(Node *expression, Oid table);

#endif
