/*
 * The verbs groupby and pivot, which make a row of each group, and
 * valuestocols.  A pivot is a grouping in which each aggregate is repeated,
 * with a FILTER, for each value of its columns.
 */
#include "postgres.h"

#include "recipe/data/categories.h"
#include "recipe/formula/key_terms.h"
#include "recipe/formula/keys.h"
#include "recipe/verbs/verb.h"
#include "runtime/names.h"
#include "sqlgen/write/sql_text.h"

/* One formula of "value:". */
typedef struct Measure
{
	Term *formula;
	char *name;
	List *terms; /* its outermost calls of aggregates */
	List *calls; /* the Call of each, with its arguments ready */
} Measure;

/* One column of the result: a measure, for one category or for all rows. */
typedef struct Result
{
	Term *formula;
	char *name;
	List *known; /* a KnownCall for each of the measure's aggregates */
} Result;

typedef struct Grouping
{
	Scope scope;
	List *keys; /* pointers to Values, which are in slots */
	List *measures;
	List *items; /* the aggregates in the SELECT */
	List *results;
} Grouping;

static List *
add_aggregate_terms(List *terms, Term *term)
{
	if (term->kind == TERM_CALL && aggregate_find(term->text) != NULL)
		return lappend(terms, term);
	for (Term *part = term->parts; part; part = part->next)
		terms = add_aggregate_terms(terms, part);
	return terms;
}

/* "read" holds the columns that the formula has read, from the left. */
static char *
measure_name(const Term *formula, List *read)
{
	char *function = name_fold_case(formula->text);

	if (read == NIL || strcmp(function, "countif") == 0)
		return strcmp(function, "count") == 0 ? "row_count" : function;
	return psprintf("%s_%s", function,
					((RecipeColumn *) linitial(read))->base.name);
}

static Measure *
read_measure(Scope *scope, Term *formula)
{
	Measure *measure = palloc0(sizeof(Measure));
	ListCell *cell;

	scope->compiler->blame = formula->at;
	measure->formula = formula;
	measure->terms = add_aggregate_terms(NIL, formula);
	if (measure->terms == NIL)
	{
		/* A misspelt aggregate gets its own error. */
		formula_compile(scope, formula);
		scope->compiler->blame = formula->at;
		ereport(ERROR, errcode(ERRCODE_GROUPING_ERROR),
				errmsg("expected an aggregate, such as SUM(x)"),
				errhint("For any one value of a column, write ANY(x)."));
	}
	scope->read = NIL;
	foreach(cell, measure->terms)
	{
		Call *call = palloc(sizeof(Call));

		*call = formula_start_call(scope, lfirst(cell));
		aggregate_prepare(call);
		measure->calls = lappend(measure->calls, call);
	}
	measure->name = measure_name(formula, scope->read);
	return measure;
}

/* An aggregate's arguments may hold window functions, over the same groups. */
static void
read_grouping(Action *action, Grouping *grouping, Term *formulas)
{
	Compiler *compiler = action->compiler;
	Scope *scope = &grouping->scope;
	ListCell *cell;

	scope->compiler = compiler;
	if (verb_has(action, "group"))
		grouping->keys = keys_group_values(scope, verb_list(action, "group"));
	foreach(cell, grouping->keys)
		*(Value *) lfirst(cell) =
			value_store(compiler, *(Value *) lfirst(cell), "group_key");
	scope->group = flow_unique_slots(keys_for_group(grouping->keys));
	scope->allows_windows = true;
	for (Term *formula = formulas; formula; formula = formula->next)
		grouping->measures =
			lappend(grouping->measures, read_measure(scope, formula));
}

/* Adds a result for each measure.  "category" is NULL for all the rows. */
static void
add_results(Grouping *grouping, const Category *category)
{
	Flow *flow = &grouping->scope.compiler->flow;
	ListCell *cell;

	foreach(cell, grouping->measures)
	{
		Measure *measure = lfirst(cell);
		Result *result = palloc0(sizeof(Result));
		ListCell *term;
		ListCell *call;

		result->formula = measure->formula;
		result->name = category
						   ? psprintf("%s_%s", measure->name, category->name)
						   : measure->name;
		forboth(term, measure->terms, call, measure->calls)
		{
			KnownCall *known = palloc(sizeof(KnownCall));
			Value value = aggregate_in_group(lfirst(call),
											 category ? category->test : NULL);

			*known = (KnownCall){lfirst(term), value};
			known->value.sql =
				flow_new_column(flow, value.sql->type, result->name);
			grouping->items = lappend(grouping->items,
									  flow_item(value.sql, known->value.sql));
			result->known = lappend(result->known, known);
		}
		grouping->results = lappend(grouping->results, result);
	}
}

/* Returns the leading keys of a sort that are among these slots. */
static List *
surviving_keys(List *keys, List *slots)
{
	int count = 0;

	while (count < list_length(keys) &&
		   list_member_ptr(slots,
						   ((RecipeKey *) list_nth(keys, count))->value->slot))
		count++;
	return list_truncate(list_copy(keys), count);
}

/* Groups are in the order of their keys, after any earlier sort by those. */
static void
order_groups(Compiler *compiler, const Grouping *grouping)
{
	List *slots = flow_slots_read(NIL, flow_joined(grouping->scope.group, ""));
	ListCell *cell;

	compiler->latest_sort = surviving_keys(compiler->latest_sort, slots);
	compiler->sort_keys = surviving_keys(compiler->sort_keys, slots);
	compiler->source_keys = NIL;
	foreach(cell, grouping->scope.group)
		keys_add_last(compiler, lfirst(cell));
	compiler->groups = grouping->keys;
	compiler->has_order = true;
	compiler->source_number = NULL;
}

/*
 * The keys pass through the grouping as the slots that they are.  Without any,
 * a HAVING makes one row even if no aggregate turns out to be needed.
 */
static void
add_group_by(Compiler *compiler, const Grouping *grouping, Sql *having)
{
	List *keys = grouping->scope.group;
	List *clauses = list_make2(
		flow_template("SELECT $1",
					  list_make1(flow_joined(
						  list_concat_copy(keys, grouping->items), ",\n"))),
		flow_template("FROM $1\nWHERE " SQL_ENGINE_MARKER,
					  list_make1(flow_below())));

	if (keys != NIL)
		clauses = lappend(
			clauses,
			flow_template("GROUP BY $1", list_make1(flow_joined(keys, ", "))));
	else if (having == NULL)
		having = flow_text("true", BOOLOID);
	if (having != NULL)
		clauses =
			lappend(clauses, flow_template("HAVING $1", list_make1(having)));
	flow_add_from(&compiler->flow,
				  flow_template("(\n    $1\n) AS grouped",
								list_make1(flow_joined(clauses, "\n"))),
				  false);
}

/* Outside its aggregates, a formula sees only the columns of the groups. */
static void
finish_grouping(Compiler *compiler, const Grouping *grouping, Sql *having)
{
	Value *values = palloc(list_length(grouping->results) * sizeof(Value));
	ListCell *cell;

	add_group_by(compiler, grouping, having);
	order_groups(compiler, grouping);
	compiler->columns = NIL;
	foreach(cell, grouping->keys)
	{
		Value *key = lfirst(cell);

		new_column_append(compiler,
						  key->name ? key->name
									: new_column_numbered(compiler, "column"),
						  *key);
	}
	foreach(cell, grouping->results)
	{
		Result *result = lfirst(cell);

		values[foreach_current_index(cell)] = formula_compile(
			&(Scope){.compiler = compiler, .known = result->known},
			result->formula);
	}
	foreach(cell, grouping->results)
		new_column_append(compiler, ((Result *) lfirst(cell))->name,
						  values[foreach_current_index(cell)]);
	if (compiler->columns == NIL)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("this step leaves no columns"),
			errhint(
				"Give it group: or value:. A pivot needs rows to take its columns from."));
}

/* The rows stay, and each gets its group's results at the right end. */
static void
add_results_to_rows(Action *action)
{
	Scope scope = verb_scope(action);

	for (Term *formula = verb_list(action, "value")->parts; formula;
		 formula = formula->next)
	{
		Value value;

		scope.read = NIL;
		value = formula_compile(&scope, formula);
		new_column_append(action->compiler, measure_name(formula, scope.read),
						  value);
	}
}

void
verb_groupby(Action *action)
{
	Grouping grouping = {0};

	if (verb_choice(action, "type", WORDS("agg", "flatAgg")) == 1)
	{
		add_results_to_rows(action);
		return;
	}
	read_grouping(action, &grouping,
				  verb_has(action, "value") ? verb_list(action, "value")->parts
											: NULL);
	add_results(&grouping, NULL);
	finish_grouping(action->compiler, &grouping, NULL);
}

/* No value is ever dropped for the limit, so without one there is none. */
static Categories
read_categories(Action *action, Scope *scope, List *columns)
{
	int limit = verb_count(action, "limit", PG_INT32_MAX);

	action->compiler->blame = action->step->at;
	return categories_find(scope, columns, limit);
}

void
verb_pivot(Action *action)
{
	Compiler *compiler = action->compiler;
	Term count = {.kind = TERM_CALL,
				  .at = action->step->at,
				  .text = "COUNT",
				  .text_at = action->step->at};
	Grouping grouping = {0};
	List *columns;
	Categories categories;
	ListCell *cell;

	if (!verb_has(action, "col"))
	{
		verb_optional_value(action, "limit");
		verb_groupby(action);
		return;
	}
	columns = term_columns(compiler, verb_list(action, "col"));
	read_grouping(action, &grouping,
				  verb_has(action, "value") ? verb_list(action, "value")->parts
											: &count);
	categories = read_categories(action, &grouping.scope, columns);
	column_check_count(list_length(grouping.keys) +
					   list_length(categories.found) *
						   list_length(grouping.measures));
	foreach(cell, categories.found)
		add_results(&grouping, lfirst(cell));
	finish_grouping(
		compiler, &grouping,
		flow_template(
			"wrangle.check_pivot(pg_catalog.min($1)\n"
			"    FILTER (WHERE @2 IS NOT TRUE), $3)",
			list_make3(
				categories.label, categories.is_known,
				value_string(((RecipeColumn *) linitial(columns))->base.name)
					.sql)));
}

/* Each value but the blank gets a column that marks the rows which have it. */
void
verb_valuestocols(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = {.compiler = compiler};
	List *source =
		list_make1(term_column(compiler, verb_value(action, "col")));
	Value mark = verb_has(action, "value")
					 ? formula_compile(&scope, verb_value(action, "value"))
					 : value_number(compiler, "1");
	Value otherwise =
		verb_has(action, "default")
			? formula_compile(&scope, verb_value(action, "default"))
			: value_string("");
	int position = new_column_place(compiler, source);
	ListCell *cell;

	foreach(cell, read_categories(action, &scope, source).found)
	{
		Category *category = lfirst(cell);

		if (category->name[0] != '\0')
			new_column_insert(
				compiler, position++, category->name,
				function_apply(
					&scope, "IF",
					(Value[]){{.sql = category->test}, mark, otherwise}, 3));
	}
}
