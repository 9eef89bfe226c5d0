/*
 * Comparing text columns with each other, or with strings, by what they hold.
 */
#ifndef WRANGLE_TEXT_COMPARISON_H
#define WRANGLE_TEXT_COMPARISON_H

#include "sqlgen/source/source.h"
#include "values/text/text_verdict.h"

typedef enum TextComparison
{
	COMPARE_AS_TEXT,
	COMPARE_AS_VALUES, /* read with USE_AS_VALUE */
	COMPARE_AS_WRITTEN /* as the dates and times they name, offsets aside */
} TextComparison;

/*
 * How are these StepColumns to be compared?  Unless as text, each string in
 * "literals" is replaced by PostgreSQL's own spelling of it.
 */
extern TextComparison text_comparison_reads(StepSource *source, List *columns,
											List *literals,
											bool tests_equality);

/* The same for columns of any kind, at which "find" looks if it must. */
typedef const TextVerdict *(*VerdictFinder)(void *context, void *column);
extern TextComparison text_comparison_judge(VerdictFinder find, void *context,
											List *columns, List *literals,
											bool tests_equality);

#endif
