/*
 * The verb union, which appends the rows of other datasets.  The recipe's own
 * rows and those of each dataset are the layers of a stack.
 */
#include "postgres.h"

#include "recipe/formula/keys.h"
#include "recipe/input.h"
#include "recipe/verbs/stack.h"
#include "recipe/verbs/verb.h"

typedef struct Union
{
	Scope scope;
	List *layers; /* of Dataset; the first is the recipe's own rows */
	Stack stack;
	List *columns; /* the result's RecipeColumns, not yet the compiler's */
} Union;

/* Returns a null for each layer. */
static Value *
make_nulls(const Union *merged)
{
	Value *values = palloc(merged->stack.height * sizeof(Value));

	for (int i = 0; i < merged->stack.height; i++)
		values[i] = value_null();
	return values;
}

static void
add_column(Union *merged, const char *name, Value *values)
{
	RecipeColumn *column = palloc0(sizeof(RecipeColumn));

	column_check_count(list_length(merged->columns) + 1);
	column->base.name = pstrdup(name);
	column->value = stack_add(&merged->stack, values, name);
	merged->columns = lappend(merged->columns, column);
}

static Term *
map_entry(Term *map, const char *key)
{
	if (map->kind == TERM_MAP)
		for (Term *entry = map->parts; entry; entry = entry->next)
			if (pg_strcasecmp(entry->text, key) == 0)
				return entry;
	ereport(
		ERROR, errcode(ERRCODE_SYNTAX_ERROR),
		errmsg("expected a column's name and its sources"),
		errhint(
			"Write {'as': 'id', 'sources': current_dataset.id, other.id}."));
}

/*
 * Gives each source to its dataset's layer.  A step may name a dataset twice.
 */
static void
place_sources(Union *merged, Term *list, Value *values, bool *is_placed)
{
	for (Term *source = list->parts; source; source = source->next)
	{
		Dataset *dataset = term_dataset(&merged->scope, source);
		int layer = dataset ? 1 : 0;
		int end = dataset ? merged->stack.height : 1;

		if (source->kind == TERM_LIST)
			place_sources(merged, source, values, is_placed);
		if (source->kind == TERM_LIST || term_is_word(source, "null") ||
			(source->kind == TERM_CALL &&
			 pg_strcasecmp(source->text, "NULL") == 0))
			continue;
		while (layer < end &&
			   (is_placed[layer] ||
				(dataset != NULL &&
				 pg_strcasecmp(
					 ((Dataset *) list_nth(merged->layers, layer))->name,
					 dataset->name) != 0)))
			layer++;
		merged->scope.compiler->blame = source->at;
		if (layer == end)
			ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("a column has two sources in one dataset"));
		is_placed[layer] = true;
		values[layer] =
			term_column_among(
				merged->scope.compiler,
				((Dataset *) list_nth(merged->layers, layer))->columns,
				source->kind == TERM_DATASET ? source->parts : source)
				->value;
	}
}

static void
stack_by_mapping(Union *merged, Term *mapping)
{
	Compiler *compiler = merged->scope.compiler;

	for (Term *map = mapping->parts; map; map = map->next)
	{
		Value *values = make_nulls(merged);
		Term *name;

		compiler->blame = map->at;
		name = map_entry(map, "as")->parts;
		place_sources(merged, map_entry(map, "sources"), values,
					  palloc0(merged->stack.height * sizeof(bool)));
		add_column(merged, verb_new_name(compiler, name), values);
	}
}

/* Without a mapping, columns of one name go together, and none is lost. */
static void
stack_by_name(Union *merged)
{
	ListCell *layer;
	ListCell *cell;
	ListCell *later;

	foreach(layer, merged->layers)
		foreach(cell, ((Dataset *) lfirst(layer))->columns)
		{
			RecipeColumn *column = lfirst(cell);
			Value *values;

			if (column->is_chosen)
				continue;
			values = make_nulls(merged);
			for_each_cell(later, merged->layers, layer)
			{
				RecipeColumn *same = (RecipeColumn *) column_find(
					((Dataset *) lfirst(later))->columns, column->base.name,
					false);

				if (same == NULL || same->is_chosen)
					continue;
				same->is_chosen = true;
				values[foreach_current_index(later)] = same->value;
			}
			add_column(merged, column->base.name, values);
		}
}

/* Returns keys that put the layers in turn, each in its own order. */
static List *
stack_keys(Union *merged)
{
	Sql *number = stack_add_numbers(&merged->stack, "dataset_number");
	List *keys = list_make1(keys_make_directed(number, number, ""));
	ListCell *layer;
	ListCell *cell;

	foreach(layer, merged->layers)
		foreach(cell, ((Dataset *) lfirst(layer))->keys)
		{
			const RecipeKey *own = lfirst(cell);
			Value *values = make_nulls(merged);
			Sql *key;

			values[foreach_current_index(layer)] = (Value){.sql = own->sorted};
			key = stack_add(&merged->stack, values, "row_order").sql;
			keys = lappend(keys, keys_make_directed(key, key, own->direction));
		}
	return keys;
}

static Sql *
write_union(const Union *merged)
{
	List *selects = NIL;
	ListCell *layer;

	foreach(layer, merged->layers)
	{
		List *items = NIL;
		ListCell *value;
		ListCell *column;

		forboth(value, merged->stack.layers[foreach_current_index(layer)],
				column, merged->stack.columns)
			items = lappend(items, flow_item(lfirst(value), lfirst(column)));
		selects = lappend(
			selects,
			flow_template("SELECT $1\nFROM $2",
						  list_make2(flow_joined(items, ",\n"),
									 ((Dataset *) lfirst(layer))->from)));
	}
	return flow_template("(\n    $1\n) AS united",
						 list_make1(flow_joined(selects, "\nUNION ALL\n")));
}

void
verb_union(Action *action)
{
	Compiler *compiler = action->compiler;
	Dataset own = {.columns = compiler->columns,
				   .keys = keys_with_ties(compiler, NIL),
				   .from = flow_below()};
	Union merged = {.scope.compiler = compiler};
	bool has_order = compiler->has_order;
	List *keys;

	for (Term *name = verb_list(action, "with")->parts; name;
		 name = name->next)
	{
		Dataset *dataset = input_open(compiler, name);

		has_order &= dataset->has_order;
		merged.scope.datasets = lappend(merged.scope.datasets, dataset);
	}
	merged.layers = lcons(&own, list_copy(merged.scope.datasets));
	merged.stack = stack_start(compiler, list_length(merged.layers));
	if (verb_has(action, "mapping"))
		stack_by_mapping(&merged, verb_list(action, "mapping"));
	else
		stack_by_name(&merged);
	keys = stack_keys(&merged);

	flow_add_from(&compiler->flow, write_union(&merged), true);
	keys_restart(compiler, keys, has_order);
	new_column_replace_all(compiler, merged.columns);
}
