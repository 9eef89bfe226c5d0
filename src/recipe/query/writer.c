/*
 * Writes a flow as one SELECT: a WITH query for each level but the last, so
 * that it reads from the top down, as the recipe does.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "mb/pg_wchar.h"
#include "utils/hsearch.h"

#include "recipe/query/schedule.h"
#include "recipe/query/writer.h"
#include "steps/sql_text.h"

#define MAX_SQL_MEGABYTES 8
#define LINE_WIDTH 68

/*
 * The planner copies each level again for every level above it.  A chain that
 * would cost more copies of a column than this ends in a MATERIALIZED query.
 * A level itself counts as so many columns.
 */
#define MAX_COPIED_COLUMNS 12000
#define LEVEL_COLUMNS 10

typedef struct Writer
{
	Flow *flow;
	int level;
	const char *from;
	const char *alias;
	List *passed;  /* the slots that the level below hands on */
	List *windows; /* of this level: their definitions' text */
	Size written;
} Writer;

typedef struct UsedName
{
	char name[NAMEDATALEN];
	int uses;
} UsedName;

/* Returns the wish if it is free, else the wish with a number. */
static const char *
claim_name(HTAB *used, const char *wish)
{
	bool is_taken;
	UsedName *first = hash_search(
		used,
		pnstrdup(wish, pg_mbcliplen(wish, strlen(wish), NAMEDATALEN - 1)),
		HASH_ENTER, &is_taken);
	UsedName *claimed = first;

	while (is_taken)
	{
		char *suffix = psprintf("_%d", ++first->uses);
		int length =
			pg_mbcliplen(wish, strlen(wish), NAMEDATALEN - 1 - strlen(suffix));

		claimed =
			hash_search(used, psprintf("%s%s", pnstrdup(wish, length), suffix),
						HASH_ENTER, &is_taken);
	}
	claimed->uses = 1;
	return claimed->name;
}

static void
name_slots(Flow *flow)
{
	HASHCTL options = {.keysize = NAMEDATALEN,
					   .entrysize = sizeof(UsedName),
					   .hcxt = CurrentMemoryContext};
	HTAB *used = hash_create("recipe's column names", 64, &options,
							 HASH_ELEM | HASH_STRINGS | HASH_CONTEXT);
	ListCell *cell;

	foreach(cell, flow->slots)
	{
		Slot *slot = lfirst(cell);

		if (slot->is_needed && slot->kind != SLOT_FILTER)
			slot->name = claim_name(used, slot->name);
	}
}

static char *
window_name(int index)
{
	return index == 0 ? "w" : psprintf("w%d", index + 1);
}

static char *write_sql(Writer *writer, Sql *sql);

static char *
declare_window(Writer *writer, Sql *definition)
{
	char *text = write_sql(writer, definition);
	ListCell *cell;

	foreach(cell, writer->windows)
		if (strcmp(lfirst(cell), text) == 0)
		{
			writer->written -= strlen(text);
			pfree(text);
			return window_name(foreach_current_index(cell));
		}
	writer->windows = lappend(writer->windows, text);
	return window_name(list_length(writer->windows) - 1);
}

static Sql *
replace_for_level(Sql *piece, void *context)
{
	Writer *writer = context;
	Slot *slot = piece->slot;

	if (piece->kind == SQL_WINDOW)
		return flow_text(declare_window(writer, linitial(piece->parts)),
						 InvalidOid);
	if (slot == NULL)
		return piece;
	if (slot->is_inlined || writer->level == Max(slot->level, 1))
		return replace_for_level(slot->definition, writer);
	return flow_text(sql_name(slot->name), InvalidOid);
}

static char *
write_sql(Writer *writer, Sql *sql)
{
	StringInfoData out;

	initStringInfo(&out);
	flow_append_sql(&out, sql, replace_for_level, writer);
	writer->written += out.len;
	if (writer->written > MAX_SQL_MEGABYTES * 1024 * 1024)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("recipe needs more than %d MB of SQL", MAX_SQL_MEGABYTES),
			errhint(
				"Drop the columns that it does not need, or split it in two."));
	return repalloc(out.data, out.len + 1);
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
}

/* Selects what later levels read, and makes that the next level's input. */
static SelectList
list_slots(Writer *writer, Level *level)
{
	List *available = list_concat(writer->passed, level->slots);
	SelectList list = {0};
	ListCell *cell;

	writer->passed = NIL;
	foreach(cell, available)
	{
		Slot *slot = lfirst(cell);

		if (slot->last_level <= writer->level)
			continue;
		add_item(writer, &list, &(Sql){.kind = SQL_SLOT, .slot = slot},
				 slot->name);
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
		Output *output = lfirst(cell);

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

	foreach(cell, writer->flow->outputs)
	{
		Output *output = lfirst(cell);

		if (output->sql->slot != value->slot &&
			strcmp(sql_name(output->name), value_text) == 0)
			return psprintf("%s.%s", sql_name(writer->alias), text);
	}
	return text;
}

static char *
write_conditions(Writer *writer, Level *level)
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

/* Sets *width to the number of columns that the level selects. */
static char *
write_level(Writer *writer, Level *level, bool is_last, int *width)
{
	SelectList list =
		is_last ? list_outputs(writer) : list_slots(writer, level);
	SqlSelect select = {.items = list.lines,
						.from = writer->from,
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
	writer->windows = NIL;

	*width = list.count;
	if (list.count > MaxTupleAttributeNumber)
		ereport(
			ERROR, errcode(ERRCODE_TOO_MANY_COLUMNS),
			errmsg("recipe needs more than %d values for each row at once",
				   MaxTupleAttributeNumber),
			errhint("Select only the columns that you need in the source."));
	return psprintf("%s%s", sql_select(&select),
					level->is_fenced ? "\nOFFSET 0" : "");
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

static char *
with_queries(List *queries, char *select)
{
	if (queries == NIL)
		return select;
	return psprintf("WITH %s\n%s", sql_join(queries, ", "), select);
}

char *
flow_write(Flow *flow)
{
	List *levels = flow_schedule(flow);
	Writer writer = {.flow = flow, .from = flow->from, .alias = flow->alias};
	List *materialized = NIL;
	List *chain = NIL;
	int chain_columns = 0;
	int copied_columns = 0;
	int width;
	ListCell *cell;

	name_slots(flow);
	foreach(cell, flow->slots)
		if (((Slot *) lfirst(cell))->kind == SLOT_INPUT)
			writer.passed = lappend(writer.passed, lfirst(cell));

	for (writer.level = 1; writer.level < list_length(levels); writer.level++)
	{
		char *select = write_level(&writer, list_nth(levels, writer.level - 1),
								   false, &width);

		writer.from = writer.alias = psprintf("stage_%d", writer.level);
		chain_columns += LEVEL_COLUMNS + width;
		copied_columns += chain_columns;
		if (copied_columns <= MAX_COPIED_COLUMNS ||
			list_length(levels) <= SCHEDULE_PLAIN_LEVELS)
			chain = lappend(chain, name_query(writer.from, "", select));
		else
		{
			materialized =
				lappend(materialized, name_query(writer.from, "MATERIALIZED ",
												 with_queries(chain, select)));
			chain = NIL;
			chain_columns = copied_columns = 0;
		}
	}
	return with_queries(list_concat(materialized, chain),
						write_level(&writer, llast(levels), true, &width));
}
