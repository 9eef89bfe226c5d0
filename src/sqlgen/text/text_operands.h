/*
 * Finding the text columns that an expression adds, subtracts or compares.
 */
#ifndef WRANGLE_TEXT_OPERANDS_H
#define WRANGLE_TEXT_OPERANDS_H

#include "sqlgen/source/source.h"

/* A reference to a text column, and the SQL to analyze in its place. */
typedef struct TextOperand
{
	ColumnRef *reference;
	char *sql;
} TextOperand;

typedef struct TextOperands
{
	StepSource *source;
	/* Analyzes a part of the expression, with the operands found so far. */
	Node *(*analyze)(struct TextOperands *operands, Node *raw);
	List *found; /* of TextOperand */
} TextOperands;

/*
 * Adds those of a raw expression to "found".  A string that such a column is
 * compared with is rewritten in the column's type.  Subqueries are left alone.
 */
extern void text_operands_find(TextOperands *operands, Node *raw);

#endif
