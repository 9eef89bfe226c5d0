/*
 * Turning the log's entries into ids and dates, and choosing how to rewrite
 * their results: by ranges, by whole ids, or all of them.
 */
#include "postgres.h"

#include "access/relation.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/rel.h"

#include "maintain/change_log.h"
#include "maintain/changes.h"
#include "reach/levels.h"
#include "maintain/rewrite.h"
#include "reach/indexes.h"
#include "reach/narrow.h"
#include "runtime/attempt.h"
#include "sqlgen/write/sql_text.h"

/* The keys of each watch, as relations with the source's own column names. */
typedef struct Keys
{
	List *columns; /* a TupleDesc for each watch */
	List *stores;
	int64 count;
	int64 most; /* past which it is quicker to recompute everything */
	bool is_everything;
	MemoryContext scratch;
} Keys;

static char *
keys_name(const Watch *watch)
{
	return psprintf("wrangle_keys_%d", watch->number);
}

static void
add_store(Keys *keys, Workspace *workspace, const Watch *watch)
{
	Relation source = relation_open(watch->source, NoLock);
	TupleDesc columns = CreateTemplateTupleDesc(list_length(watch->columns));
	ListCell *cell;

	foreach(cell, watch->columns)
		TupleDescCopyEntry(columns, foreach_current_index(cell) + 1,
						   RelationGetDescr(source), lfirst_int(cell));
	relation_close(source, NoLock);
	keys->columns = lappend(keys->columns, columns);
	keys->stores = lappend(
		keys->stores, workspace_add(workspace, keys_name(watch), columns));
}

static void
take_key(int watch, bytea *key, void *context)
{
	Keys *keys = context;
	MemoryContext caller;
	TupleDesc columns;
	Datum *values;
	bool *nulls;

	keys->is_everything |= watch <= LOG_EVERYTHING ||
						   watch > list_length(keys->stores) ||
						   ++keys->count > keys->most;
	if (keys->is_everything)
		return;
	columns = list_nth(keys->columns, watch - 1);
	caller = MemoryContextSwitchTo(keys->scratch);
	values = palloc(columns->natts * sizeof(Datum));
	nulls = palloc(columns->natts * sizeof(bool));
	if (log_key_read(key, columns, values, nulls))
		tuplestore_putvalues(list_nth(keys->stores, watch - 1), columns,
							 values, nulls);
	else
		keys->is_everything = true;
	MemoryContextSwitchTo(caller);
	MemoryContextReset(keys->scratch);
}

/*
 * The distinct ids that were touched, with their dates if ranges can be used.
 */
static char *
touched_sql(const Upkeep *upkeep, bool has_dates)
{
	List *selects = NIL;
	ListCell *cell;
	ListCell *id;

	foreach(cell, upkeep->watches)
	{
		const Watch *watch = lfirst(cell);
		List *items = NIL;

		if (!watch->is_keyed)
			continue;
		foreach(id, watch->ids)
			items = lappend(
				items,
				sql_alias(level_expression_sql(lfirst(id), watch->source),
						  narrow_id_name(foreach_current_index(id))));
		if (has_dates)
			items = lappend(items, sql_alias(level_expression_sql(
												 (Node *) upkeep->chain->date,
												 watch->source),
											 "wrangle_date"));
		selects = lappend(selects,
						  psprintf("SELECT DISTINCT %s FROM %s",
								   sql_join(items, ", "), keys_name(watch)));
	}
	return sql_join(selects, " UNION ");
}

/* An id that is NULL, or whose type has no array, cannot be filtered by. */
static bool
can_filter_by_ids(Workspace *workspace)
{
	List *tests = list_make1("false");
	ListCell *cell;

	foreach(cell, workspace->upkeep->ids)
	{
		if (!OidIsValid(get_array_type(((StepColumn *) lfirst(cell))->type)))
			return false;
		tests = lappend(tests,
						psprintf("%s IS NULL",
								 narrow_id_name(foreach_current_index(cell))));
	}
	return workspace_run(
			   workspace,
			   psprintf("SELECT FROM wrangle_touched WHERE %s LIMIT 1",
						sql_join(tests, " OR "))) == 0;
}

/* Returns -1 if everything must be recomputed. */
static int64
rewrite_touched(Workspace *workspace)
{
	const Upkeep *upkeep = workspace->upkeep;
	bool has_dates =
		upkeep->chain != NULL && index_of_chain(upkeep->chain, NULL);

	if (!has_dates && upkeep->ids == NIL)
		return -1;
	workspace_keep(
		workspace, "wrangle_touched",
		workspace_analyze(workspace, touched_sql(upkeep, has_dates)));
	if (!can_filter_by_ids(workspace))
		return -1;
	return has_dates ? rewrite_by_ranges(workspace, "wrangle_touched")
					 : rewrite_by_ids(workspace, "wrangle_touched");
}

typedef struct Trial
{
	Workspace *workspace;
	int64 rows;
} Trial;

static bool
run_trial(void *context)
{
	Trial *trial = context;
	int kept = list_length(trial->workspace->stores);

	trial->rows = rewrite_touched(trial->workspace);
	workspace_truncate(trial->workspace, kept);
	return true;
}

/*
 * Part of the rows can fail where all of them would not: a frame that is cut
 * short may sum to zero, and a key that was deleted again may be unreadable.
 * So an error in the data only sends us the long way, which meets any real
 * one.
 */
static int64
try_rewriting_touched(Workspace *workspace)
{
	List *stores = list_copy(workspace->stores);
	Trial trial = {workspace};
	ErrorData *error = attempt(run_trial, &trial);

	if (error == NULL)
		return trial.rows;
	if (ERRCODE_TO_CATEGORY(error->sqlerrcode) != ERRCODE_DATA_EXCEPTION)
		ReThrowError(error);
	workspace->stores = stores;
	return -1;
}

int64
changes_apply(Workspace *workspace, bool is_everything)
{
	const Upkeep *upkeep = workspace->upkeep;
	Oid table = upkeep->definition->table;
	Keys keys = {.is_everything = is_everything,
				 .scratch =
					 AllocSetContextCreate(CurrentMemoryContext, "wrangle key",
										   ALLOCSET_SMALL_SIZES)};
	int64 rows = -1;
	ListCell *cell;

	foreach(cell, upkeep->watches)
	{
		add_store(&keys, workspace, lfirst(cell));
		keys.most = Max(
			keys.most, change_log_most_keys(((Watch *) lfirst(cell))->source));
	}
	change_log_take(table, workspace->snapshot, take_key, &keys);
	if (!keys.is_everything)
		rows = keys.count == 0 ? 0 : try_rewriting_touched(workspace);
	workspace_truncate(workspace, 0);
	return rows >= 0 ? rows : rewrite_everything(workspace);
}
