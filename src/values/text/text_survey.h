/*
 * Judging a column of text by its values.
 *
 * A survey is given the values one at a time, and keeps only counts and a few
 * examples.  A column is of a type if most of those that are not blank fit it.
 */
#ifndef WRANGLE_TEXT_SURVEY_H
#define WRANGLE_TEXT_SURVEY_H

#include "values/text/date_tally.h"
#include "values/text/number_tally.h"

/* What is to be done with the column.  It decides the doubtful cases. */
typedef enum TextUse
{
	USE_AS_ORDER,  /* sorting, where the names of months count as dates */
	USE_AS_VALUE,  /* comparing, or taking the least or greatest */
	USE_AS_AMOUNT, /* arithmetic: numbers, even 007, unless most are dates */
	USE_AS_DATE,   /* dates, even 2024, unless more are other numbers */
	USE_AS_TYPE	   /* converting for good, which tells integers apart */
} TextUse;

/* Set "use" and "markers", and leave the rest zero. */
typedef struct TextSurvey
{
	TextUse use;
	List *
		markers; /* the TextFields that are blank, besides the standard ones */

	int64 rows;
	int64 values;	 /* those that are not blank */
	bool has_marker; /* a blank such as N/A, other than NaN */
	NumberTally numbers;
	DateTally dates;
	int64 booleans;
	bool has_whole_word;  /* more than a letter */
	bool has_truth[2];	  /* false and true */
	bool has_word_for[2]; /* the same, other than as 0 and 1 */
} TextSurvey;

/* The examples that it keeps are allocated in the current memory context. */
extern void text_survey_add(TextSurvey *survey, TextField field);

/* For a value that is too long to be a number or a date. */
extern void text_survey_add_misfit(TextSurvey *survey);

extern TextVerdict text_survey_verdict(const TextSurvey *survey);

/* May the verdict stand without the column's other values? */
extern bool text_survey_is_settled(const TextSurvey *survey);

#endif
