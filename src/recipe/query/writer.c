/*
 * Writes a flow as one SELECT: a WITH query for each level but the last, so
 * that it reads from the top down, as the recipe does.  A long recipe's levels
 * are nested instead, since the planner searches the whole statement for each
 * WITH query that it inlines.
 */
#include "postgres.h"

#include "access/htup_details.h"

#include "recipe/query/schedule.h"
#include "recipe/query/short_names.h"
#include "recipe/query/writer.h"
#include "sqlgen/write/sql_text.h"

#define MAX_SQL_MEGABYTES 8
#define LINE_WIDTH 68

/*
 * In quotes, the zero is a bigint constant from the start.  A cast of an
 * integer would keep the planner from running the level in parallel.
 */
#define FENCE "OFFSET '0'"

/*
 * The planner copies a nested level again for every level above it.  Once
 * those copies would hold more than MAX_COPIED_COLUMNS columns in all, we end
 * the nesting with a MATERIALIZED query.  Copying a level costs about as much
 * as LEVEL_COLUMNS columns, besides its own.
 */
#define MAX_COPIED_COLUMNS 12000
#define LEVEL_COLUMNS 10

#define MIN_BUNDLE_SLOTS 24

typedef struct Writer
{
	Flow *flow;
	int level;
	int levels;
	HTAB *names; /* those that slots have taken */
	const char *from;
	const char *alias;
	List *passed;  /* the slots that the level below hands on */
	List *windows; /* the text of this level's window definitions */
	List *keys;	   /* what those windows and its ORDER BY sort by */
	Size written;
} Writer;

static HTAB *
name_slots(Flow *flow)
{
	HTAB *used = short_names_start();
	ListCell *cell;

	foreach(cell, flow->slots)
	{
		Slot *slot = lfirst(cell);

		if (slot->is_needed && slot->kind != SLOT_FILTER &&
			slot->kind != SLOT_FROM)
			slot->column = short_names_claim(used, slot->name);
	}
	return used;
}

static char *
window_name(int index)
{
	return index == 0 ? "w" : psprintf("w%d", index + 1);
}

static void
check_size(Size bytes)
{
	if (bytes > MAX_SQL_MEGABYTES * 1024 * 1024)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("recipe needs more than %d MB of SQL", MAX_SQL_MEGABYTES),
			errhint(
				"Drop the columns that it does not need, or split it in two."));
}

static char *write_sql(Writer *writer, Sql *sql);

static char *
declare_window(Writer *writer, Sql *window)
{
	char *text = write_sql(writer, linitial(window->parts));
	ListCell *cell;

	foreach(cell, writer->windows)
		if (strcmp(lfirst(cell), text) == 0)
		{
			writer->written -= strlen(text);
			pfree(text);
			return window_name(foreach_current_index(cell));
		}
	writer->windows = lappend(writer->windows, text);
	writer->keys = list_concat(writer->keys, window->keys);
	return window_name(list_length(writer->windows) - 1);
}

static Sql *
replace_for_level(Sql *piece, void *context)
{
	Writer *writer = context;
	Slot *slot = piece->slot;

	if (piece->kind == SQL_WINDOW)
		return flow_text(declare_window(writer, piece), InvalidOid);
	if (piece->kind == SQL_BELOW)
	{
		/* The level below has been counted already. */
		writer->written -= Min(writer->written, strlen(writer->from));
		return flow_text(writer->from, InvalidOid);
	}
	if (slot == NULL)
		return piece;
	if (slot->unpacked != NULL)
		return slot->unpacked;
	if (slot->is_inlined || (slot->kind != SLOT_FROM_COLUMN &&
							 writer->level == Max(slot->level, 1)))
		return replace_for_level(slot->definition, writer);
	return flow_text(sql_name(slot->column), InvalidOid);
}

static char *
write_sql(Writer *writer, Sql *sql)
{
	StringInfoData out;
	char *text;

	initStringInfo(&out);
	flow_append_sql(&out, sql, replace_for_level, writer);
	writer->written += out.len;
	check_size(writer->written);
	text = pstrdup(out.data);
	pfree(out.data);
	return text;
}

/* Computed columns get a line each, and those passed on share lines. */
typedef struct SelectList
{
	List *lines;
	int count;
	bool last_line_is_open;
} SelectList;

static void
add_item(Writer *writer, SelectList *list, Sql *sql, const char *name)
{
	char *text = write_sql(writer, sql);
	bool is_passed_on = strcmp(text, sql_name(name)) == 0;

	if (!is_passed_on)
		list->lines = lappend(list->lines, sql_alias(text, name));
	else if (list->last_line_is_open &&
			 strlen(llast(list->lines)) + strlen(text) < LINE_WIDTH)
		llast(list->lines) =
			psprintf("%s, %s", (char *) llast(list->lines), text);
	else
		list->lines = lappend(list->lines, text);
	list->last_line_is_open = is_passed_on;
	list->count++;
	if (sql->slot != NULL)
		sql->slot->selected_level = writer->level;
}

/*
 * The time to parse and plan a level is quadratic in its columns.  So the
 * slots that only the final result still needs are passed up as one row value.
 */
static void
bundle_finished_slots(Writer *writer)
{
	List *finished = NIL;
	List *others = NIL;
	List *fields = NIL;
	Slot *bundle;
	ListCell *cell;

	foreach(cell, writer->passed)
	{
		Slot *slot = lfirst(cell);

		if (slot->kind != SLOT_INPUT && slot->kind != SLOT_BUNDLE &&
			slot->last_use < writer->level)
			finished = lappend(finished, slot);
		else
			others = lappend(others, slot);
	}
	if (list_length(finished) < MIN_BUNDLE_SLOTS)
		return;

	bundle = palloc0(sizeof(Slot));
	bundle->kind = SLOT_BUNDLE;
	bundle->column = short_names_claim(writer->names, "finished");
	bundle->level = writer->level;
	bundle->last_level = writer->levels;
	foreach(cell, finished)
	{
		Slot *slot = lfirst(cell);

		fields =
			lappend(fields, flow_text(sql_name(slot->column), InvalidOid));
		slot->unpacked = flow_text(
			psprintf("(%s).f%d", bundle->column, list_length(fields)),
			InvalidOid);
	}
	bundle->definition =
		flow_template("ROW($1)", list_make1(flow_joined(fields, ", ")));
	writer->passed = lappend(others, bundle);
}

/* Selects what later levels read, and makes that the next level's input. */
static SelectList
list_slots(Writer *writer, FlowLevel *level)
{
	SelectList list = {0};
	List *available;
	ListCell *cell;

	if (writer->levels - writer->level > SCHEDULE_PLAIN_LEVELS)
		bundle_finished_slots(writer);
	available = list_concat(writer->passed, level->slots);
	writer->passed = NIL;
	foreach(cell, available)
	{
		Slot *slot = lfirst(cell);

		if (slot->last_level <= writer->level)
			continue;
		add_item(writer, &list, &(Sql){.kind = SQL_SLOT, .slot = slot},
				 slot->column);
		writer->passed = lappend(writer->passed, slot);
	}
	if (list.count == 0)
		add_item(writer, &list, flow_text("true", InvalidOid), "is_row");
	return list;
}

static SelectList
list_outputs(Writer *writer)
{
	SelectList list = {0};
	ListCell *cell;

	foreach(cell, writer->flow->outputs)
	{
		FlowOutput *output = lfirst(cell);

		add_item(writer, &list, output->sql, output->name);
	}
	return list;
}

/* A bare name in ORDER BY means an output, which may be another column. */
static char *
write_sort_key(Writer *writer, Sql *key)
{
	char *text = write_sql(writer, key);
	Sql *value = linitial(key->parts);
	char *value_text = write_sql(writer, value);
	ListCell *cell;

	writer->keys = lappend(writer->keys, value);
	foreach(cell, writer->flow->outputs)
	{
		FlowOutput *output = lfirst(cell);

		if (output->sql->slot != value->slot &&
			strcmp(sql_name(output->name), value_text) == 0)
			return psprintf("%s.%s", sql_name(writer->alias), text);
	}
	return text;
}

static char *
write_conditions(Writer *writer, FlowLevel *level)
{
	List *conditions = NIL;
	ListCell *cell;

	foreach(cell, level->slots)
	{
		Slot *slot = lfirst(cell);

		if (slot->kind == SLOT_FILTER)
			conditions = lappend(conditions, slot->definition);
	}
	if (list_length(conditions) > 1)
		foreach(cell, conditions)
			lfirst(cell) = flow_template("@1", list_make1(lfirst(cell)));
	return conditions ? write_sql(writer, flow_joined(conditions, "\nAND "))
					  : NULL;
}

/* PostgreSQL adds a hidden column for each key that is not selected. */
static void
check_width(Writer *writer, int selected)
{
	List *hidden = NIL;
	ListCell *cell;

	foreach(cell, writer->keys)
	{
		Sql *key = lfirst(cell);

		if (key->slot == NULL || key->slot->selected_level != writer->level)
			hidden = list_append_unique_int(hidden, (int) key->hash);
	}
	if (selected + list_length(hidden) > MaxTupleAttributeNumber)
		ereport(
			ERROR, errcode(ERRCODE_TOO_MANY_COLUMNS),
			errmsg("recipe needs more than %d values for each row at once",
				   MaxTupleAttributeNumber),
			errhint("Select only the columns that you need in the source."));
}

/* Sets *width to the number of columns that the level selects. */
static char *
write_level(Writer *writer, FlowLevel *level, bool is_last, int *width)
{
	SelectList list =
		is_last ? list_outputs(writer) : list_slots(writer, level);
	SqlSelect select = {.items = list.lines,
						.from = level->from ? write_sql(writer, level->from)
											: writer->from,
						.where = write_conditions(writer, level)};
	ListCell *cell;

	if (is_last)
		foreach(cell, writer->flow->order_by)
			select.order_by =
				lappend(select.order_by, write_sort_key(writer, lfirst(cell)));
	foreach(cell, writer->windows)
		select.windows = lappend(
			select.windows,
			psprintf("%s AS (%s)", window_name(foreach_current_index(cell)),
					 (char *) lfirst(cell)));
	check_width(writer, list.count);
	writer->windows = writer->keys = NIL;

	*width = list.count;
	return psprintf("%s%s", sql_select(&select),
					level->is_fenced ? "\n" FENCE : "");
}

static char *
name_query(const char *name, const char *option, const char *query)
{
	StringInfoData out;

	initStringInfo(&out);
	appendStringInfo(&out, "%s AS %s(\n    ", name, option);
	sql_append_indented(&out, query, 4);
	appendStringInfoString(&out, "\n)");
	return out.data;
}

/*
 * Starts the list of slots to pass on with the inputs.  Every level repeats
 * their names, so refuse now if those alone would make the SQL too long.
 */
static void
pass_inputs(Writer *writer)
{
	Size bytes = 0;
	ListCell *cell;

	foreach(cell, writer->flow->slots)
	{
		Slot *slot = lfirst(cell);

		if (slot->kind != SLOT_INPUT || !slot->is_needed)
			continue;
		writer->passed = lappend(writer->passed, slot);
		bytes += strlen(slot->column) * slot->last_level;
	}
	check_size(bytes);
}

char *
flow_write(Flow *flow)
{
	List *levels = flow_schedule(flow);
	Writer writer = {.flow = flow,
					 .from = flow->from,
					 .alias = flow->alias,
					 .levels = list_length(levels),
					 .names = name_slots(flow)};
	List *queries = NIL;
	int chain_columns = 0;
	int copied_columns = 0;
	int width;
	char *select;

	pass_inputs(&writer);
	for (writer.level = 1; writer.level < writer.levels; writer.level++)
	{
		select = write_level(&writer, list_nth(levels, writer.level - 1),
							 false, &width);
		writer.from = writer.alias = psprintf("stage_%d", writer.level);
		chain_columns += LEVEL_COLUMNS + width;
		copied_columns += chain_columns;
		if (writer.levels <= SCHEDULE_PLAIN_LEVELS)
			queries = lappend(queries, name_query(writer.alias, "", select));
		else if (copied_columns <= MAX_COPIED_COLUMNS)
			writer.from = psprintf("(%s) %s", select, writer.alias);
		else
		{
			queries = lappend(
				queries, name_query(writer.alias, "MATERIALIZED ", select));
			chain_columns = copied_columns = 0;
		}
	}
	select = write_level(&writer, llast(levels), true, &width);
	return queries ? psprintf("WITH %s\n%s", sql_join(queries, ", "), select)
				   : select;
}
