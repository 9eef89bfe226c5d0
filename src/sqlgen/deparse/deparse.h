/*
 * Analyzed trees back to SQL that means the same under any search_path,
 * DateStyle and IntervalStyle.  A tree that no such SQL gives is an error.
 */
#ifndef WRANGLE_DEPARSE_H
#define WRANGLE_DEPARSE_H

#include "parser/parse_node.h"

/* The FROM item that an expression reads, as each of two readers needs it. */
typedef struct DeparseContext
{
	ParseState *for_parser;
	List *for_ruleutils;
} DeparseContext;

/* The scope must hold one FROM item, whose name is "alias". */
extern DeparseContext *deparse_make_context(ParseState *scope, char *alias);

extern char *deparse_portable_query(Query *query);

/*
 * Sets a bare search_path and the like.  Returns the level to hand to
 * AtEOXact_GUC; an error unwinds it too.
 */
extern int deparse_use_portable_settings(void);

extern char *deparse_portable_expression(Node *expression,
										 DeparseContext *context);

#endif
