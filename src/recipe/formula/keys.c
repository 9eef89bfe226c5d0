/*
 * The keys that group and order rows.
 *
 * A key holds the slot of its value, so a sort goes on ordering the rows after
 * later steps have changed or dropped its column.
 */
#include "postgres.h"

#include "catalog/pg_type.h"

#include "recipe/formula/formula.h"
#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"

static Value
compile_key(Compiler *compiler, Term *term)
{
	Scope scope = {.compiler = compiler};
	Value value;

	if (term->kind == TERM_STRING || term->kind == TERM_NUMBER)
		value = formula_column(compiler, term)->value;
	else
		value = formula_compile(&scope, term);
	value = cast_settle(compiler, value);
	column_check_sortable(value.sql->type,
						  value.name ? psprintf("column \"%s\"", value.name)
									 : "a formula");
	return value;
}

static List *
add_group_key(List *items, Value value)
{
	items = lappend(items, value.sql);
	return value.missing ? lappend(items, value.missing) : items;
}

List *
keys_for_group(Compiler *compiler, Term *list)
{
	List *items = NIL;
	ListCell *cell;

	for (Term *term = list->parts; term; term = term->next)
	{
		if (term->kind != TERM_RANGE && term->kind != TERM_STAR &&
			term->kind != TERM_LIST)
		{
			items = add_group_key(items, compile_key(compiler, term));
			continue;
		}
		foreach(cell, formula_columns(compiler, term))
		{
			Term name = {.kind = TERM_BRACED,
						 .at = term->at,
						 .text = ((Column *) lfirst(cell))->step.name};

			items = add_group_key(items, compile_key(compiler, &name));
		}
	}
	return items;
}

SortKey *
keys_make_directed(Sql *slot, Sql *sorted, const char *direction)
{
	SortKey *key = palloc(sizeof(SortKey));

	key->value = slot;
	key->item = flow_template(
		"$1$2", list_make2(sorted, flow_text(direction, InvalidOid)));
	return key;
}

SortKey *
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
		keys != NIL && ((SortKey *) llast(keys))->value->type == TIDOID;

	if (compiler->source_number == NULL)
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
	return keys;
}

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
		SortKey *key = lfirst(cell);
		const char *direction = ((Sql *) lsecond(key->item->parts))->text;
		bool descends = strstr(direction, "DESC") != NULL;
		bool nulls_lead = descends ? strstr(direction, "LAST") == NULL
								   : strstr(direction, "FIRST") != NULL;

		keys = lappend(
			keys,
			keys_make_directed(key->value, linitial(key->item->parts),
							   opposites[nulls_lead != descends][!descends]));
	}
	return keys;
}

/* "descent" is the direction of a key that has a minus sign. */
static List *
compile_order(Compiler *compiler, Term *list, const char *descent)
{
	List *keys = NIL;

	for (Term *item = list->parts; item; item = item->next)
	{
		bool descending = item->kind == TERM_CALL && item->part_count == 1 &&
						  *item->text_at.start == '-';
		Term *term = descending ? item->parts : item;

		compiler->blame = term->at;
		if (!formula_is_source_number(term))
			keys =
				lappend(keys, keys_make(compiler, compile_key(compiler, term),
										descending ? descent : ""));
		else
			keys =
				list_concat(keys, descending ? reversed_source_keys(compiler)
											 : keys_of_source(compiler));
	}
	return keys;
}

List *
keys_for_order(Compiler *compiler, Term *list)
{
	return compile_order(compiler, list, " DESC NULLS LAST");
}

List *
keys_for_sort(Compiler *compiler, Term *list)
{
	return compile_order(compiler, list, " DESC");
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
		SortKey *key = lfirst(cell);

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

/* A constant orders nothing, and ORDER BY would take it for a position. */
List *
keys_items(List *keys)
{
	List *items = NIL;
	ListCell *cell;

	foreach(cell, keys)
	{
		SortKey *key = lfirst(cell);

		if (key->value->reads_rows)
			items = lappend(items, key->item);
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

Sql *
keys_window(Compiler *compiler, List *group, List *order)
{
	List *clauses = add_clause(NIL, "PARTITION BY $1", group);
	List *items = keys_items(order);
	List *keys = list_copy(group);
	ListCell *cell;

	value_count_operations(compiler, list_length(group));
	clauses = add_clause(clauses, "ORDER BY $1", items);
	foreach(cell, items)
		keys = lappend(keys, linitial(((Sql *) lfirst(cell))->parts));
	return flow_window(flow_joined(clauses, " "), keys);
}
