/*
 * Gives each row the aggregates of its whole partition, by hash.
 *
 * The work is done in ROUNDS.  A round reads some whole partitions, adds each
 * row to its group's aggregates and keeps it.  Then it returns the kept rows
 * with their results.  Keeping the rows runs the input only once, and for the
 * few columns that most queries want it costs less than a second scan.
 *
 * Usually one round takes the whole input.  In a parallel plan each process
 * keeps and returns the rows that it read, and only the groups' states pass
 * between them.  So all are busy, even with one partition.
 *
 * If a round's groups outgrow the memory, their states are dropped, and the
 * round's rows are scattered into buckets, each of which gets a round of its
 * own.  The first round's buckets are shared among the processes.
 */
#include "postgres.h"

#include "catalog/pg_operator.h"
#include "catalog/pg_type.h"
#include "common/hashfn.h"
#include "miscadmin.h"

#include "engine/exec/scatter.h"
#include "engine/group/exec/kept_rows.h"
#include "engine/group/exec/totals.h"

/* Groups that so many scatterings could not part have equal hashes. */
#define MAX_SCATTERINGS 8

struct Totals
{
	/* The rows of a round that is being scattered, and a hash of their keys */
	Source scattered;
	RowLayout *scattered_layout;
	Datum hashes[BATCH_STEP_ROWS];

	GroupNode *node;
	TotalsTeam team;
	EngineUsage *usage;
	MemoryContext memory;

	/* Each Scatter holds a bucket of the one before it. */
	List *scatters;
	Batch *bucket_rows; /* some of the current bucket's */
	int bucket_row;		/* the first of those not yet read */
	BatchView bucket_view;

	/* The current round */
	bool has_begun;
	GroupTable *table; /* NULL if there are no keys */
	KeptRows *kept;
	BatchColumn *results; /* for each call, by group; NULL until it is read */
	BatchColumn *row_results;
	uint32 groups[BATCH_STEP_ROWS];
};

static int
count_groups(const Totals *totals)
{
	return totals->table != NULL ? totals->table->groups->count : 1;
}

/* The layout's columns, and then one of the given type */
static RowLayout *
layout_and_one_more(const RowLayout *layout, Oid type)
{
	Oid *types = palloc((layout->ncolumns + 1) * sizeof(Oid));

	for (int c = 0; c < layout->ncolumns; c++)
		types[c] = layout->types[c].oid;
	types[layout->ncolumns] = type;
	return row_layout_create(layout->ncolumns + 1, types);
}

/* Rows that may be scattered need their arguments again. */
static Bitmapset *
columns_to_keep(const GroupSpec *spec)
{
	Bitmapset *columns = NULL;

	for (int c = 0; c < list_length(spec->columns); c++)
		if (spec->group_columns > 0 || list_member_int(spec->outputs, c))
			columns = bms_add_member(columns, c);
	return columns;
}

Totals *
totals_create(GroupNode *node, TotalsTeam team, EngineUsage *usage)
{
	Totals *totals = palloc0(sizeof(Totals));
	const RowLayout *layout = node->reader->layout;

	totals->node = node;
	totals->team = team;
	totals->usage = usage;
	totals->memory = CurrentMemoryContext;
	if (node->spec.group_columns > 0)
		totals->table = group_table_create(node->group_layout, node->keys);
	totals->kept = kept_rows_create(layout, columns_to_keep(&node->spec),
									totals->table, usage);
	totals->row_results =
		columns_create(list_length(node->spec.calls), BATCH_STEP_ROWS);
	return totals;
}

/* The next rows of the current round: the node's input, or a bucket. */
static BatchView *
read_rows(Totals *totals)
{
	Batch *batch = totals->bucket_rows;
	BatchView *view = &totals->bucket_view;

	if (totals->scatters == NIL)
		return reader_next(totals->node->reader);
	if (totals->bucket_row == batch->count)
	{
		batch_clear(batch);
		totals->bucket_row = 0;
		while (batch->count < BATCH_STEP_ROWS / 2 &&
			   batch_size(batch) < batch_step_size((Size) work_mem * 1024))
			if (!scatter_read_block(llast(totals->scatters), batch))
				break;
	}
	view->count = Min(batch->count - totals->bucket_row, BATCH_STEP_ROWS);
	for (int c = 0; c < view->ncolumns; c++)
		view->columns[c] = column_from(batch->columns[c], totals->bucket_row);
	totals->bucket_row += view->count;
	return view->count > 0 ? view : NULL;
}

static bool
has_too_many_groups(Totals *totals)
{
	int groups = count_groups(totals);
	Size results =
		list_length(totals->node->spec.calls) * (sizeof(Datum) + sizeof(bool));
	Size size = aggregates_size(totals->node->aggregates) + groups * results +
				(totals->table != NULL ? group_table_size(totals->table) : 0);

	totals->usage->window_memory =
		Max(totals->usage->window_memory, (int64) size);
	return groups > 1 && list_length(totals->scatters) < MAX_SCATTERINGS &&
		   (size > get_hash_memory_limit() ||
			groups >= GROUP_TABLE_MAX_GROUPS);
}

/*
 * Aggregates and keeps the round's rows.  False if it stopped because the
 * groups are too many, here or, as "too_many" tells, in another process.
 */
static bool
aggregate_rows(Totals *totals, pg_atomic_uint32 *too_many)
{
	Aggregates *aggregates = totals->node->aggregates;
	BatchView *rows;

	aggregates_extend(aggregates, count_groups(totals));
	while ((rows = read_rows(totals)) != NULL)
	{
		if (totals->table != NULL)
			group_table_find(totals->table, rows, totals->groups);
		aggregates_extend(aggregates, count_groups(totals));
		aggregates_add(aggregates, rows,
					   count_groups(totals) > 1 ? totals->groups : NULL, NULL);
		kept_rows_add(totals->kept, rows, totals->groups);
		if (has_too_many_groups(totals) ||
			(too_many != NULL && pg_atomic_read_u32(too_many) != 0))
			return false;
	}
	return true;
}

/* Writes each group's keys and states, through the empty batch. */
static void
write_states(Totals *totals, Batch *batch, SpillFile *file)
{
	int nkeys = totals->node->spec.group_columns;
	Size block_size = batch_step_size((Size) work_mem * 1024);
	BatchView rows = view_create(nkeys + 1);
	Datum states[BATCH_STEP_ROWS];
	Arena exported;

	arena_init(&exported);
	for (int group = 0; group < count_groups(totals);)
	{
		for (int k = 0; k < nkeys; k++)
			rows.columns[k] =
				column_from(totals->table->groups->columns[k], group);
		rows.columns[nkeys] = column_without_nulls(states);
		while (group < count_groups(totals) && rows.count < BATCH_STEP_ROWS &&
			   exported.size < block_size)
			states[rows.count++] = aggregates_export(totals->node->aggregates,
													 group++, &exported);
		while (rows.count > 0)
		{
			batch_take_rows(batch, &rows, rows.count, block_size);
			spill_write_batch(file, batch);
			batch_clear(batch);
		}
		arena_reset(&exported);
	}
}

/*
 * Replaces this process's states by the sum of everybody's.  Each process adds
 * them in the same order, so that all round a sum of floats alike.  States of
 * groups that have no rows here are passed over.
 */
static void
merge_states(Totals *totals, Batch *batch)
{
	Aggregates *aggregates = totals->node->aggregates;
	int nkeys = totals->node->spec.group_columns;
	BatchColumn *states = &batch->columns[nkeys];
	ListCell *cell;

	aggregates_reset(aggregates);
	aggregates_extend(aggregates, count_groups(totals));
	foreach(cell, exchange_open_shares(totals->team.states))
	{
		const Share *share = lfirst(cell);

		for (int64 block = 0; block < share->directory; batch_clear(batch))
		{
			BatchView rows = {0, nkeys + 1, batch->columns};

			block = spill_read_block(share->file, block, batch).end;
			rows.count = batch->count;
			if (totals->table != NULL)
				group_table_look_up(totals->table, &rows, totals->groups);
			for (int row = 0; row < rows.count; row++)
				if (totals->table == NULL)
					aggregates_merge(aggregates, 0, states->values[row]);
				else if (totals->groups[row] != NO_GROUP)
					aggregates_merge(aggregates, (int) totals->groups[row],
									 states->values[row]);
		}
	}
}

/*
 * The first round of a parallel plan.  A process joins the exchange of rows
 * before it reads any, so that the others would wait for those that it keeps.
 */
static bool
aggregate_together(Totals *totals)
{
	TotalsTeam *team = &totals->team;
	Batch *batch =
		batch_create(layout_and_one_more(totals->node->group_layout, BYTEAOID),
					 BATCH_STEP_ROWS);
	SpillFile *file;

	exchange_join(team->rows);
	file = exchange_begin_share(team->states);
	if (file != NULL)
	{
		if (aggregate_rows(totals, team->too_many))
			write_states(totals, batch, file);
		else
			pg_atomic_write_u32(team->too_many, 1);
		exchange_end_share(team->states, (Share){file, spill_end(file)});
	}
	if (pg_atomic_read_u32(team->too_many) != 0)
		return false;
	exchange_leave(team->rows);
	merge_states(totals, batch);
	return true;
}

/* Each scattering mixes the hashes anew, since a bucket's rows share bits. */
static bool
next_scattered(Source *source)
{
	Totals *totals = (Totals *) source;
	BatchView *rows = kept_rows_next(totals->kept, totals->groups);
	uint32 hashes[BATCH_STEP_ROWS];
	uint32 depth = list_length(totals->scatters);

	if (rows == NULL && (rows = read_rows(totals)) == NULL)
		return false;
	group_keys_hash(totals->node->keys, rows, hashes);
	for (int row = 0; row < rows->count; row++)
		totals->hashes[row] = Int32GetDatum(murmurhash32(hashes[row] + depth));
	memcpy(source->rows.columns, rows->columns,
		   rows->ncolumns * sizeof(BatchColumn));
	source->rows.columns[rows->ncolumns] =
		column_without_nulls(totals->hashes);
	source->rows.count = rows->count;
	return true;
}

/* Deals the round's kept rows, and those not yet read, into buckets. */
static void
scatter_round(Totals *totals, Exchange *exchange)
{
	const RowLayout *layout = totals->node->reader->layout;
	KeySpec hash = {.column = layout->ncolumns,
					.sort_operator = Int4LessOperator,
					.equality_operator = Int4EqualOperator};
	Scatter *scatter;

	if (totals->scattered_layout == NULL)
	{
		totals->scattered_layout = layout_and_one_more(layout, INT4OID);
		totals->scattered = (Source){
			.next = next_scattered, .rows = view_create(layout->ncolumns + 1)};
		totals->bucket_rows =
			batch_create(totals->scattered_layout, 2 * BATCH_STEP_ROWS);
		totals->bucket_view = view_create(layout->ncolumns);
	}
	scatter = scatter_input(
		reader_of_source(&totals->scattered, totals->scattered_layout),
		keys_prepare(totals->scattered_layout, list_make1(&hash)),
		totals->node->spec.buckets, exchange, (Size) work_mem * 1024,
		totals->usage);
	totals->scatters = lappend(totals->scatters, scatter);
}

static bool
claim_bucket(Totals *totals)
{
	while (totals->scatters != NIL &&
		   !scatter_claim_bucket(llast(totals->scatters)))
	{
		scatter_close(llast(totals->scatters));
		totals->scatters = list_delete_last(totals->scatters);
	}
	return totals->scatters != NIL;
}

static void
clear_round(Totals *totals)
{
	aggregates_reset(totals->node->aggregates);
	group_table_clear(totals->table);
	kept_rows_clear(totals->kept);
}

/* Reads a round whose groups fit.  False if no rows are left. */
static bool
read_round(Totals *totals)
{
	if (!totals->has_begun)
	{
		totals->has_begun = true;
		if (totals->team.states != NULL ? aggregate_together(totals)
										: aggregate_rows(totals, NULL))
			return true;
		scatter_round(totals, totals->team.rows);
	}
	while (claim_bucket(totals))
	{
		clear_round(totals);
		if (aggregate_rows(totals, NULL))
			return true;
		scatter_round(totals, NULL);
	}
	return false;
}

static bool
next_round(Totals *totals)
{
	MemoryContext caller = MemoryContextSwitchTo(totals->memory);
	int ncalls = list_length(totals->node->spec.calls);
	bool found;

	if (totals->results != NULL)
		columns_destroy(totals->results, ncalls);
	totals->results = NULL;
	found = read_round(totals);
	if (found)
	{
		/*
		 * Without rows there is no partition, and a final function may fail.
		 */
		int groups =
			kept_rows_are_none(totals->kept) ? 0 : count_groups(totals);

		totals->results = columns_create(ncalls, groups);
		aggregates_finish(totals->node->aggregates, 0, groups,
						  totals->results);
	}
	MemoryContextSwitchTo(caller);
	return found;
}

bool
totals_next(Totals *totals, BatchView *rows)
{
	const GroupSpec *spec = &totals->node->spec;
	const BatchView *kept;
	ListCell *cell;

	while (totals->results == NULL ||
		   (kept = kept_rows_next(totals->kept, totals->groups)) == NULL)
		if (!next_round(totals))
			return false;

	for (int i = 0; i < list_length(spec->calls); i++)
		column_gather(&totals->row_results[i], totals->results[i],
					  totals->groups, kept->count);
	foreach(cell, spec->outputs)
		rows->columns[foreach_current_index(cell)] =
			lfirst_int(cell) < kept->ncolumns
				? kept->columns[lfirst_int(cell)]
				: totals->row_results[lfirst_int(cell) - kept->ncolumns];
	rows->count = kept->count;
	return true;
}

void
totals_close(Totals *totals)
{
	ListCell *cell;

	kept_rows_close(totals->kept);
	foreach(cell, totals->scatters)
		scatter_close(lfirst(cell));
	if (totals->team.states != NULL)
	{
		exchange_close(totals->team.states);
		exchange_close(totals->team.rows);
	}
}
