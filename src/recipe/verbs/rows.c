/*
 * The verbs that sort and remove rows.
 */
#include "postgres.h"

#include "utils/typcache.h"

#include "recipe/formula/keys.h"
#include "recipe/verbs/verb.h"
#include "steps/sql_text.h"

/* Nothing is sorted yet: the keys order later windows, and the result. */
void
verb_sort(Action *action)
{
	Compiler *compiler = action->compiler;

	compiler->latest_sort = keys_then(
		compiler, keys_for_order(compiler, verb_list(action, "order")), NIL);
	compiler->sort_keys =
		keys_then(compiler, compiler->latest_sort, compiler->sort_keys);
	keys_with_ties(compiler, NIL);
}

/* A row whose condition is null is neither kept by keep nor removed by delete.
 */
void
verb_keep_rows(Compiler *compiler, Value condition, bool keep)
{
	flow_add_slot(
		&compiler->flow, SLOT_FILTER,
		keep ? condition.sql
			 : value_condition("@1 IS NOT TRUE", list_make1(condition.sql)),
		NULL);
}

static void
filter_by_formula(Action *action, bool keep)
{
	Scope scope = verb_scope(action);

	verb_keep_rows(action->compiler,
				   formula_condition(&scope, verb_value(action, "row")), keep);
}

void
verb_keep(Action *action)
{
	filter_by_formula(action, true);
}

void
verb_delete(Action *action)
{
	filter_by_formula(action, false);
}

/* Text is compared exactly, and so is the text of a type that has no order. */
static Sql *
identity_of(Compiler *compiler, Value value)
{
	Oid type = value_type(value);
	bool is_exact =
		value_is_text(value)
			? (type == TEXTOID || type == VARCHAROID) &&
				  !compiler->has_loose_collation
			: OidIsValid(lookup_type_cache(type, TYPECACHE_LT_OPR)->lt_opr);

	if (is_exact)
		return value.sql;
	return value_compute(
			   compiler, "@1 COLLATE pg_catalog.\"C\"",
			   list_make1(cast_to_type(compiler, value, TEXTOID).sql))
		.sql;
}

/* Of equal rows, the first in the current order stays. */
void
verb_deduplicate(Action *action)
{
	Compiler *compiler = action->compiler;
	List *group = NIL;
	Value number;
	ListCell *cell;

	foreach(cell, compiler->columns)
	{
		Value value = ((Column *) lfirst(cell))->value;

		group = lappend(group, identity_of(compiler, value));
		if (value.missing != NULL)
			group = lappend(group, value.missing);
	}
	number =
		value_compute(compiler, "pg_catalog.row_number() OVER $1",
					  list_make1(keys_window(compiler, group,
											 keys_with_ties(compiler, NIL))));
	number.sql =
		flow_add_slot(&compiler->flow, SLOT_WINDOW, number.sql, "copy_number");
	verb_keep_rows(compiler,
				   (Value){.sql = value_condition("@1" SQL_OPERATOR("=") "1",
												  list_make1(number.sql))},
				   true);
}
