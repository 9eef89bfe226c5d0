/*
 * Deciding whether a column of text holds numbers, dates, booleans or text.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"

#include "values/text/text_survey.h"

/* How many values may speak for a whole column. */
#define ENOUGH_VALUES 1000

static bool
is_most(const TextSurvey *survey, int64 count)
{
	return count > survey->values - count;
}

void
text_survey_add(TextSurvey *survey, TextField field)
{
	bool is_number;
	bool truth;

	survey->rows++;
	if (text_field_is_marker(field, survey->markers))
	{
		text_field_skip(&field, "NaN");
		survey->has_marker |= !text_field_is_empty(field);
		return;
	}
	survey->values++;
	is_number = number_tally_add(&survey->numbers, field);

	/* Trying every date format on a long column of numbers would be slow. */
	if (!is_number || survey->values < ENOUGH_VALUES ||
		is_most(survey, date_tally_fits(&survey->dates)))
		date_tally_add(&survey->dates, field);

	if (text_field_to_bool(field, &truth))
	{
		survey->booleans++;
		survey->has_word_for[truth] |= !is_number;
		survey->has_truth[truth] = true;
		survey->has_whole_word |= text_field_length(field) > 1;
	}
}

void
text_survey_add_misfit(TextSurvey *survey)
{
	survey->rows++;
	survey->values++;
}

static bool
holds_numbers(const TextSurvey *survey)
{
	const NumberTally *numbers = &survey->numbers;

	return is_most(survey, number_tally_fits(numbers)) &&
		   numbers->codes == 0 && !is_most(survey, numbers->addresses);
}

static bool
holds_dates(const TextSurvey *survey)
{
	const DateTally *dates = &survey->dates;
	int64 good = dates->by_evidence[EVIDENCE_GOOD];

	if (!is_most(survey, good) &&
		good + dates->by_evidence[EVIDENCE_DOUBTFUL] < survey->values)
		return false;

	/* Both 20240105 and 01.2024 are likelier dates, but 2024.01 is not. */
	return number_tally_fits(&survey->numbers) < date_tally_fits(dates) ||
		   (date_tally_fits(dates) == survey->values &&
			(survey->numbers.has_leading_zero ||
			 !survey->numbers.needs_numeric));
}

/* The F of F and M is no boolean, and nor is a column of nothing but N. */
static bool
holds_booleans(const TextSurvey *survey)
{
	if (survey->booleans == survey->values)
		return (survey->has_word_for[false] || survey->has_word_for[true]) &&
			   (survey->has_whole_word ||
				(survey->has_truth[false] && survey->has_truth[true]));
	return survey->use == USE_AS_TYPE && is_most(survey, survey->booleans) &&
		   survey->has_word_for[false] && survey->has_word_for[true];
}

static TextVerdict
as_numbers(const TextSurvey *survey)
{
	TextVerdict verdict = number_tally_verdict(&survey->numbers);

	verdict.has_misfits |=
		number_tally_fits(&survey->numbers) < survey->values;

	verdict.has_no_fit =
		survey->values > 0 && number_tally_fits(&survey->numbers) == 0;

	verdict.is_decorated = survey->numbers.is_decorated || survey->has_marker;

	/* The values that were not seen may have fractions. */
	if (survey->use != USE_AS_TYPE)
		verdict.type = NUMERICOID;
	return verdict;
}

static TextVerdict
as_text(const TextSurvey *survey)
{
	int64 others = Max(number_tally_fits(&survey->numbers),
					   date_tally_fits(&survey->dates));

	return (TextVerdict){.type = TEXTOID,
						 .has_misfits = others > survey->numbers.codes};
}

static TextVerdict
as_dates(const TextSurvey *survey)
{
	TextVerdict verdict = date_tally_verdict(&survey->dates);
	bool needs_year =
		survey->use != USE_AS_ORDER && survey->use != USE_AS_DATE;

	if (needs_year && !(verdict.date_fields & YEAR_FIELDS) &&
		verdict.ambiguous_value == NULL)
		return as_text(survey);
	verdict.has_misfits |= date_tally_fits(&survey->dates) < survey->values;
	verdict.is_decorated = survey->has_marker;
	return verdict;
}

TextVerdict
text_survey_verdict(const TextSurvey *survey)
{
	int64 numbers = number_tally_fits(&survey->numbers);
	int64 dates = date_tally_fits(&survey->dates);

	/* Blanks alone, such as N/A, are enough to make an amount of. */
	if (survey->use == USE_AS_AMOUNT && survey->rows > 0)
	{
		TextVerdict verdict = {.type = TEXTOID};

		if (dates > numbers && holds_dates(survey))
			verdict = as_dates(survey);
		return verdict.type == TEXTOID ? as_numbers(survey) : verdict;
	}
	if (survey->values == 0)
		return (TextVerdict){InvalidOid};
	if (survey->use == USE_AS_DATE)
		return dates > 0 && dates >= numbers ? as_dates(survey)
			   : is_most(survey, numbers)	 ? as_numbers(survey)
											 : as_text(survey);
	if (holds_dates(survey))
		return as_dates(survey);
	if (holds_booleans(survey))
		return (TextVerdict){.type = BOOLOID,
							 .has_misfits = survey->booleans < survey->values};
	return holds_numbers(survey) ? as_numbers(survey) : as_text(survey);
}

bool
text_survey_is_settled(const TextSurvey *survey)
{
	TextVerdict verdict;

	if (survey->values < ENOUGH_VALUES)
		return false;
	verdict = text_survey_verdict(survey);

	/*
	 * One 12.5 or 02134, in the very last row, would change a column's type.
	 */
	return survey->use == USE_AS_TYPE
			   ? verdict.type == TEXTOID
			   : !verdict.is_open && !verdict.needs_all_rows;
}
