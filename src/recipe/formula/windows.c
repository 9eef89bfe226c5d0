/*
 * Window functions.  Each call is a slot of its
 * own, so it can stand anywhere in a formula, even inside another.
 */
#include "postgres.h"

#include "utils/formatting.h"

#include "recipe/formula/function.h"
#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"
#include "sqlgen/write/sql_text.h"

void
window_check_allowed(Call *call)
{
	if (!call->scope->allows_windows)
		ereport(
			ERROR, errcode(ERRCODE_WINDOWING_ERROR),
			errmsg("%s cannot be used here", call->function->name),
			errhint("Compute it in a step of its own, and use that column."));
}

static Sql *
make_window(Call *call, List *order)
{
	window_check_allowed(call);
	return keys_window(call->compiler, call->scope->group, order);
}

/* The step's order, or else the latest sort's, or else the source's. */
static List *
main_order(Call *call)
{
	if (call->scope->order != NIL)
		return keys_then(call->compiler, call->scope->order, NIL);
	if (call->compiler->latest_sort != NIL)
		return call->compiler->latest_sort;
	return keys_of_source(call->compiler);
}

static Sql *
ordered_window(Call *call)
{
	return make_window(call, keys_with_ties(call->compiler, main_order(call)));
}

Value
window_add_slot(Call *call, const char *template, List *parts)
{
	const char *name = call->function->name;

	return (Value){.sql = flow_add_slot(
					   &call->compiler->flow, SLOT_WINDOW,
					   value_compute(call->compiler, template, parts).sql,
					   asc_tolower(name, strlen(name)))};
}

static Value
fill_row_template(Call *call, Sql *window)
{
	return window_add_slot(
		call, call->function->sql,
		lappend(function_parts(call->values, call->count), window));
}

Value
window_ordered(Call *call)
{
	return fill_row_template(call, ordered_window(call));
}

/* Ties are left unbroken, so that equal rows share a rank. */
Value
window_ranking(Call *call)
{
	return fill_row_template(call, make_window(call, main_order(call)));
}

Value
window_rolling_extreme(Call *call)
{
	call->values[0] = text_value_to_sort(call->compiler, call->values[0]);
	return window_ordered(call);
}

/*
 * Compiles PREV and NEXT.  The value comes from prev_value() or next_value(),
 * which keep its type and collation.  The cell from prev() or next() only says
 * whether it is missing.
 */
Value
window_neighbor(Call *call)
{
	Value value = call->values[0];
	List *parts =
		list_make4(flow_text(call->function->sql, InvalidOid), value.sql,
				   call->values[1].sql, ordered_window(call));
	Value neighbor;

	if (value_is_text(value))
		neighbor = window_add_slot(
			call,
			"CASE WHEN (wrangle.$1($2, $3) OVER $4).missing THEN ''\n"
			"     ELSE wrangle.$1_value($2, $3) OVER $4 END",
			parts);
	else
	{
		neighbor =
			window_add_slot(call, "wrangle.$1_value($2, $3) OVER $4", parts);
		neighbor.missing =
			window_add_slot(
				call, "(wrangle.$1($2, $3) OVER $4).missing IS TRUE", parts)
				.sql;
		value_name_slots(neighbor, call->function->sql);
	}
	neighbor.is_cell = true;
	return value_drawn_from(neighbor, value);
}

/*
 * FILL prefers an earlier value to a later one.  A blank that neither fills
 * stays as it is.
 */
Value
window_fill(Call *call)
{
	static const char *const directions[] = {"forward", "backward"};
	Value value = call->values[0];
	Sql *window = ordered_window(call);
	List *choices = NIL;
	Value filled;

	for (int i = 0; i < lengthof(directions); i++)
	{
		Value rows = call->values[1 + i];

		if (atoi(rows.literal) != 0)
			choices = lappend(
				choices,
				flow_template(atoi(rows.literal) < 0
								  ? "wrangle.fill_$1($2) OVER $4"
								  : "wrangle.fill_$1($2, $3) OVER $4",
							  list_make4(flow_text(directions[i], InvalidOid),
										 value.sql, rows.sql, window)));
	}
	if (choices == NIL)
		return value;
	if (value_is_text(value))
		choices = lappend(choices, value.sql);

	filled =
		window_add_slot(call, list_length(choices) > 1 ? "COALESCE($1)" : "$1",
						list_make1(flow_joined(choices, ", ")));
	if (value.missing != NULL)
		filled.missing = value_condition(
			"@1 IS NULL AND @2", list_make2(filled.sql, value.missing));
	filled.is_cell = value.is_cell;
	return value_drawn_from(filled, value);
}

/*
 * Lists the first k values from the frame's start onward, in time that does
 * not grow with the frame.  It takes three windows.  Among the rows that are
 * not blank, each lists the k values from itself on.  A blank row then takes
 * the list of the next such row.  Last, each row takes the list of its frame's
 * first row.
 */
static Value
list_from_frame_start(Call *call, Sql *window)
{
	Compiler *compiler = call->compiler;
	Value *values = call->values;
	Sql *is_blank = value_blank_test(values[0]);
	Sql *among_values =
		keys_window(compiler, lappend(list_copy(call->scope->group), is_blank),
					keys_with_ties(compiler, main_order(call)));
	Value list = window_add_slot(
		call, "wrangle.rolling_list($1, 0, $2) OVER $3",
		list_make3(values[0].sql, flow_integer(atoi(values[1].literal) - 1),
				   among_values));
	Sql *first;

	list = window_add_slot(call, "wrangle.fill_backward($1) OVER $2",
						   list_make2(list.sql, window));
	first =
		flow_template("pg_catalog.first_value($1) OVER ($2 ROWS $3 PRECEDING)",
					  list_make3(list.sql, window, values[2].sql));
	first->type = list.sql->type;
	return (Value){.sql = flow_add_slot(&compiler->flow, SLOT_WINDOW, first,
										"rollinglist")};
}

/*
 * Compiles ROLLINGLIST.  The arguments are the value, the most values to list,
 * and the rows before and after.
 */
Value
window_list(Call *call)
{
	Value *values = call->values;
	Sql *window = ordered_window(call);
	int64 before = atoi(values[2].literal);
	int64 after = atoi(values[3].literal);
	bool may_pass_limit =
		before >= 0 && before + after >= atoi(values[1].literal);

	if (before >= 0 && after < 0)
		return list_from_frame_start(call, window);
	if (before >= 0 && before + after > FUNCTION_MAX_K)
		return value_compute(
			call->compiler,
			"CASE WHEN $2" SQL_OPERATOR(">") "0 THEN ($1)[1:$2] END",
			list_make2(
				list_from_frame_start(call, window).sql,
				window_add_slot(
					call, "wrangle.rolling_count($1, $3, $4) OVER $5",
					lappend(function_parts(values, call->count), window))
					.sql));

	/*
	 * The frame starts at the group's first row, so only the group's first k
	 * values can be listed.  Blank the rest, or a long group would take
	 * quadratic time.
	 */
	if (before < 0)
	{
		Value seen =
			window_add_slot(call, "wrangle.rolling_count($1, -1) OVER $2",
							list_make2(values[0].sql, window));

		values[0] = value_compute(
			call->compiler, "CASE WHEN $1" SQL_OPERATOR("<=") "$2 THEN $3 END",
			list_make3(seen.sql, values[1].sql, values[0].sql));
	}
	return window_add_slot(
		call,
		may_pass_limit ? "(wrangle.rolling_list($1, $3, $4) OVER $5)[1:$2]"
					   : "wrangle.rolling_list($1, $3, $4) OVER $5",
		lappend(function_parts(values, call->count), window));
}

/* A session's times must ascend, so they are the default order. */
Value
window_session(Call *call)
{
	Compiler *compiler = call->compiler;
	Value time = call->values[0];
	List *order = call->scope->order;

	if (order == NIL)
		order = list_make1(keys_make(compiler, time, ""));
	if (value_type(time) == DATEOID && !date_unit_is_whole_days(call->unit))
		time = cast_to_type(compiler, time, TIMESTAMPOID);
	return window_add_slot(
		call, "wrangle.session_id($1, max_length => INTERVAL $2) OVER $3",
		list_make3(time.sql,
				   value_string(psprintf("%s %s", call->values[1].literal,
										 call->unit->name))
					   .sql,
				   make_window(call, keys_with_ties(compiler, order))));
}
