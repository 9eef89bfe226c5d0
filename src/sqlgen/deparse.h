/*
 * Analyzed trees back to SQL that means the same under any search_path,
 * DateStyle and IntervalStyle.
 */
#ifndef WRANGLE_DEPARSE_H
#define WRANGLE_DEPARSE_H

#include "nodes/parsenodes.h"

extern char *deparse_portable_query(Query *query);

/*
 * Sets a bare search_path and the like.  Returns the level to hand to
 * AtEOXact_GUC; an error unwinds it too.
 */
extern int deparse_use_portable_settings(void);

/* "context" is one of ruleutils' deparse contexts. */
extern char *deparse_portable_expression(Node *expression, List *context);

#endif
