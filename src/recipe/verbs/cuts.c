/*
 * Reads where a step is to cut a text.
 */
#include "postgres.h"

#include "recipe/verbs/cuts.h"

/* A bound has three spellings: after: P, from: P, and start: P with a flag. */
static PatternBound
read_bound(Action *action, const char *excluded, const char *included,
		   const char *neutral, const char *flag)
{
	const char *name = verb_has(action, excluded)	? excluded
					   : verb_has(action, included) ? included
													: neutral;
	PatternBound bound = {
		search_pattern(action->compiler, verb_optional_value(action, name))};

	bound.is_included = verb_flag(action, flag) || name == included;
	return bound;
}

PatternRequest
cuts_read_bounds(Action *action)
{
	PatternRequest request = {.ignores_case = verb_flag(action, "ignoreCase")};

	request.start =
		read_bound(action, "after", "from", "start", "includeStart");
	request.end = read_bound(action, "before", "to", "end", "includeEnd");
	return request;
}

PatternRequest
cuts_read(Action *action)
{
	PatternRequest request = cuts_read_bounds(action);

	if (verb_has(action, "on") || (request.start.pattern.text == NULL &&
								   request.end.pattern.text == NULL))
		request.on =
			search_pattern(action->compiler, verb_value(action, "on"));
	return request;
}

/* The prefix ***= makes the rest of a regular expression plain text. */
static Sql *
regex_argument(Compiler *compiler, const PatternRequest *request)
{
	Translation translation = search_translate(compiler, request);

	return value_string(translation.literal
							? psprintf("***=%s", translation.literal)
							: translation.regex)
		.sql;
}

static Sql *
bound_argument(Compiler *compiler, PatternBound bound, bool ignores_case,
			   const char *anchor)
{
	if (bound.pattern.text == NULL)
		return value_string(anchor).sql;
	return regex_argument(
		compiler,
		&(PatternRequest){bound.pattern, .ignores_case = ignores_case});
}

Sql *
cuts_arguments(Compiler *compiler, const PatternRequest *request, int most,
			   const char *quote)
{
	bool is_between = request->on.text == NULL;
	List *arguments =
		list_make2(is_between ? bound_argument(compiler, request->start,
											   request->ignores_case, "^")
							  : regex_argument(compiler, request),
				   flow_integer(most));

	if (is_between || *quote != '\0')
		arguments = lappend(arguments, value_string(quote).sql);
	if (is_between)
		arguments = list_concat(
			arguments,
			list_make3(bound_argument(compiler, request->end,
									  request->ignores_case, "$"),
					   flow_text(request->start.is_included ? "true" : "false",
								 BOOLOID),
					   flow_text(request->end.is_included ? "true" : "false",
								 BOOLOID)));
	return flow_joined(arguments, ", ");
}

static int
read_position(Compiler *compiler, Term *term, int least)
{
	int position = term->kind == TERM_NUMBER && strcmp(term->text, "0") == 0
					   ? 0
					   : Min(term_count(compiler, term), CUTS_NO_LIMIT - 1);

	compiler->blame = term->at;
	if (position < least)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("positions must not fall"));
	return position;
}

int *
cuts_read_positions(Compiler *compiler, Term *list, int *count)
{
	int *positions;
	int least = 0;

	list = term_unwrap(list);
	positions = palloc(list->part_count * sizeof(int));
	*count = 0;
	for (Term *term = list->parts; term; term = term->next)
		least = positions[(*count)++] = read_position(compiler, term, least);
	return positions;
}

bool
cuts_read_stretch(Action *action, int *start, int *end)
{
	Compiler *compiler = action->compiler;
	Term *first = verb_peek(action, "start");
	int *positions;
	int count;

	if (first != NULL && first->kind == TERM_NUMBER)
	{
		*start = read_position(compiler, verb_value(action, "start"), 0);
		*end = read_position(compiler, verb_value(action, "end"), *start);
		return true;
	}
	if (!verb_has(action, "at"))
		return false;
	positions = cuts_read_positions(compiler, verb_list(action, "at"), &count);
	if (count != 2)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a start and an end"),
				errhint("at: 0, 3 is the first three characters."));
	*start = positions[0];
	*end = positions[1];
	return true;
}

Value
cuts_substring(Compiler *compiler, Sql *text, int start, int end)
{
	return value_compute(
		compiler,
		end == CUTS_NO_LIMIT ? "pg_catalog.substr($1, $2)"
							 : "pg_catalog.substr($1, $2, $3)",
		list_make3(text, flow_integer(start + 1), flow_integer(end - start)));
}
