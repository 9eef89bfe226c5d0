/*
 * Compiling the parameters "group:" and "order:" into keys.
 */
#include "postgres.h"

#include "recipe/formula/formula.h"
#include "recipe/formula/key_terms.h"
#include "recipe/formula/keys.h"

static Value
compile_key(Scope *scope, Term *term)
{
	Compiler *compiler = scope->compiler;
	Value value;

	if (term->kind == TERM_STRING || term->kind == TERM_NUMBER)
		value = formula_read(scope, term_column(compiler, term));
	else
		value = formula_compile(scope, term);
	value = cast_settle(compiler, value);
	column_check_sortable(value.sql->type,
						  value.name ? psprintf("column \"%s\"", value.name)
									 : "a formula");
	return value;
}

static List *
add_value(List *values, Value value)
{
	Value *copy = palloc(sizeof(Value));

	*copy = value;
	return lappend(values, copy);
}

List *
keys_group_values(Scope *scope, Term *list)
{
	List *values = NIL;
	ListCell *cell;

	for (Term *term = list->parts; term; term = term->next)
	{
		if (term->kind != TERM_RANGE && term->kind != TERM_STAR &&
			term->kind != TERM_LIST)
		{
			values = add_value(values, compile_key(scope, term));
			continue;
		}
		foreach(cell, term_columns(scope->compiler, term))
		{
			Term name = {.kind = TERM_BRACED,
						 .at = term->at,
						 .text = ((RecipeColumn *) lfirst(cell))->base.name};

			values = add_value(values, compile_key(scope, &name));
		}
	}
	return values;
}

/* Missing values form a group apart from nulls. */
List *
keys_for_group(List *values)
{
	List *items = NIL;
	ListCell *cell;

	foreach(cell, values)
	{
		Value *value = lfirst(cell);

		items = lappend(items, value->sql);
		if (value->missing != NULL)
			items = lappend(items, value->missing);
	}
	return items;
}

/*
 * Returns the keys for "-$sourcerownumber": each of the source's keys with its
 * direction and its place for nulls reversed.
 */
static List *
reversed_source_keys(Compiler *compiler)
{
	static const char *const opposites[][2] = {
		{"", " DESC"},
		{" NULLS FIRST", " DESC NULLS LAST"},
	};
	List *keys = NIL;
	ListCell *cell;

	foreach(cell, keys_of_source(compiler))
	{
		RecipeKey *key = lfirst(cell);
		const char *direction = key->direction;
		bool descends = strstr(direction, "DESC") != NULL;
		bool nulls_lead = descends ? strstr(direction, "LAST") == NULL
								   : strstr(direction, "FIRST") != NULL;

		keys = lappend(
			keys,
			keys_make_directed(key->value, key->sorted,
							   opposites[nulls_lead != descends][!descends]));
	}
	return keys;
}

/* "descent" is the direction of a key that has a minus sign. */
static List *
compile_order(Scope *scope, Term *list, const char *descent)
{
	Compiler *compiler = scope->compiler;
	List *keys = NIL;

	for (Term *item = list->parts; item; item = item->next)
	{
		bool descending = item->kind == TERM_CALL && item->part_count == 1 &&
						  *item->text_at.start == '-';
		Term *term = descending ? item->parts : item;

		compiler->blame = term->at;
		if (!term_is_source_number(term))
			keys = lappend(keys, keys_make(compiler, compile_key(scope, term),
										   descending ? descent : ""));
		else
			keys =
				list_concat(keys, descending ? reversed_source_keys(compiler)
											 : keys_of_source(compiler));
	}
	return keys;
}

List *
keys_for_order(Scope *scope, Term *list)
{
	return compile_order(scope, list, " DESC NULLS LAST");
}

List *
keys_for_sort(Compiler *compiler, Term *list)
{
	return compile_order(&(Scope){.compiler = compiler}, list, " DESC");
}
