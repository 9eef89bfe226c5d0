/*
 * The stored helpers that guard a text sort key whose values could not be
 * looked at when the SQL was written.
 *
 * Such a key sorts as text.  That is right for 2024-01-05 and for numbers of
 * one width, and wrong for 1/4/16, for 9 beside 100 and for February beside
 * January.  A value like 1/4/16 is refused on sight.  Others are wrong only in
 * company, so each value is given a "shape": a hash of what must be the same,
 * such as the count of digits, for text order to be right.  Each call site
 * remembers the first shape that it sees.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "utils/builtins.h"

#include "runtime/row_label.h"
#include "values/text/known_dates.h"
#include "values/text/number_text.h"
#include "values/value_type.h"

/* What is known of the values of one kind, such as numbers, seen so far. */
typedef struct Shapes
{
	int64 count;
	uint32 first;
	bool differ;
} Shapes;

typedef struct Guard
{
	bool is_text;
	int64 values;
	Shapes numbers;
	Shapes dates;
	Shapes clocks; /* shaped by the separator before the time */
	bool has_code; /* such as 007, which makes the numbers text too */
} Guard;

/*
 * Counts a value.  Returns true if most values so far are of this kind, and
 * their shapes differ.
 */
static bool
add_shape(Guard *guard, Shapes *shapes, uint32 shape)
{
	if (shapes->count++ == 0)
		shapes->first = shape;
	shapes->differ |= shape != shapes->first;
	return shapes->differ && shapes->count > guard->values - shapes->count;
}

static uint32
hash_field(const char *start, const char *end)
{
	return hash_bytes((const unsigned char *) start, end - start);
}

static bool
number_sorts_wrongly(Guard *guard, TextField field)
{
	NumberText number;
	uint32 shape;

	if (!number_text_scan(field, '.', &number) &&
		!number_text_scan(field, ',', &number))
		return false;
	guard->has_code |= number_text_has_leading_zero(&number) &&
					   number.whole_digits == text_field_length(field);

	/* What comes before the digits must agree, and so must their count. */
	if (number.is_negative || number.is_infinite)
		shape = hash_field(field.start, field.end);
	else
		shape = hash_combine(
			hash_combine(hash_field(field.start, number.whole.start),
						 text_field_length(number.whole)),
			number.exponent);
	return add_shape(guard, &guard->numbers, shape) && !guard->has_code;
}

/* Are its fields numbers of full width, from the year down? */
static bool
has_sortable_fields(const DateText *date)
{
	DateField previous = FIELD_YEAR;

	for (int i = 0; i < date->piece_count; i++)
	{
		DatePiece piece = date->pieces[i];
		bool may_be_short = piece.field == FIELD_QUARTER ||
							piece.field == FIELD_DAY_OF_WEEK ||
							piece.field == FIELD_FRACTION;

		if (piece.field == FIELD_LETTER || piece.field == FIELD_OFFSET)
			continue;
		if (piece.field >= DATE_NUMBER_FIELDS || piece.field < previous ||
			(text_field_length(piece.text) == 1 && !may_be_short))
			return false;
		previous = piece.field;
	}
	return true;
}

/* Sortable dates must agree in their format, separator and offset. */
static uint32
date_shape(TextField field, int format, const DateText *date)
{
	uint32 shape = hash_combine(format, date->offset);

	if (!has_sortable_fields(date))
		return hash_field(field.start, field.end);
	if (date->piece_count > 1)
		shape = hash_combine(shape, hash_field(date->pieces[0].text.end,
											   date->pieces[1].text.start));
	return shape;
}

static bool
clock_sorts_wrongly(Guard *guard, const DateText *date)
{
	for (int i = 1; i < date->piece_count; i++)
		if (date->pieces[i].field == FIELD_HOUR)
			return add_shape(guard, &guard->clocks,
							 hash_field(date->pieces[i - 1].text.end,
										date->pieces[i].text.start));
	return false;
}

/* Sets *is_date if the field is surely a date. */
static bool
date_sorts_wrongly(Guard *guard, TextField field, bool *is_date)
{
	DateText date;

	if (!known_date_is_possible(field))
		return false;
	for (int i = 0; i < known_date_count; i++)
	{
		DateEvidence evidence;

		if (!known_date_match(field, i, &date))
			continue;
		evidence = known_date_evidence(i, &date);
		if (evidence == EVIDENCE_NONE)
			continue;
		*is_date = evidence == EVIDENCE_GOOD;

		/* April may be a person, and 1.4.16 a version; 1/4/16 is a date. */
		if (*is_date && (date.fields & YEAR_FIELDS) &&
			!has_sortable_fields(&date))
			return true;
		return add_shape(guard, &guard->dates, date_shape(field, i, &date)) ||
			   clock_sorts_wrongly(guard, &date);
	}
	return false;
}

static Guard *
get_guard(FmgrInfo *function)
{
	if (function->fn_extra == NULL)
	{
		ValueType type = value_type_lookup(get_fn_expr_argtype(function, 0));
		Guard *guard =
			MemoryContextAllocZero(function->fn_mcxt, sizeof(Guard));

		guard->is_text = value_type_is_text(&type);
		function->fn_extra = guard;
	}
	return function->fn_extra;
}

/*
 * Returns the value unchanged, or raises the error.  Both helpers are
 * polymorphic, so that citext and the like keep their own order.
 */
static Datum
guard_order(FunctionCallInfo fcinfo, bool is_in_recipe)
{
	Guard *guard = get_guard(fcinfo->flinfo);
	bool is_date = false;
	bool is_wrong_date;
	text *value;
	TextField field;
	const char *column;

	if (!guard->is_text)
		return PG_GETARG_DATUM(0);
	value = PG_GETARG_TEXT_PP(0);
	field = text_field_of_datum(PointerGetDatum(value));
	if (text_field_is_marker(field, NIL))
		PG_RETURN_TEXT_P(value);
	guard->values++;
	is_wrong_date = date_sorts_wrongly(guard, field, &is_date);
	if (!is_wrong_date && (is_date || !number_sorts_wrongly(guard, field)))
		PG_RETURN_TEXT_P(value);

	column = row_label_argument(fcinfo, 1);
	ereport(
		ERROR,
		errcode(is_wrong_date ? ERRCODE_INVALID_DATETIME_FORMAT
							  : ERRCODE_INVALID_TEXT_REPRESENTATION),
		errmsg(
			"text column \"%s\" holds %s such as \"%s\", which sort wrongly as text",
			column, is_wrong_date ? "dates" : "numbers",
			row_label_argument(fcinfo, 0)),
		errdetail(
			"Its values were not looked at when this query was written."),
		is_in_recipe
			? errhint(
				  "Convert it first, as in: settype col: {%s} type: %s. With type: String it sorts as text.",
				  column,
				  is_wrong_date ? psprintf("'Datetime', %s",
										   known_date_formats_of(field))
								: "Float")
			: errhint(
				  "Call the step again now that there are rows, on a table if its source is volatile. Or give the column's type to wrangle.typed, or write %s::text to sort it as text.",
				  quote_identifier(column)));
}

PG_FUNCTION_INFO_V1(wrangle_check_text_key);
Datum
wrangle_check_text_key(PG_FUNCTION_ARGS)
{
	return guard_order(fcinfo, false);
}

PG_FUNCTION_INFO_V1(wrangle_check_text_order);
Datum
wrangle_check_text_order(PG_FUNCTION_ARGS)
{
	return guard_order(fcinfo, true);
}
