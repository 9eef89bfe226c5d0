/*
 * The verbs that sort and remove rows.
 */
#include "postgres.h"

#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "recipe/formula/key_terms.h"
#include "recipe/formula/keys.h"
#include "recipe/verbs/verb.h"
#include "sqlgen/write/sql_text.h"

/* Nothing is sorted yet: the keys order later windows, and the result. */
void
verb_sort(Action *action)
{
	Compiler *compiler = action->compiler;

	compiler->latest_sort = keys_then(
		compiler, keys_for_sort(compiler, verb_list(action, "order")), NIL);
	compiler->sort_keys =
		keys_then(compiler, compiler->latest_sort, compiler->sort_keys);

	/* If there are now too many keys, raise the error at this step. */
	keys_with_ties(compiler, NIL);
}

/* Where the condition is null, keep removes the row and delete leaves it. */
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

/*
 * Can the value itself serve to find duplicates?  Not if its type has no
 * order, or if it may count different texts as equal.
 */
static bool
compares_exactly(Compiler *compiler, Value value)
{
	Oid type = value_type(value);
	Oid element = get_base_element_type(type);

	if (type == TEXTOID || type == VARCHAROID)
		return !compiler->has_loose_collation;
	return !type_is_collatable(type) &&
		   !type_is_rowtype(OidIsValid(element) ? element : type) &&
		   OidIsValid(lookup_type_cache(type, TYPECACHE_LT_OPR)->lt_opr);
}

/*
 * Returns the PARTITION BY items that bring equal rows together.  The columns
 * that must be compared as text share one array, since each item counts toward
 * a query's limit of columns.
 */
static List *
row_identity(Compiler *compiler)
{
	List *keys = NIL;
	List *texts = NIL;
	ListCell *cell;

	foreach(cell, compiler->columns)
	{
		Value value = ((RecipeColumn *) lfirst(cell))->value;

		if (compares_exactly(compiler, value))
			keys = lappend(keys, value.sql);
		else
			texts = lappend(
				texts,
				flow_template(
					"@1 COLLATE pg_catalog.\"C\"",
					list_make1(cast_to_type(compiler, value, TEXTOID).sql)));
		if (value.missing != NULL)
			keys = lappend(keys, value.missing);
	}
	if (texts == NIL)
		return keys;
	return lappend(keys,
				   value_compute(compiler,
								 list_length(texts) > 1 ? "ARRAY[$1]" : "$1",
								 list_make1(flow_joined(texts, ",\n")))
					   .sql);
}

/* Of equal rows, the first in the current order stays. */
void
verb_deduplicate(Action *action)
{
	Compiler *compiler = action->compiler;
	Sql *number =
		keys_add_row_number(compiler, row_identity(compiler),
							keys_with_ties(compiler, NIL), "copy_number");

	verb_keep_rows(compiler,
				   (Value){.sql = value_condition("@1" SQL_OPERATOR("=") "1",
												  list_make1(number))},
				   true);
}
