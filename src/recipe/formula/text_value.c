/*
 * Reads text that a formula uses as a number or a date, and guards the
 * ordering of text that stays text.
 */
#include "postgres.h"

#include "recipe/data/preview.h"
#include "recipe/formula/plain_cast.h"
#include "recipe/formula/reader.h"
#include "recipe/formula/text_value.h"
#include "sqlgen/text/text_comparison.h"
#include "sqlgen/text/text_reading.h"
#include "sqlgen/write/sql_text.h"
#include "values/text/number_text.h"

/*
 * A dataset's verdict on its column holds for any of its rows if they all
 * agree.  If not, the recipe may have kept just the rows that differ.
 */
const TextVerdict *
text_value_look(Compiler *compiler, Value value, TextUse use)
{
	const Origin *origin = value.origin;
	const TextVerdict *of_all;
	const TextVerdict *of_kept;

	if (value.date_format != NULL)
	{
		TextVerdict *known = palloc0(sizeof(TextVerdict));

		known->format = pstrdup(value.date_format);
		known->date_fields =
			date_format_fields(known_date_compile_list(value.date_format));
		known->type = known->date_fields & FIELD_BIT(FIELD_OFFSET)
						  ? TIMESTAMPTZOID
					  : known->date_fields & CLOCK_FIELDS ? TIMESTAMPOID
														  : DATEOID;
		return known;
	}
	if (origin == NULL || !column_type_is_text(origin->column->type))
		return preview_look(compiler, value.sql, use);
	of_all = look_at_column(origin->source, origin->column, use);
	if (compiler->flow.last_removal < origin->input->number ||
		!(of_all->has_misfits || of_all->ambiguous_value))
		return of_all;
	of_kept = preview_look(compiler, value.sql, use);

	/* The other rows may have shown whether the day comes first. */
	if (of_kept->is_open && of_kept->type == of_all->type)
		return of_all;
	return OidIsValid(of_kept->type) || of_all->type == TEXTOID ? of_kept
																: of_all;
}

/*
 * A look's formats pass over a time of day, but settype's must allow for it.
 */
static char *
format_for_settype(const TextVerdict *verdict, const char *format)
{
	List *formats = NIL;
	const char *rest = format;
	const char *end;

	if (!(verdict->date_fields & CLOCK_FIELDS) ||
		(date_format_fields(known_date_compile_list(format)) & CLOCK_FIELDS))
		return sql_literal(format);
	for (; (end = strstr(rest, DATE_FORMAT_OR)) != NULL;
		 rest = end + strlen(DATE_FORMAT_OR))
		formats =
			lappend(formats, psprintf("%s time", pnstrdup(rest, end - rest)));
	formats = lappend(formats, psprintf("%s time", rest));
	return sql_literal(
		sql_join(lappend(formats, pstrdup(format)), DATE_FORMAT_OR));
}

const TextVerdict *
text_value_find(Compiler *compiler, Value value, TextUse use)
{
	const TextVerdict *verdict = text_value_look(compiler, value, use);
	const char *name = value.name ? value.name : "formula";

	if (verdict->ambiguous_value == NULL)
		return verdict;
	text_reading_report_ambiguous(
		name, verdict,
		psprintf("%s, as in: settype col: {%s} type: %s, %s (or %s)",
				 value.name ? "Pick one"
							: "Derive the text as a column, and pick one",
				 name, text_reading_is_date(verdict) ? "Datetime" : "Float",
				 format_for_settype(verdict, verdict->choices[0].format),
				 format_for_settype(verdict, verdict->choices[1].format)));
}

TextReader
text_value_date_reader(const TextVerdict *verdict)
{
	TextReader reader;

	if (!(verdict->date_fields & YEAR_FIELDS))
		return (TextReader) PLAIN_READER("datetime", "Datetime");
	reader = reader_for_format(verdict->type, verdict->format);
	if (verdict->type == TIMESTAMPTZOID)
	{
		reader.read = psprintf("pg_catalog.timezone('UTC', %s)", reader.read);
		reader.zone = "UTC";
	}
	return reader;
}

const char *
text_value_spelling(Value value, const TextVerdict *verdict)
{
	return value.date_format ? value.spelling
							 : date_spelling_pattern(&verdict->spelling);
}

static Value
read_date(Compiler *compiler, Value value, const TextVerdict *verdict)
{
	Value date =
		reader_apply(compiler, text_value_date_reader(verdict), value);

	if ((verdict->date_fields & YEAR_FIELDS) &&
		verdict->type != TIMESTAMPTZOID)
		date.spelling = text_value_spelling(value, verdict);
	return date;
}

Value
text_value_read(Compiler *compiler, Value value, TextUse use)
{
	bool may_stay_text = use == USE_AS_ORDER || use == USE_AS_VALUE;
	const TextVerdict *verdict;

	if (!column_type_is_text(value.sql->type) ||
		(value.is_plain_text && may_stay_text))
		return value;
	verdict = text_value_find(compiler, value, use);
	if (use == USE_AS_DATE)
		return read_date(compiler, value, verdict);
	if (verdict->has_no_fit && !compiler->nulls_misfits)
		return value;
	if (text_reading_converts(verdict))
		return reader_apply(compiler,
							reader_for_format(verdict->type, verdict->format),
							value);
	if (use == USE_AS_AMOUNT)
		return reader_apply(
			compiler, (TextReader) PLAIN_READER("number", "Float"), value);

	/* A column of words needs no guard. */
	value.is_plain_text = verdict->type == TEXTOID;
	return value;
}

Value
text_value_read_as_written(Compiler *compiler, Value value)
{
	const TextVerdict *verdict;

	if (!column_type_is_text(value.sql->type))
		return value;
	verdict = text_value_find(compiler, value, USE_AS_DATE);
	if (verdict->type != TIMESTAMPTZOID)
		return read_date(compiler, value, verdict);
	return reader_apply(
		compiler, reader_for_format(TIMESTAMPOID, verdict->format), value);
}

Value
text_value_read_count(Compiler *compiler, Value value)
{
	const TextVerdict *verdict;

	if (!column_type_is_text(value.sql->type))
		return value;
	verdict = text_value_find(compiler, value, USE_AS_AMOUNT);
	if (verdict->type != NUMERICOID || verdict->has_no_fit ||
		number_format_parse(verdict->format).decimal_mark != '\0')
		return value;
	return reader_apply(compiler, reader_for_format(INT8OID, verdict->format),
						value);
}

static const TextVerdict *
find_to_compare(void *compiler, void *value)
{
	return text_value_find(compiler, *(Value *) value, USE_AS_VALUE);
}

/* Prepares a comparison of texts, some of which may be string literals. */
static void
compare_texts(Compiler *compiler, Value *values, int count,
			  bool tests_equality)
{
	List *columns = NIL;
	List *literals = NIL;
	bool has_other_date = false;
	TextComparison how;
	ListCell *literal;

	for (int i = 0; i < count; i++)
		has_other_date |= value_is_string_literal(values[i]) &&
						  text_value_is_other_date(values[i].literal);
	for (int i = 0; i < count; i++)
		if (value_is_string_literal(values[i]))
			literals = lappend(literals, pstrdup(values[i].literal));
		else
			columns = lappend(columns, &values[i]);
	how = text_comparison_judge(find_to_compare, compiler, columns, literals,
								tests_equality);
	literal = list_head(literals);
	for (int i = 0; i < count; i++)
		if (literal != NULL && value_is_string_literal(values[i]))
		{
			values[i] = value_string(lfirst(literal));
			literal = lnext(literals, literal);
		}
		else if (how == COMPARE_AS_WRITTEN)
			values[i] = text_value_read_as_written(compiler, values[i]);
		else if (how == COMPARE_AS_VALUES)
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
	bool has_time = false;
	bool has_truth = false;
	bool are_all_open = true;

	for (int i = 0; i < count; i++)
	{
		has_number |= value_is_number(values[i]);
		has_date |= value_is_datetime(values[i]);
		has_time |=
			value_is_datetime(values[i]) && value_type(values[i]) != DATEOID;
		has_truth |= value_type(values[i]) == BOOLOID;
		are_all_open &= value_is_text(values[i]) && !values[i].is_plain_text;
	}
	if (are_all_open)
		compare_texts(compiler, values, count, tests_equality);
	else if (has_date && !has_time && !has_number)
		for (int i = 0; i < count; i++)
			values[i] = text_value_read_as_written(compiler, values[i]);
	else if (has_number || has_date)
		for (int i = 0; i < count; i++)
			values[i] = text_value_read(
				compiler, values[i], has_number ? USE_AS_AMOUNT : USE_AS_DATE);
	else if (has_truth)
		for (int i = 0; i < count; i++)
			if (column_type_is_text(values[i].sql->type))
				values[i] = reader_apply(
					compiler, reader_for_format(BOOLOID, NULL), values[i]);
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

Value
text_value_to_sort(Compiler *compiler, Value value)
{
	value = text_value_read(compiler, value, USE_AS_VALUE);
	column_check_sortable(value.sql->type, "a value");
	value.sql = text_value_guarded(value);
	return value;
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
