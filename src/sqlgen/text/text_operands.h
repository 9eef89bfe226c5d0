/*
 * Reading the text that an expression adds, subtracts or compares.
 */
#ifndef WRANGLE_TEXT_OPERANDS_H
#define WRANGLE_TEXT_OPERANDS_H

#include "sqlgen/source/source.h"

typedef struct TextOperands
{
	StepSource *source;
	/* Analyzes a part of the expression, and leaves the raw tree as it is. */
	Node *(*analyze)(struct TextOperands *operands, Node *raw);
} TextOperands;

/*
 * Puts a reader around each such text in a raw expression.  A string that it
 * is compared with is rewritten in its type.  Subqueries are left alone.
 */
extern void text_operands_read(TextOperands *operands, Node *raw);

/*
 * The text column to look at for an expression, given raw and analyzed: one of
 * the source's, or one computed from them.  NULL if it is no text of the
 * source's rows, or if the user has said that it is just text, as in id::text.
 */
extern StepColumn *text_operand_column(StepSource *source, Node *raw,
									   Node *analyzed);

#endif
