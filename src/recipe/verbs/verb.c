/*
 * The table of verbs, and reading their parameters.
 */
#include "postgres.h"

#include "recipe/data/preview.h"
#include "recipe/formula/key_terms.h"
#include "recipe/formula/keys.h"
#include "recipe/verbs/verb.h"
#include "runtime/names.h"

typedef struct Verb
{
	const char *name;
	void (*apply)(Action *action);
	const char *const *parameters;
} Verb;

/* Old exports start by naming their file, for which the source stands. */
static void
verb_load(Action *action)
{
	verb_optional_value(action, "location");
}

/* The parameters that say where to cut a text (cuts.h) */
#define BOUNDS                                                                \
	"after", "from", "start", "includeStart", "before", "to", "end",          \
		"includeEnd", "ignoreCase"
#define REPLACING WORDS("col", "type", "with", "global", "on", "at", BOUNDS)
#define SPLITTING                                                             \
	WORDS("col", "type", "limit", "quote", "on", "at", "delimiters",          \
		  "positions", "every", BOUNDS)
#define EXTRACTING WORDS("col", "type", "limit", "quote", "on", "at", BOUNDS)
#define COUNTING WORDS("col", "type", "as", "quote", "on", BOUNDS)

/* clang-format off */
static const Verb verbs[] = {
	{"window", verb_window, WORDS("value", "group", "order")},
	{"derive", verb_derive, WORDS("type", "value", "group", "order", "as")},
	{"set", verb_set, WORDS("col", "value", "row", "group", "order")},
	{"rename", verb_rename,
	 WORDS("type", "mapping", "col", "to", "on", "with", "prefix", "suffix", "keepIndex",
		   "method", "sourcerownumber", "sourcerownumbers", "separator", "filltype",
		   "sanitize", "matchAll", "ignoreCase")},
	{"drop", verb_drop, WORDS("col", "action")},
	{"move", verb_move, WORDS("col", "position", "before", "after")},
	{"select", verb_select, WORDS("values", "group", "order")},
	{"header", verb_header, WORDS("sourcerownumber", "sanitize")},
	{"groupby", verb_groupby, WORDS("group", "value", "type")},
	{"aggregate", verb_groupby, WORDS("group", "value")},
	{"pivot", verb_pivot, WORDS("col", "group", "value", "limit")},
	{"valuestocols", verb_valuestocols, WORDS("col", "value", "default", "limit")},
	{"unpivot", verb_unpivot, WORDS("col", "groupEvery")},
	{"flatten", verb_flatten, WORDS("col")},
	{"splitrows", verb_splitrows, WORDS("col", "on", "quote", "quoteEscapeChar")},
	{"nest", verb_nest, WORDS("col", "into", "as")},
	{"unnest", verb_unnest, WORDS("col", "keys", "pluck", "markLineage")},
	{"join", verb_join, WORDS("with", "col", "row", "type")},
	{"lookup", verb_lookup, WORDS("with", "col", "key")},
	{"union", verb_union, WORDS("with", "mapping")},
	{"load", verb_load, WORDS("location")},
	{"sort", verb_sort, WORDS("order")},
	{"keep", verb_keep, WORDS("row", "group", "order")},
	{"delete", verb_delete, WORDS("row", "group", "order")},
	{"filter", verb_filter,
	 WORDS("type", "action", "rowType", "row", "group", "order", "col", "missing",
		   "mismatched", "format", "exactly", "oneOf", "contains", "startsWith",
		   "endsWith", "lessThan",
		   "lessThanEqual", "greaterThan", "greaterThanEqual")},
	{"settype", verb_settype, WORDS("col", "type", "format", "datetimeType", "lockDataType")},
	{"deduplicate", verb_deduplicate, WORDS(NULL)},

	{"replace", verb_replace, REPLACING},
	{"replacepatterns", verb_replace, REPLACING},
	{"replacebetweenpatterns", verb_replace, REPLACING},
	{"replacebetweenpositions", verb_replace, REPLACING},
	{"convertpattern", verb_convertpattern, WORDS("col", "cases", BOUNDS)},
	{"split", verb_split, SPLITTING},
	{"splitpatterns", verb_split, SPLITTING},
	{"splitpositions", verb_split, SPLITTING},
	{"extract", verb_extract, EXTRACTING},
	{"extractpatterns", verb_extract, EXTRACTING},
	{"extractbetweendelimiters", verb_extract, EXTRACTING},
	{"extractlist", verb_extractlist, WORDS("col", "as", "quote", "on", "delimiter", BOUNDS)},
	{"countpattern", verb_countpattern, COUNTING},
	{"countmatches", verb_countpattern, COUNTING},
	{"textformat", verb_textformat, WORDS("col", "type", "text", "prefix", "suffix", "pad", "length")},
	{"dateformat", verb_dateformat, WORDS("col", "type", "format")},
	{"replacemissing", verb_replacemissing, WORDS("col", "with", "text", "group", "order")},
	{"replacemismatched", verb_replacemismatched, WORDS("col", "type", "with", "text", "group", "order")},
	{"merge", verb_merge, WORDS("col", "with", "as")},
	{"case", verb_case,
	 WORDS("condition", "if", "then", "else", "col", "colCases", "cases", "default", "group",
		   "order", "as")},
	{"bin", verb_bin, WORDS("options", "col", "bins", "binValues", "default", "group", "as")},
	{NULL},
};
/* clang-format on */

void
verb_check(const Step *step)
{
	static const char *const left_out[][2] = {
		{"columnbyexample",
		 "Its examples are not in the recipe. Write the rule with derive."},
		{"standardize",
		 "Its table of values is not in the recipe. Load that, and use lookup."},
	};

	for (int i = 0; i < lengthof(left_out); i++)
		if (pg_strcasecmp(step->verb, left_out[i][0]) == 0)
			ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
					errmsg("verb \"%s\" is not supported", step->verb),
					errhint("%s", left_out[i][1]));
	LOOK_UP("verb", step->verb, verbs);
}

static VerbParameter *
find_unread(const Action *action, const char *name)
{
	ListCell *cell;

	foreach(cell, action->unread)
		if (pg_strcasecmp(((VerbParameter *) lfirst(cell))->name, name) == 0)
			return lfirst(cell);
	return NULL;
}

void
verb_apply(Compiler *compiler, const Step *step)
{
	const Verb *verb = &verbs[LOOK_UP("verb", step->verb, verbs)];
	Action action = {compiler, step, verb};
	VerbParameter *parameter;

	for (parameter = step->parameters; parameter; parameter = parameter->next)
	{
		compiler->blame = parameter->at;
		LOOK_UP(psprintf("%s parameter", verb->name), parameter->name,
				verb->parameters);
		if (verb_has(&action, parameter->name))
			ereport(
				ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("parameter \"%s\" is given twice", parameter->name));
		action.unread = lappend(action.unread, parameter);
	}

	compiler->blame = step->at;
	preview_start_step(compiler);
	verb->apply(&action);

	if (action.unread != NIL)
	{
		parameter = linitial(action.unread);
		compiler->blame = parameter->at;
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("parameter \"%s\" does not go with the step's others",
					   parameter->name));
	}
}

bool
verb_has(const Action *action, const char *name)
{
	return find_unread(action, name) != NULL;
}

Term *
verb_optional_list(Action *action, const char *name)
{
	VerbParameter *parameter = find_unread(action, name);

	if (parameter == NULL)
		return NULL;
	action->unread = list_delete_ptr(action->unread, parameter);
	action->compiler->blame = parameter->values->at;
	return parameter->values;
}

Term *
verb_list(Action *action, const char *name)
{
	action->compiler->blame = action->step->at;
	if (!verb_has(action, name))
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("this %s step needs the parameter \"%s\"",
					   action->verb->name, name));
	return verb_optional_list(action, name);
}

Term *
verb_value(Action *action, const char *name)
{
	Term *list = verb_list(action, name);

	if (list->part_count > 1)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("parameter \"%s\" takes one value, not %d", name,
					   list->part_count));
	return list->parts;
}

Term *
verb_optional_value(Action *action, const char *name)
{
	return verb_has(action, name) ? verb_value(action, name) : NULL;
}

Term *
verb_peek(const Action *action, const char *name)
{
	VerbParameter *parameter = find_unread(action, name);

	return parameter ? parameter->values->parts : NULL;
}

static List *
add_pairs(Compiler *compiler, List *pairs, Term *list, const char *what)
{
	for (Term *pair = list->parts; pair; pair = pair->next)
	{
		compiler->blame = pair->at;
		if (pair->kind == TERM_LIST && pair->part_count > 0 &&
			pair->parts->kind == TERM_LIST)
			pairs = add_pairs(compiler, pairs, pair, what);
		else if (pair->kind == TERM_LIST && pair->part_count == 2)
			pairs = lappend(pairs, pair->parts);
		else
			ereport(
				ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected %s", what),
				errhint(
					"Put each pair in brackets, as in [a, 'b'], [c, 'd']."));
	}
	return pairs;
}

List *
verb_pairs(Action *action, const char *name, const char *what)
{
	return add_pairs(action->compiler, NIL, verb_list(action, name), what);
}

List *
verb_text_columns(Action *action)
{
	Term *list = verb_list(action, "col");
	List *columns = term_columns(action->compiler, list);
	ListCell *cell;

	foreach(cell, columns)
		if (list->parts->kind == TERM_STAR &&
			((RecipeColumn *) lfirst(cell))->numbers_rows)
			columns = foreach_delete_current(columns, cell);
	return columns;
}

int
verb_look_up(Action *action, const char *name, const void *table,
			 size_t row_size)
{
	const char *word = term_keyword(
		action->compiler, verb_value(action, name),
		psprintf("a word such as %s", *(const char *const *) table));

	return name_look_up(psprintf("%s %s", action->verb->name, name), word,
						table, row_size);
}

int
verb_choice(Action *action, const char *name, const char *const *choices)
{
	return verb_has(action, name) ? VERB_LOOK_UP(action, name, choices) : -1;
}

bool
verb_flag(Action *action, const char *name)
{
	return verb_choice(action, name, WORDS("true", "false")) == 0;
}

int
verb_count(Action *action, const char *name, int absent)
{
	return verb_has(action, name)
			   ? term_count(action->compiler, verb_value(action, name))
			   : absent;
}

const char *
verb_string(Action *action, const char *name, const char *absent)
{
	return verb_has(action, name)
			   ? term_string(action->compiler, verb_value(action, name))
			   : absent;
}

Scope
verb_scope(Action *action)
{
	Scope scope = {.compiler = action->compiler};

	if (verb_has(action, "group"))
		scope.group = keys_for_group(
			keys_group_values(&scope, verb_list(action, "group")));
	if (verb_has(action, "order"))
		scope.order = keys_for_order(&scope, verb_list(action, "order"));
	scope.allows_windows = true;
	return scope;
}
