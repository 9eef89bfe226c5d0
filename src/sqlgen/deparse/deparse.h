/*
 * Turns an analyzed query or expression back into SQL that means the same
 * under any search_path, DateStyle and IntervalStyle.  It is an error if no
 * such SQL can be written.
 */
#ifndef WRANGLE_DEPARSE_H
#define WRANGLE_DEPARSE_H

#include "parser/parse_node.h"

/*
 * The FROM item that an expression reads, in the forms that the parser and
 * ruleutils, PostgreSQL's deparser, each need.
 */
typedef struct DeparseContext
{
	ParseState *for_parser;
	List *for_ruleutils;
} DeparseContext;

/* The scope must hold one FROM item, whose name is "alias". */
extern DeparseContext *deparse_make_context(ParseState *scope, char *alias);

extern char *deparse_portable_query(Query *query);

/*
 * Sets search_path, DateStyle and the like to fixed values.  To restore them,
 * pass the result to AtEOXact_GUC.  An error restores them too.
 */
extern int deparse_use_portable_settings(void);

extern char *deparse_portable_expression(Node *expression,
										 DeparseContext *context);

#endif
