/*
 * The keys that group and order rows.
 *
 * A key holds the slot of its value, so a sort goes on ordering the rows after
 * later steps have changed or dropped its column.
 */
#include "postgres.h"

#include "catalog/pg_type.h"

#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"
#include "recipe/formula/value.h"

RecipeKey *
keys_make_directed(Sql *slot, Sql *sorted, const char *direction)
{
	RecipeKey *key = palloc(sizeof(RecipeKey));

	*key = (RecipeKey){slot, sorted, direction};
	return key;
}

RecipeKey *
keys_make(Compiler *compiler, Value value, const char *direction)
{
	Sql *slot;

	value = value_store(compiler, value, "sort_key");
	slot = value.sql;
	value = text_value_read(compiler, value, USE_AS_ORDER);
	value.sql = value_unless_blank(value);
	return keys_make_directed(slot, text_value_guarded(value), direction);
}

List *
keys_of_source(Compiler *compiler)
{
	List *keys = compiler->source_keys;
	bool has_position =
		keys != NIL && ((RecipeKey *) llast(keys))->value->type == TIDOID;
	List *read = NIL;
	ListCell *cell;

	if (!compiler->has_order)
		ereport(
			ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
			errmsg(
				"this needs the order of the source's rows, but it has none"),
			has_position
				? errhint(
					  "Pass the columns that give the order to wrangle.recipe, as in ties => 'id'. "
					  "For a file's order, create the table with a column \"line bigint GENERATED ALWAYS AS IDENTITY\", and COPY into the other columns. "
					  "ties => 'ctid' accepts the order in which the rows are stored, which may not be the file's.")
				: errhint(
					  "Pass the columns that give the order to wrangle.recipe, as in ties => 'id'."));

	/* Few steps need the order of groups, so their text is looked at late. */
	foreach(cell, compiler->groups)
		read = lappend(read, keys_make(compiler, *(Value *) lfirst(cell), ""));
	if (read != NIL)
		compiler->source_keys = keys_then(compiler, read, keys);
	compiler->groups = NIL;
	return compiler->source_keys;
}

Sql *
keys_source_number(Compiler *compiler)
{
	keys_of_source(compiler);
	if (compiler->source_number == NULL)
		ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
				errmsg("rows have no number in the source after a grouping"),
				errhint("Number them with ROWNUMBER()."));
	compiler->reads_source_number = true;
	return compiler->source_number;
}

Sql *
keys_add_row_number(Compiler *compiler, List *group, List *order,
					const char *name)
{
	return flow_add_slot(
		&compiler->flow, SLOT_WINDOW,
		value_compute(compiler, "pg_catalog.row_number() OVER $1",
					  list_make1(keys_window(compiler, group, order)))
			.sql,
		name);
}

/* The rows are numbered now, before any filter removes some. */
void
keys_restart(Compiler *compiler, List *keys, bool has_order)
{
	compiler->latest_sort = compiler->sort_keys = compiler->groups = NIL;
	compiler->source_keys = keys;
	compiler->has_order = has_order;
	compiler->source_number =
		has_order
			? keys_add_row_number(compiler, NIL, keys, "source_row_number")
			: NULL;
}

void
keys_add_last(Compiler *compiler, Sql *slot)
{
	compiler->source_keys = lappend(list_copy(compiler->source_keys),
									keys_make_directed(slot, slot, ""));
}

List *
keys_then(Compiler *compiler, List *keys, List *more)
{
	List *all = NIL;
	List *slots = NIL;
	ListCell *cell;

	value_count_operations(compiler, list_length(keys));
	foreach(cell, list_concat_copy(keys, more))
	{
		RecipeKey *key = lfirst(cell);

		if (list_member_ptr(slots, key->value->slot))
			continue;
		slots = lappend(slots, key->value->slot);
		all = lappend(all, key);
	}
	if (list_length(all) > KEYS_MAX)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("rows are ordered by more than %d keys", KEYS_MAX),
			errhint(
				"The keys of earlier sorts count too, since they break ties."));
	return all;
}

List *
keys_with_ties(Compiler *compiler, List *keys)
{
	return keys_then(
		compiler, keys,
		list_concat_copy(compiler->sort_keys, compiler->source_keys));
}

/*
 * Each item's first part is what it sorts by.  Constants are left out: ORDER
 * BY would take one for a column's position.
 */
List *
keys_items(List *keys)
{
	List *items = NIL;
	ListCell *cell;

	foreach(cell, keys)
	{
		RecipeKey *key = lfirst(cell);

		if (key->value->reads_rows)
			items = lappend(
				items,
				flow_template("$1$2",
							  list_make2(key->sorted, flow_text(key->direction,
																InvalidOid))));
	}
	return items;
}

static List *
add_clause(List *clauses, const char *template, List *items)
{
	if (items == NIL)
		return clauses;
	return lappend(
		clauses,
		flow_template(template, list_make1(flow_joined(items, ", "))));
}

static Sql *
make_window(Compiler *compiler, List *group, List *order, const char *frame)
{
	List *clauses = add_clause(NIL, "PARTITION BY $1", group);
	List *items = keys_items(order);
	List *keys = list_copy(group);
	ListCell *cell;

	value_count_operations(compiler, list_length(group));
	clauses = add_clause(clauses, "ORDER BY $1", items);
	foreach(cell, items)
		keys = lappend(keys, linitial(((Sql *) lfirst(cell))->parts));
	if (frame != NULL && items != NIL)
		clauses = lappend(clauses, flow_text(frame, InvalidOid));
	return flow_window(flow_joined(clauses, " "), keys);
}

Sql *
keys_window(Compiler *compiler, List *group, List *order)
{
	return make_window(compiler, group, order, NULL);
}

Sql *
keys_whole_window(Compiler *compiler, List *group, List *order)
{
	return make_window(
		compiler, group, order,
		"ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING");
}
