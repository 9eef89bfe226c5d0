/*
 * The verbs that cut a text into new columns.  The split family keeps what is
 * between the cuts, and the extract family what they find.
 */
#include "postgres.h"

#include "recipe/verbs/cuts.h"
#include "sqlgen/write/sql_text.h"

static RecipeColumn *
read_source(Action *action)
{
	return term_column(action->compiler, verb_value(action, "col"));
}

/* Refuses a limit that gives too many columns, before any is made. */
static int
read_limit(Action *action)
{
	int limit = verb_count(action, "limit", 1);

	new_column_check_room(action->compiler, limit);
	return limit;
}

/* The text is cut once, into an array, whatever the number of pieces. */
static Value *
elements_of(Compiler *compiler, Value array, int count)
{
	Value *elements = palloc(count * sizeof(Value));

	if (count > 1)
		array = value_store_once(compiler, array, "pieces");
	for (int i = 0; i < count; i++)
		elements[i] = value_compute(
			compiler, "($1)[$2]", list_make2(array.sql, flow_integer(i + 1)));
	return elements;
}

static Value
split_text(Compiler *compiler, Sql *text, const PatternRequest *request,
		   int most, const char *quote)
{
	return value_compute(
		compiler, "wrangle.split_text($1, $2)",
		list_make2(text, cuts_arguments(compiler, request, most, quote)));
}

/* Each delimiter is looked for in what the one before it has left. */
static Value *
split_at_delimiters(Action *action, Sql *text, int *count)
{
	Compiler *compiler = action->compiler;
	PatternRequest request = {.ignores_case = verb_flag(action, "ignoreCase")};
	const char *quote = verb_string(action, "quote", "");
	Term *list = term_unwrap(verb_list(action, "delimiters"));
	Value *pieces;

	new_column_check_room(compiler, list->part_count);
	pieces = palloc((list->part_count + 1) * sizeof(Value));
	pieces[0] = (Value){.sql = text};
	*count = 1;
	for (Term *delimiter = list->parts; delimiter; delimiter = delimiter->next)
	{
		Value *last = &pieces[(*count)++ - 1];

		request.on = search_pattern(compiler, delimiter);
		memcpy(last,
			   elements_of(compiler,
						   split_text(compiler, last->sql, &request, 1, quote),
						   2),
			   2 * sizeof(Value));
	}
	return pieces;
}

static Value *
split_at_positions(Action *action, Sql *text, int *count)
{
	Compiler *compiler = action->compiler;
	Value *pieces;
	int *positions;
	int cuts;

	if (verb_has(action, "every"))
	{
		int64 width = term_count(compiler, verb_value(action, "every"));

		cuts = read_limit(action);
		positions = palloc(cuts * sizeof(int));
		for (int i = 0; i < cuts; i++)
			positions[i] = Min(width * (i + 1), CUTS_NO_LIMIT - 1);
	}
	else
		positions = cuts_read_positions(compiler,
										verb_list(action, "positions"), &cuts);
	new_column_check_room(compiler, cuts);
	*count = cuts + 1;
	pieces = palloc(*count * sizeof(Value));
	for (int i = 0; i <= cuts; i++)
		pieces[i] =
			cuts_substring(compiler, text, i > 0 ? positions[i - 1] : 0,
						   i < cuts ? positions[i] : CUTS_NO_LIMIT);
	return pieces;
}

void
verb_split(Action *action)
{
	Compiler *compiler = action->compiler;
	RecipeColumn *source = read_source(action);
	Sql *text = search_subject(compiler, source->value);
	Value *pieces;
	int count = 2;
	int start;
	int end;

	/* The other parameters show the type. */
	verb_optional_value(action, "type");
	if (verb_has(action, "delimiters"))
		pieces = split_at_delimiters(action, text, &count);
	else if (verb_has(action, "positions") || verb_has(action, "every"))
		pieces = split_at_positions(action, text, &count);
	else if (cuts_read_stretch(action, &start, &end))
	{
		pieces = palloc(count * sizeof(Value));
		pieces[0] = cuts_substring(compiler, text, 0, start);
		pieces[1] = cuts_substring(compiler, text, end, CUTS_NO_LIMIT);
	}
	else
	{
		PatternRequest request = cuts_read(action);

		count = read_limit(action) + 1;
		pieces = elements_of(compiler,
							 split_text(compiler, text, &request, count - 1,
										verb_string(action, "quote", "")),
							 count);
	}
	new_column_pieces(compiler, source, pieces, count, true);
}

/* Returns an array of the first matches in an array of texts. */
static Value
extract_text(Compiler *compiler, Sql *texts, const PatternRequest *request,
			 int most, const char *quote)
{
	return value_compute(
		compiler, "wrangle.extract_text($1, $2)",
		list_make2(texts, cuts_arguments(compiler, request, most, quote)));
}

static Sql *
as_array(Sql *text)
{
	return flow_template("ARRAY[$1]", list_make1(text));
}

/* The one type that its other parameters do not show is that of numbers. */
static PatternRequest
read_extraction(Action *action)
{
	Term *type = verb_optional_value(action, "type");

	if (type != NULL && term_is_word(type, "numbers"))
		return (PatternRequest){
			search_own_regex(action->compiler, "-?\\d+(?:\\.\\d+)?")};
	return cuts_read(action);
}

void
verb_extract(Action *action)
{
	Compiler *compiler = action->compiler;
	RecipeColumn *source = read_source(action);
	Sql *text = search_subject(compiler, source->value);
	PatternRequest request;
	int count;
	int start;
	int end;

	if (cuts_read_stretch(action, &start, &end))
	{
		Value piece = cuts_substring(compiler, text, start, end);

		verb_optional_value(action, "type");
		new_column_pieces(compiler, source, &piece, 1, false);
		return;
	}
	request = read_extraction(action);
	count = read_limit(action);
	new_column_pieces(
		compiler, source,
		elements_of(compiler,
					extract_text(compiler, as_array(text), &request, count,
								 verb_string(action, "quote", "")),
					count),
		count, false);
}

/* Without as:, the column is named by the verb and the source. */
static void
add_beside(Action *action, RecipeColumn *source, const char *verb, Value value)
{
	Compiler *compiler = action->compiler;

	if (verb_has(action, "as"))
		verb_add_column(action, list_make1(source), value);
	else
		new_column_insert(compiler,
						  new_column_place(compiler, list_make1(source)),
						  psprintf("%s_%s", verb, source->base.name), value);
}

/* No match runs across a delimiter, and quotes hide only delimiters. */
static Value
all_matches(Action *action, RecipeColumn *source)
{
	Compiler *compiler = action->compiler;
	Sql *text = search_subject(compiler, source->value);
	PatternRequest request = cuts_read(action);
	const char *quote = verb_string(action, "quote", "");
	PatternRequest delimiter = {
		search_pattern(compiler, verb_optional_value(action, "delimiter")),
		.ignores_case = request.ignores_case};

	if (delimiter.on.text == NULL)
		return extract_text(compiler, as_array(text), &request, CUTS_NO_LIMIT,
							quote);
	return extract_text(
		compiler,
		split_text(compiler, text, &delimiter, CUTS_NO_LIMIT, quote).sql,
		&request, CUTS_NO_LIMIT, "");
}

void
verb_extractlist(Action *action)
{
	RecipeColumn *source = read_source(action);

	add_beside(action, source, "extractlist",
			   value_compute(action->compiler,
							 "pg_catalog.to_jsonb(COALESCE($1, '{}'))",
							 list_make1(all_matches(action, source).sql)));
}

void
verb_countpattern(Action *action)
{
	RecipeColumn *source = read_source(action);

	verb_optional_value(action, "type");
	add_beside(action, source, "countpattern",
			   value_compute(action->compiler, "pg_catalog.cardinality($1)",
							 list_make1(all_matches(action, source).sql)));
}
