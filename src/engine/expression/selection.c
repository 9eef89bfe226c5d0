/*
 * Narrows a selection.
 */
#include "postgres.h"

#include "port/pg_bitutils.h"

#include "engine/expression/selection.h"

#define WORD_BITS 64

/*
 * The outcomes are collected as bits, a word at a time.  A branch for each row
 * would often be guessed wrong.  The usual remedy, to store every row at a
 * place that depends on the outcomes so far, makes the processor wait wherever
 * the host forbids loads to pass stores, as many cloud hosts do.
 */
static pg_attribute_always_inline Selection
narrow(Selection selection, BatchColumn column, int set, uint16 *rows)
{
	int count = 0;

	for (int start = 0; start < selection.count; start += WORD_BITS)
	{
		uint64 kept = 0;

		for (int i = Min(start + WORD_BITS, selection.count) - 1; i >= start;
			 i--)
			kept = 2 * kept +
				   truth_is_in(set, &column, selection_row(selection, i));
		for (; kept != 0; kept &= kept - 1)
			rows[count++] = (uint16) selection_row(
				selection, start + pg_rightmost_one_pos64(kept));
	}
	return count == selection.count ? selection : (Selection){rows, count};
}

/* The common sets get loops of their own, in which the test is one step. */
Selection
selection_where(Selection selection, BatchColumn column, int set, uint16 *rows)
{
	if (!column.has_nulls && (set & ~IF_NULL) == IF_TRUE)
		return narrow(selection, (BatchColumn){column.values}, IF_TRUE, rows);
	if (!column.has_nulls && (set & ~IF_NULL) == IF_FALSE)
		return narrow(selection, (BatchColumn){column.values}, IF_FALSE, rows);
	return narrow(selection, column, set, rows);
}
