/*
 * The verbs join and lookup, which bring in the columns of another dataset.
 */
#include "postgres.h"

#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"
#include "recipe/input.h"
#include "recipe/verbs/verb.h"
#include "runtime/names.h"
#include "sqlgen/text/text_reading.h"
#include "sqlgen/write/sql_text.h"

typedef struct JoinKind
{
	const char *name;
	const char *sql;
	bool keeps_own;	  /* the recipe's rows that match nothing stay */
	bool keeps_other; /* likewise the other dataset's */
} JoinKind;

/* clang-format off */
static const JoinKind kinds[] = {
	{"inner", "JOIN"},
	{"left", "LEFT JOIN", true},
	{"right", "RIGHT JOIN", false, true},
	{"full", "FULL JOIN", true, true},
	{"outer", "FULL JOIN", true, true},
	{"fullOuter", "FULL JOIN", true, true},
	{"cross", "JOIN"},
	{NULL},
};
/* clang-format on */

#define INNER_JOIN (&kinds[0])
#define LEFT_JOIN (&kinds[1])

/* Might the verdict's column, if it is ambiguous, be in the other's format? */
static bool
may_be_in_format(const TextVerdict *verdict, const TextVerdict *other)
{
	return verdict->ambiguous_value != NULL &&
		   (strcmp(verdict->choices[0].format, other->format) == 0 ||
			strcmp(verdict->choices[1].format, other->format) == 0);
}

/* Do the two texts hold dates that are spelled in different ways? */
static bool
hold_unlike_dates(Compiler *compiler, const Value *pair)
{
	const TextVerdict *verdicts[2];
	const char *spellings[2];

	for (int i = 1; i >= 0; i--)
	{
		if (pair[i].is_plain_text)
			return false;
		verdicts[i] = text_value_look(compiler, pair[i], USE_AS_VALUE);
		if (!text_reading_is_date(verdicts[i]))
			return false;
		spellings[i] = text_value_spelling(pair[i], verdicts[i]);
	}
	return !may_be_in_format(verdicts[0], verdicts[1]) &&
		   !may_be_in_format(verdicts[1], verdicts[0]) &&
		   (spellings[0] == NULL || spellings[1] == NULL ||
			strcmp(spellings[0], spellings[1]) != 0);
}

/*
 * Returns the condition that two keys match.  Texts are compared as they are,
 * so that indexes and statistics serve, unless they hold unlike dates.  Blanks
 * match nothing, and nor does text that is not the date it should be.
 */
static Value
match_keys(Scope *scope, Value own, Value other)
{
	Compiler *compiler = scope->compiler;
	Value pair[] = {own, other};
	bool are_texts = column_type_is_text(own.sql->type) &&
					 column_type_is_text(other.sql->type);
	Value tests[2];

	if (are_texts && hold_unlike_dates(compiler, pair))
	{
		bool nulls_misfits = compiler->nulls_misfits;

		compiler->nulls_misfits = true;
		for (int i = 0; i < 2; i++)
			pair[i] = cast_to_datetime(compiler, pair[i]);
		compiler->nulls_misfits = nulls_misfits;
		are_texts = false;
	}
	tests[0] = function_apply(scope, "EQUAL", pair, 2);
	if (!are_texts)
		return tests[0];
	tests[1] =
		value_compute(compiler, "@1" SQL_OPERATOR("<>") "''",
					  list_make1(cast_to_type(compiler, other, TEXTOID).sql));
	return function_apply(scope, "AND", tests, 2);
}

static bool
is_call_of(const Term *term, const char *function)
{
	return term->kind == TERM_CALL && term->part_count >= 2 &&
		   pg_strcasecmp(term->text, function) == 0;
}

/* Compiles "row:", in which each == compares keys. */
static Value
compile_condition(Scope *scope, Term *term)
{
	Value *values;
	int count = 0;
	bool compares = is_call_of(term, "EQUAL") && term->part_count == 2;

	if (!compares && !is_call_of(term, "AND") && !is_call_of(term, "OR"))
		return formula_condition(scope, term);
	values = palloc(term->part_count * sizeof(Value));
	for (Term *part = term->parts; part; part = part->next)
		values[count++] = compares ? formula_compile(scope, part)
								   : compile_condition(scope, part);
	scope->compiler->blame = term->at;
	return compares ? match_keys(scope, values[0], values[1])
					: function_apply(scope, term->text, values, count);
}

/*
 * The columns of an outer join's optional side are NULL in rows that it adds.
 */
static void
pad_columns(List *columns)
{
	ListCell *cell;

	foreach(cell, columns)
	{
		Value *value = &((RecipeColumn *) lfirst(cell))->value;

		if (value->origin != NULL)
			value->origin->is_padded = true;
		if (value->missing != NULL)
			value->missing =
				value_condition("@1 IS TRUE", list_make1(value->missing));

		/* What was a constant is one no longer, so it counts as a sort key. */
		if (value->sql->slot != NULL)
			value->sql->reads_rows = true;
	}
}

/* "first_slot" is the length that the flow had before the condition. */
static void
add_join(Compiler *compiler, const JoinKind *kind, Dataset *other,
		 Sql *condition, int first_slot)
{
	ListCell *cell;
	ListCell *read;

	for_each_from(cell, compiler->flow.slots, first_slot)
		foreach(read,
				flow_slots_read(NIL, ((Slot *) lfirst(cell))->definition))
			if (((Slot *) lfirst(read))->number == FLOW_NOT_YET)
				ereport(
					ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
					errmsg(
						"this formula is too complex for a join's condition"),
					errhint("Compute it as a column of dataset \"%s\" first.",
							other->name));

	flow_add_from(&compiler->flow,
				  flow_template("$1\n$2 $3\n  ON $4",
								list_make4(flow_below(),
										   flow_text(kind->sql, InvalidOid),
										   other->from, condition)),
				  kind->keeps_other || !kind->keeps_own);
	if (kind->keeps_own)
		pad_columns(other->columns);
	if (kind->keeps_other)
		pad_columns(compiler->columns);
	compiler->source_keys =
		list_concat_copy(compiler->source_keys, other->keys);
}

static Scope
open_other(Action *action)
{
	return (Scope){.compiler = action->compiler,
				   .datasets = list_make1(input_open(
					   action->compiler, verb_value(action, "with")))};
}

static const JoinKind *
read_kind(Action *action)
{
	if (!verb_has(action, "type"))
		return INNER_JOIN;
	return &kinds[VERB_LOOK_UP(action, "type", kinds)];
}

/*
 * Returns the columns that "col:" lists, under the names that it gives them.
 */
static List *
choose_columns(Scope *scope, Term *list)
{
	List *chosen = NIL;

	for (Term *item = list->parts; item; item = item->next)
	{
		bool is_renamed = item->kind == TERM_ALIAS;
		RecipeColumn *column = palloc(sizeof(RecipeColumn));

		*column =
			*term_dataset_column(scope, is_renamed ? item->parts->next : item);
		if (is_renamed)
			column->base.name =
				pstrdup(verb_new_name(scope->compiler, item->parts));
		chosen = lappend(chosen, column);
	}
	return chosen;
}

void
verb_join(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = open_other(action);
	Dataset *other = linitial(scope.datasets);
	const JoinKind *kind = read_kind(action);
	int first_slot = list_length(compiler->flow.slots);
	List *chosen;

	add_join(compiler, kind, other,
			 verb_has(action, "row")
				 ? compile_condition(&scope, verb_value(action, "row")).sql
				 : flow_text("true", BOOLOID),
			 first_slot);
	chosen = verb_has(action, "col")
				 ? choose_columns(&scope, verb_list(action, "col"))
				 : list_concat_copy(compiler->columns, other->columns);
	new_column_replace_all(compiler, chosen);
}

/* Reads "col:" or "key:", which must be a column of this side. */
static RecipeColumn *
read_lookup_column(Scope *scope, Term *term, Dataset *side)
{
	Compiler *compiler = scope->compiler;

	if (term->kind == TERM_DATASET && term_dataset(scope, term) != side)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("expected a column of %s",
					   side ? psprintf("dataset \"%s\"", side->name)
							: "current_dataset"));
	return term_column_among(compiler,
							 side ? side->columns : compiler->columns,
							 term->kind == TERM_DATASET ? term->parts : term);
}

void
verb_lookup(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = open_other(action);
	Dataset *other = linitial(scope.datasets);
	RecipeColumn *own =
		read_lookup_column(&scope, verb_value(action, "col"), NULL);
	RecipeColumn *key =
		read_lookup_column(&scope, verb_value(action, "key"), other);
	int position = new_column_place(compiler, list_make1(own));
	int first_slot = list_length(compiler->flow.slots);
	ListCell *cell;

	add_join(compiler, LEFT_JOIN, other,
			 match_keys(&scope, own->value, key->value).sql, first_slot);
	foreach(cell, other->columns)
	{
		RecipeColumn *column = lfirst(cell);

		if (column != key)
			new_column_insert(compiler, position++, column->base.name,
							  column->value);
	}
}
