/*
 * Reads text that a formula uses as a number or a date, and guards the
 * ordering of text that stays text.
 */
#include "postgres.h"

#include "recipe/formula/plain_cast.h"
#include "recipe/formula/text_value.h"
#include "sqlgen/text/text_comparison.h"
#include "sqlgen/text/text_reading.h"

static Value
read_with(Compiler *compiler, Value value, Oid type, const char *format)
{
	return cast_by_reading(compiler, value,
						   psprintf(format ? "%s($1, $3, $2)" : "%s($1, $2)",
									text_reading_function(type)),
						   format ? value_string(format).sql : NULL);
}

/*
 * The result is a timestamp, as from settype.  An offset is converted to UTC.
 */
static Value
read_date(Compiler *compiler, Value value, const TextVerdict *verdict)
{
	if (verdict == NULL || !(verdict->date_fields & YEAR_FIELDS))
		return cast_by_reading(compiler, value,
							   "wrangle.read_datetime($1, $2)", NULL);
	if (verdict->type != TIMESTAMPTZOID)
		return read_with(compiler, value, TIMESTAMPOID, verdict->format);
	return cast_by_reading(
		compiler, value,
		"pg_catalog.timezone('UTC', wrangle.text_to_timestamptz($1, $3, $2))",
		value_string(verdict->format).sql);
}

static bool
has_filter(const Compiler *compiler)
{
	ListCell *cell;

	foreach(cell, compiler->flow.slots)
		if (((Slot *) lfirst(cell))->kind == SLOT_FILTER)
			return true;
	return false;
}

Value
text_value_read(Compiler *compiler, Value value, TextUse use)
{
	bool may_stay_text = use == USE_AS_ORDER || use == USE_AS_VALUE;
	const TextVerdict *verdict = NULL;

	if (!column_type_is_text(value.sql->type) ||
		(value.is_plain_text && may_stay_text))
		return value;
	if (value.origin != NULL)
		verdict = text_reading_find(compiler->flow.input, value.origin, use);
	if (use == USE_AS_DATE)
		return read_date(compiler, value, verdict);
	if (verdict == NULL || verdict->has_no_fit)
		return value;
	if (text_reading_converts(verdict))
		return read_with(compiler, value, verdict->type, verdict->format);
	if (use == USE_AS_AMOUNT)
		return cast_by_reading(compiler, value, "wrangle.read_number($1, $2)",
							   NULL);

	/*
	 * A column of words needs no guard.  But if it has some numbers too, a
	 * filter may have kept only those, and they would sort wrongly.
	 */
	value.is_plain_text = verdict->type == TEXTOID &&
						  !(verdict->has_misfits && has_filter(compiler));
	return value;
}

/*
 * Prepares a comparison in which each value is a string literal or comes from
 * a text column of the source.
 */
static void
compare_texts(Compiler *compiler, Value *values, int count,
			  bool tests_equality)
{
	List *columns = NIL;
	List *literals = NIL;
	bool has_other_date = false;
	bool reads;

	for (int i = 0; i < count; i++)
		has_other_date |= value_is_string_literal(values[i]) &&
						  text_value_is_other_date(values[i].literal);
	for (int i = 0; i < count; i++)
		if (value_is_string_literal(values[i]))
			literals = lappend(literals, pstrdup(values[i].literal));
		else
			columns = lappend(columns, values[i].origin);
	reads = text_comparison_reads(compiler->flow.input, columns, literals,
								  tests_equality);
	for (int i = 0, literal = 0; i < count; i++)
		if (value_is_string_literal(values[i]))
			values[i] = value_string(list_nth(literals, literal++));
		else if (reads)
			values[i] = text_value_read(compiler, values[i], USE_AS_VALUE);
		else
			values[i].is_plain_text = !has_other_date;
}

void
text_value_read_to_compare(Compiler *compiler, Value *values, int count,
						   bool tests_equality)
{
	bool has_number = false;
	bool has_date = false;
	bool are_all_known = true;

	for (int i = 0; i < count; i++)
	{
		has_number |= value_is_number(values[i]);
		has_date |= value_is_datetime(values[i]);
		are_all_known &=
			value_is_string_literal(values[i]) ||
			(values[i].origin != NULL && !values[i].is_plain_text &&
			 column_type_is_text(values[i].sql->type));
	}
	if (are_all_known)
		compare_texts(compiler, values, count, tests_equality);
	else if (has_number || has_date)
		for (int i = 0; i < count; i++)
			values[i] = text_value_read(
				compiler, values[i], has_number ? USE_AS_AMOUNT : USE_AS_DATE);
}

Sql *
text_value_guarded(Value value)
{
	Sql *checked;

	if (!column_type_is_text(value.sql->type) || value.is_plain_text)
		return value.sql;
	checked = flow_template(
		"wrangle.check_text_order($1, $2)",
		list_make2(value.sql,
				   value_string(value.name ? value.name : "formula").sql));
	checked->type = value.sql->type;
	checked->can_fail = true;
	return checked;
}

bool
text_value_is_other_date(const char *text)
{
	TextField field = text_field_of_cstring(text);
	DateText date;

	if (known_date_read_iso(field, &date))
		return false;
	for (int i = 0; i < known_date_count; i++)
		if (known_date_match(field, i, &date) && (date.fields & YEAR_FIELDS) &&
			known_date_evidence(i, &date) == EVIDENCE_GOOD)
			return true;
	return false;
}

/*
 * Dates compare wrongly as text: 1/11/16 is less than 1/4/16, and both are
 * less than 2015-01-01.
 */
void
text_value_guard_pair(Value *pair)
{
	for (int i = 0; i < 2; i++)
	{
		const char *text = pair[1 - i].literal;
		DateText date;

		if (pair[i].literal == NULL &&
			(text == NULL ||
			 known_date_read_iso(text_field_of_cstring(text), &date)))
			pair[i].sql = text_value_guarded(pair[i]);
		else if (text != NULL && !pair[i].is_plain_text &&
				 text_value_is_other_date(text))
			ereport(
				ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
				errmsg("the date \"%s\" would be compared as text", text),
				errhint(
					"Convert the column with settype, and write the date as '2016-01-04'."));
	}
}
