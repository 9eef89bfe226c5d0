/*
 * The verbs that rewrite each value of some columns: textformat, dateformat,
 * replacemissing and replacemismatched.  Each stands for a set step.
 */
#include "postgres.h"

#include "recipe/formula/data_type.h"
#include "recipe/verbs/verb.h"
#include "runtime/names.h"

/* A type of step, and the function or format that it stands for. */
typedef struct Preset
{
	const char *name;
	const char *meaning;
} Preset;

static const Preset text_formats[] = {
	{"uppercase", "UPPER"},
	{"lowercase", "LOWER"},
	{"propercase", "PROPER"},
	{"trimwhitespace", "TRIM"},
	{"trimquotes", "TRIMQUOTES"},
	{"removewhitespace", "REMOVEWHITESPACE"},
	{"removesymbols", "REMOVESYMBOLS"},
	{"removeaccents", "REMOVEACCENTS"},
	{"prefix", "MERGE"},
	{"suffix", "MERGE"},
	{"pad", "PAD"},
	{NULL},
};

/* The text to add is in text:, or in a parameter named like the type. */
static Value
read_added_text(Action *action, const Preset *format)
{
	return value_string(term_string(
		action->compiler,
		verb_value(action,
				   verb_has(action, format->name) ? format->name : "text")));
}

/* A blank stays blank. */
static Value
add_affix(Compiler *compiler, Value text, Value affix, bool is_prefix)
{
	return value_compute(
		compiler,
		is_prefix ? "CASE WHEN $1 THEN $2 ELSE pg_catalog.concat($3, $2) END"
				  : "CASE WHEN $1 THEN $2 ELSE pg_catalog.concat($2, $3) END",
		list_make3(value_blank_test(text), text.sql, affix.sql));
}

void
verb_textformat(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = {compiler};
	const Preset *format =
		&text_formats[VERB_LOOK_UP(action, "type", text_formats)];
	bool adds_affix = strcmp(format->meaning, "MERGE") == 0;
	Value arguments[3];
	int count = 1;
	ListCell *cell;

	if (strcmp(format->meaning, "PAD") == 0)
		arguments[count++] = value_number(
			compiler,
			psprintf("%d",
					 term_count(compiler, verb_value(action, "length"))));
	if (adds_affix ||
		(count > 1 && (verb_has(action, "text") || verb_has(action, "pad"))))
		arguments[count++] = read_added_text(action, format);
	foreach(cell, verb_text_columns(action))
	{
		RecipeColumn *column = lfirst(cell);

		arguments[0] = cast_to_text(compiler, column->value);
		verb_set_column(
			compiler, column,
			adds_affix
				? add_affix(compiler, arguments[0], arguments[1],
							strcmp(format->name, "prefix") == 0)
				: function_apply(&scope, format->meaning, arguments, count));
	}
}

static const Preset date_formats[] = {
	{"custom"},
	{"ddmmcommondate", "dd/MM/yyyy"},
	{"mmddcommondate", "MM/dd/yyyy"},
	{"ddmmcommondatetime", "dd/MM/yyyy HH:mm:ss"},
	{"mmddcommondatetime", "MM/dd/yyyy HH:mm:ss"},
	{NULL},
};

void
verb_dateformat(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = {compiler};
	const char *format =
		verb_has(action, "type")
			? date_formats[VERB_LOOK_UP(action, "type", date_formats)].meaning
			: NULL;
	List *columns = verb_text_columns(action);
	ListCell *cell;

	if (format == NULL)
		format = term_string(compiler, verb_value(action, "format"));
	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);

		verb_set_column(
			compiler, column,
			function_apply(&scope, "DATEFORMAT",
						   (Value[]){column->value, value_string(format)}, 2));
	}
}

static const Preset fillings[] = {
	{"custom"},		{"null", "NULL"}, {"average", "AVERAGE"},
	{"sum", "SUM"}, {"mode", "MODE"}, {"lastValid", "FILL"},
	{NULL},
};

/* Returns what stands in for a bad value.  "valid" is blank where one is. */
static Value
filling_for(Scope *scope, const Preset *filling, Term *custom, Value valid)
{
	Compiler *compiler = scope->compiler;
	const char *letters;

	if (custom != NULL)
		return formula_compile(scope, custom);
	letters = function_look_up(filling->meaning)->arguments;
	return function_apply(
		scope, filling->meaning,
		(Value[]){*letters == 'n' ? cast_to_number(compiler, valid) : valid,
				  value_number(compiler, "-1"), value_number(compiler, "0")},
		strchr(letters, 'B') ? 3 : 1);
}

/*
 * Replaces the values that are not of the type, or the blanks if it is NULL.
 */
static void
replace_bad_values(Action *action, Term *type)
{
	Compiler *compiler = action->compiler;
	Scope scope = verb_scope(action);
	const Preset *filling = &fillings[VERB_LOOK_UP(action, "with", fillings)];
	Term *custom = filling->meaning ? NULL : verb_value(action, "text");
	ListCell *cell;

	foreach(cell, verb_text_columns(action))
	{
		RecipeColumn *column = lfirst(cell);
		Value value = column->value;
		Value is_bad = {.sql = value_blank_test(value)};
		Value valid = value;

		if (type != NULL)
		{
			is_bad = data_type_mismatch_test(
				compiler, data_type_read(compiler, type, NULL), value);
			valid = function_apply(&scope, "IF",
								   (Value[]){is_bad, value_null(), value}, 3);
			valid.origin = NULL;
			valid = value_store(compiler, valid, column->base.name);
		}
		scope.target = column;
		verb_set_column(
			compiler, column,
			function_apply(
				&scope, "IF",
				(Value[]){is_bad, filling_for(&scope, filling, custom, valid),
						  value},
				3));
	}
}

void
verb_replacemissing(Action *action)
{
	replace_bad_values(action, NULL);
}

void
verb_replacemismatched(Action *action)
{
	replace_bad_values(action, verb_list(action, "type"));
}
