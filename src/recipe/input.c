/*
 * Reads datasets into the compiler: the recipe's source, and those that join,
 * lookup and union name.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "utils/builtins.h"
#include "utils/json.h"
#include "utils/lsyscache.h"

#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"
#include "recipe/formula/value.h"
#include "recipe/input.h"
#include "recipe/query/short_names.h"
#include "recipe/verbs/new_column.h"
#include "runtime/names.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/source/table_keys.h"
#include "sqlgen/write/sql_text.h"
#include "values/cell.h"

/* A dataset while its slots are being made. */
typedef struct Input
{
	Compiler *compiler;
	StepSource *source;
	bool is_main;
	List *slots; /* a reference for each of the source's columns */
	List *items; /* of another dataset: the SELECT list that gives them */
} Input;

static Sql *
add_input(Input *input, const char *sql, Oid type, const char *name)
{
	Flow *flow = &input->compiler->flow;
	Sql *column;

	if (input->is_main)
		return flow_add_slot(flow, SLOT_INPUT, flow_text(sql, type), name);
	column = flow_new_column(flow, type, name);
	input->items =
		lappend(input->items, flow_item(flow_text(sql, type), column));
	return column;
}

static Origin *
make_origin(Input *input, StepColumn *column, Sql *slot)
{
	Origin *origin = palloc(sizeof(Origin));

	*origin = (Origin){input->source, column, slot->slot};
	return origin;
}

/*
 * A cell column, as an earlier recipe writes, is split into its value
 * and whether it is missing.
 */
static Value
unpack_cell(Compiler *compiler, Sql *cell)
{
	List *parts = list_make1(cell);
	Value value = value_compute(compiler, "($1).value", parts);

	if (value_is_text(value))
		value = value_compute(
			compiler, "CASE WHEN ($1).missing THEN '' ELSE ($1).value END",
			parts);
	else
		value.missing = value_condition("($1).missing IS TRUE", parts);
	value.is_cell = true;
	return value;
}

/*
 * Returns the RecipeColumns.  The writer hands out names in the order of the
 * slots, so the source's, which come first, keep their own.
 */
static List *
read_columns(Input *input)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, input->source->columns)
	{
		StepColumn *column = lfirst(cell);
		Sql *slot = add_input(input, sql_name(column->name), column->type,
							  column->name);
		RecipeColumn *added = palloc0(sizeof(RecipeColumn));

		added->base.name = column->name;
		added->value =
			cell_is_type(column->type)
				? unpack_cell(input->compiler, slot)
				: (Value){.sql = slot,
						  .origin = make_origin(input, column, slot)};
		added->value.name = column->name;
		added->numbers_rows = !column_type_is_text(column->type) &&
							  table_numbers_rows(input->source, column);
		columns = lappend(columns, added);
		input->slots = lappend(input->slots, slot);
		input->compiler->has_loose_collation |=
			OidIsValid(column->collation) &&
			!get_collation_isdeterministic(column->collation);
	}
	return columns;
}

/* A key that is not one of the source's columns gets an input of its own. */
static RecipeKey *
make_key(Input *input, List *columns, OrderKey *key)
{
	Value value = {0};

	if (key->column == NULL)
		value.sql = add_input(input, key->expression, key->type, "tie_break");
	else
	{
		int position = column_position(input->source->columns, key->column);

		Assert(input->slots != NIL && columns != NIL);
		value.sql = list_nth(input->slots, position);
		((RecipeColumn *) list_nth(columns, position))->numbers_rows |=
			value_is_integer(value);
	}
	value.name = value.sql->slot->name;
	value.origin = key->text ? make_origin(input, key->text, value.sql) : NULL;
	value.is_plain_text = key->text == NULL;
	return keys_make_directed(value.sql,
							  text_value_guarded(text_value_read(
								  input->compiler, value, USE_AS_ORDER)),
							  key->direction);
}

static Dataset *
read_dataset(Input *input, const char *ties)
{
	Dataset *dataset = palloc0(sizeof(Dataset));
	ListCell *cell;

	dataset->columns = read_columns(input);
	foreach(cell, order_keys_tie_break(input->source, ties))
		dataset->keys = lappend(
			dataset->keys, make_key(input, dataset->columns, lfirst(cell)));
	dataset->has_order = order_keys_ties_give_order(input->source, ties);
	return dataset;
}

void
input_start(Compiler *compiler, StepSource *source, const char *ties)
{
	Dataset *dataset;
	ListCell *cell;

	compiler->flow = (Flow){source->from, source->alias};
	dataset = read_dataset(&(Input){compiler, source, true}, ties);
	compiler->columns = dataset->columns;
	foreach(cell, compiler->columns)
		verb_set_column(compiler, lfirst(cell),
						((RecipeColumn *) lfirst(cell))->value);
	keys_restart(compiler, dataset->keys, dataset->has_order);
}

void
input_check_datasets(Jsonb *datasets)
{
	JsonbIterator *iterator = JsonbIteratorInit(&datasets->root);
	bool is_valid = JB_ROOT_IS_OBJECT(datasets);
	JsonbIteratorToken token;
	JsonbValue value;

	while ((token = JsonbIteratorNext(&iterator, &value, true)) != WJB_DONE)
		is_valid &= token != WJB_VALUE || value.type == jbvString;
	if (!is_valid)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("datasets must be a JSON object whose values are strings"),
			errhint("Write it as '{\"price list.csv\": \"sales.prices\"}'."));
}

/* Returns the source that "datasets" gives for this name, or NULL. */
static char *
find_mapped(Compiler *compiler, const char *name)
{
	JsonbValue *source =
		compiler->datasets == NULL
			? NULL
			: getKeyJsonValueFromContainer(&compiler->datasets->root, name,
										   strlen(name), NULL);

	return source ? pnstrdup(source->val.string.val, source->val.string.len)
				  : NULL;
}

static char *
find_table(const char *name)
{
	Oid relation = RelnameGetRelid(short_names_clip(name));

	return OidIsValid(relation) ? sql_relation(relation) : NULL;
}

static char *
without_extension(const char *name)
{
	const char *dot = strrchr(name, '.');

	return dot != NULL && dot > name && strchr(dot, ' ') == NULL
			   ? pnstrdup(name, dot - name)
			   : pstrdup(name);
}

/* A table that was created without quotes has its name in lower case. */
static char *
find_source(Compiler *compiler, const char *name)
{
	char *stem = without_extension(name);
	const char *tables[] = {name, stem, name_fold_case(name),
							name_fold_case(stem)};
	char *source = find_mapped(compiler, name);

	if (source == NULL)
		source = find_mapped(compiler, stem);
	for (int i = 0; i < lengthof(tables) && source == NULL; i++)
		source = find_table(tables[i]);
	if (source == NULL)
	{
		StringInfoData key;

		initStringInfo(&key);
		escape_json(&key, name);
		ereport(
			ERROR, errcode(ERRCODE_UNDEFINED_TABLE),
			errmsg("dataset \"%s\" does not exist", name),
			errhint(
				"Create a table %s on the search path, or name its source, as in datasets => %s.",
				quote_identifier(stem),
				sql_literal(
					psprintf("{%s: \"my_schema.my_table\"}", key.data))));
	}
	return source;
}

Dataset *
input_open(Compiler *compiler, Term *name)
{
	Input input = {compiler};
	Dataset *dataset;

	compiler->blame = name->at;
	input.source = source_resolve_as(find_source(compiler, name->text),
									 psprintf("dataset \"%s\"", name->text));
	value_count_operations(compiler, list_length(input.source->columns));
	dataset = read_dataset(&input, NULL);
	dataset->name = name->text;
	dataset->from =
		flow_template("(SELECT $1\n FROM $2) AS dataset",
					  list_make2(flow_joined(input.items, ",\n"),
								 flow_text(input.source->from, InvalidOid)));
	return dataset;
}
