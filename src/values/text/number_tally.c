/*
 * Finding the format of a column of numbers: its decimal mark and currency.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"

#include "values/text/number_tally.h"
#include "values/text/number_text.h"

/* Any integer of this many digits fits. */
#define DECIMAL_DIGITS_OF_INT64 18

/* Four groups with points between them, none above 255. */
static bool
is_like_address(TextField field, const NumberText *number)
{
	if (number->thousands_mark != '.' || number->whole_digits < 10 ||
		text_field_length(field) != number->whole_digits + 3)
		return false;
	for (const char *group = field.end - 3; group >= field.start; group -= 4)
		if (memcmp(group, "255", 3) > 0)
			return false;
	return true;
}

static void
note_number(NumberTally *tally, TextField field, const NumberText *number)
{
	int64 whole;

	tally->has_leading_zero |= number_text_has_leading_zero(number);
	tally->codes += number_text_is_code(number, field);
	tally->addresses += is_like_address(field, number);
	if (!tally->needs_numeric)
		tally->needs_numeric =
			!number->is_integer ||
			(number->whole_digits > DECIMAL_DIGITS_OF_INT64 &&
			 !number_text_to_int64(number, &whole));

	if (text_field_is_empty(number->currency))
		return;
	if (text_field_is_empty(tally->currency))
		tally->currency = text_field_copy(number->currency);
	tally->other_currencies +=
		!text_field_equals(tally->currency, number->currency);
}

bool
number_tally_add(NumberTally *tally, TextField field)
{
	NumberText point;
	NumberText comma;
	bool fits_point = number_text_scan(field, '.', &point);
	bool fits_either = fits_point && !number_text_depends_on_mark(&point);
	bool fits_comma = fits_either || number_text_scan(field, ',', &comma);

	tally->is_decorated |= fits_point ? point.is_decorated : fits_comma;
	tally->with_point += fits_point;
	tally->with_comma += fits_comma;
	tally->with_either += fits_either;
	if (fits_point && fits_comma && !fits_either)
	{
		/* Only the column's mark will tell whether 1,234 is an integer. */
		if (text_field_is_empty(tally->ambiguous))
			tally->ambiguous = text_field_copy(field);
		tally->point_makes_fraction |= !point.is_integer;
		tally->comma_makes_fraction |= !comma.is_integer;
		note_number(tally, field, point.is_integer ? &point : &comma);
	}
	else if (fits_point || fits_comma)
		note_number(tally, field, fits_point ? &point : &comma);
	return fits_point || fits_comma;
}

int64
number_tally_fits(const NumberTally *tally)
{
	return Max(tally->with_point, tally->with_comma);
}

static TextChoice
describe_choice(TextField value, char decimal_mark)
{
	NumberText number;

	number_text_scan(value, decimal_mark, &number);
	return (TextChoice){number_format_text(&(NumberFormat){decimal_mark}),
						DatumGetCString(DirectFunctionCall1(
							numeric_out, number_text_to_numeric(&number)))};
}

TextVerdict
number_tally_verdict(const NumberTally *tally)
{
	bool is_comma = tally->with_comma > tally->with_point;
	NumberFormat format = {is_comma ? ',' : '.', tally->currency};
	bool has_fractions =
		tally->needs_numeric ||
		(is_comma ? tally->comma_makes_fraction : tally->point_makes_fraction);
	TextVerdict verdict = {.type = has_fractions ? NUMERICOID : INT8OID,
						   .has_misfits = tally->other_currencies > 0};

	if (tally->with_either == number_tally_fits(tally))
		format.decimal_mark = '\0';
	else if (tally->with_point == tally->with_comma &&
			 !text_field_is_empty(tally->ambiguous))
	{
		verdict.type = NUMERICOID;
		verdict.is_open = true;
		verdict.ambiguous_value = text_field_to_cstring(tally->ambiguous);
		verdict.choices[0] = describe_choice(tally->ambiguous, '.');
		verdict.choices[1] = describe_choice(tally->ambiguous, ',');
	}
	verdict.format = number_format_text(&format);
	return verdict;
}
