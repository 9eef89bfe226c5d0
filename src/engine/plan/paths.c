/*
 * The paths that can run a stage, and what they cost.
 *
 * Costs are stated as shares of what core charges for the same work, so that
 * they follow the cost settings and leave the choice of input as it was.
 */
#include "postgres.h"

#include <math.h>

#include "access/htup_details.h"
#include "catalog/pg_statistic.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/tlist.h"
#include "utils/lsyscache.h"
#include "utils/selfuncs.h"

#include "engine/exec/scatter.h"
#include "engine/plan/stage.h"

/* Of the cost of the comparisons that a quicksort would make */
#define RADIX_SHARE 0.2
#define DICTIONARY_SHARE 0.8
#define MERGE_SHARE 0.1

/* A merge ranks values that come in sorted stretches, which takes less. */
#define MERGED_DICTIONARY_SHARE 0.5

/* Of what WindowAgg is charged for a row and for a call */
#define WINDOW_SHARE 0.5

/*
 * Setting a node up, in operator calls.  A bare Sort is quick on few rows, so
 * WrangleSort needs about a thousand to be worth it.
 */
#define WINDOW_SETUP 100
#define SORT_SETUP 10000

/*
 * A bucket should sort within the processor's cache.  But the more buckets,
 * the less each gets of a lot, and a block should be worth a system call.  So
 * past EASY_BUCKETS they grow instead, for as long as they safely fit
 * work_mem.
 */
#define CACHED_BUCKET_SIZE (1024.0 * 1024)
#define EASY_BUCKETS 384
#define BUCKET_MEMORY_SHARE 0.6

/* There are never few buckets, as the estimate of rows may be far too low. */
#define MIN_BUCKETS_PER_PROCESS 16

static const CustomPathMethods path_methods = {
	.CustomName = "Wrangle", .PlanCustomPath = engine_build_plan};

static Cost
comparisons_cost(double rows, double among)
{
	return 2 * cpu_operator_cost * rows * log2(Max(among, 2));
}

static double
count_groups(PlannerInfo *root, const Stage *stage, int keys, double rows)
{
	return estimate_num_groups(
		root, list_truncate(list_copy(stage->keys), keys), rows, NULL, NULL);
}

/*
 * The cost of ranking the keys that need a dictionary.  Each one's distinct
 * values are sorted by comparison, separately within each group of rows that
 * tie on the earlier keys.  The first "hashed_keys" need only be grouped.
 */
static Cost
dictionaries_cost(PlannerInfo *root, const Stage *stage, int hashed_keys,
				  double rows)
{
	Cost cost = 0;

	for (int i = 0; i < list_length(stage->keys); i++)
	{
		Oid type = getBaseType(exprType(list_nth(stage->keys, i)));
		Oid sort_operator =
			list_nth_node(SortGroupClause, stage->clauses, i)->sortop;
		Oid collation = exprCollation(list_nth(stage->keys, i));
		double groups, values;

		if (i < hashed_keys)
			collation = key_grouping_collation(type, sort_operator, collation);
		if (type == TIDOID ||
			key_encoding(type, sort_operator) != KEY_DICTIONARY ||
			key_sorts_bytewise(type, sort_operator, collation))
			continue;
		groups = count_groups(root, stage, i, rows);
		values = Max(count_groups(root, stage, i + 1, rows), groups);
		cost +=
			DICTIONARY_SHARE * (comparisons_cost(values, 2 * values / groups) -
								comparisons_cost(values, 2));
	}
	return cost;
}

/* The memory that a row takes while it is sorted. */
static double
row_size(const Stage *stage)
{
	double size = 2 * sizeof(uint64) + stage->input->width;
	ListCell *cell;

	foreach(cell, stage->input->exprs)
	{
		int16 length;
		bool by_value;

		get_typlenbyval(exprType(lfirst(cell)), &length, &by_value);
		size += sizeof(Datum) + sizeof(bool) - (by_value ? length : 0);
	}
	return size;
}

/* Whether one process's rows outgrow work_mem. */
static bool
needs_files(const Stage *stage, double rows)
{
	return rows * row_size(stage) > work_mem * 1024.0;
}

/* Writing the rows out and reading them back, unless they fit. */
static Cost
files_cost(const Stage *stage, double rows)
{
	return needs_files(stage, rows)
			   ? 2 * seq_page_cost * rows * stage->input->width / BLCKSZ
			   : 0;
}

static Cost
sorting_cost(PlannerInfo *root, const Stage *stage, int hashed_keys,
			 double rows)
{
	return RADIX_SHARE * comparisons_cost(rows, rows) +
		   dictionaries_cost(root, stage, hashed_keys, rows) +
		   cpu_operator_cost * rows;
}

static Cost
merging_cost(PlannerInfo *root, const Stage *stage, double rows)
{
	return MERGE_SHARE * comparisons_cost(rows, rows) +
		   MERGED_DICTIONARY_SHARE * dictionaries_cost(root, stage, 0, rows);
}

static Cost
returning_cost(const Stage *stage, double rows)
{
	Cost row = cpu_operator_cost;

	if (stage->calls != NIL)
		row = WINDOW_SHARE * (cpu_tuple_cost +
							  cpu_operator_cost * list_length(stage->calls)) +
			  stage->output->cost.per_tuple;
	return row * rows;
}

/* "work" is what it does before the first row, beyond running its input. */
static Path *
create_path(RelOptInfo *rel, const Stage *stage, Strategy strategy,
			Path *input, Cost work)
{
	EnginePath *engine = palloc0(sizeof(EnginePath));
	Path *path = &engine->custom.path;

	NodeSetTag(engine, T_CustomPath);
	engine->stage = stage;
	engine->inputs = input->pathtarget->exprs;
	engine->strategy = strategy;
	engine->custom.flags = CUSTOMPATH_SUPPORT_PROJECTION;
	engine->custom.custom_paths = list_make1(input);
	engine->custom.methods = &path_methods;

	path->pathtype = T_CustomScan;
	path->parent = rel;
	path->pathtarget = stage->output;
	path->rows = input->rows;

	/* Processes that each ran a whole window could break ties differently. */
	path->parallel_safe =
		stage->calls == NIL && rel->consider_parallel && input->parallel_safe;

	work += cpu_operator_cost * (stage->calls ? WINDOW_SETUP : SORT_SETUP);
	if (stage->calls != NIL)
		work += stage->output->cost.startup;
	path->startup_cost =
		work + (strategy == STRATEGY_PRESORTED ? input->startup_cost
											   : input->total_cost);
	path->total_cost =
		work + input->total_cost + returning_cost(stage, input->rows);
	path_inherit_disabled_nodes(path, input);
	return path;
}

/* Has the processes run the path together, each reading part of the input. */
static Path *
make_parallel(Path *path, const Path *partial_input)
{
	path->parallel_aware = path->parallel_safe = true;
	path->parallel_workers = partial_input->parallel_workers;
	return path;
}

/* NULL if it would have to sort, and sorting is disabled. */
Path *
stage_serial_path(PlannerInfo *root, RelOptInfo *rel, const Stage *stage,
				  Path *input)
{
	Cost work;
	Path *path;

	if (pathkeys_contained_in(stage->pathkeys, input->pathkeys))
	{
		path = create_path(rel, stage, STRATEGY_PRESORTED, input, 0);
		path->pathkeys = input->pathkeys;
		return path;
	}
	if (!enable_sort)
		return NULL;

	work = sorting_cost(root, stage, 0, input->rows);
	if (needs_files(stage, input->rows))
		work += files_cost(stage, input->rows) +
				merging_cost(root, stage, input->rows);
	path = create_path(rel, stage, STRATEGY_SORT, input, work);
	path->pathkeys = stage->pathkeys;
	return path;
}

/*
 * NULL if there is nothing to sort.  The rows bypass the Gather, which only
 * starts the workers and waits for them.
 */
Path *
stage_funnel_path(PlannerInfo *root, RelOptInfo *rel, const Stage *stage,
				  Path *partial_input, double rows)
{
	double share = partial_input->rows, no_rows = 0;
	Path *runs, *gather, *funnel;

	if (!enable_sort || stage->pathkeys == NIL)
		return NULL;

	runs =
		make_parallel(create_path(rel, stage, STRATEGY_RUNS, partial_input, 0),
					  partial_input);
	runs->pathtarget = create_empty_pathtarget();
	runs->rows = 0;
	runs->startup_cost = runs->total_cost =
		partial_input->total_cost + sorting_cost(root, stage, 0, share) +
		2 * files_cost(stage, share);
	gather = (Path *) create_gather_path(root, rel, runs, runs->pathtarget,
										 NULL, &no_rows);

	funnel = create_path(rel, stage, STRATEGY_FUNNEL, gather, 0);
	((EnginePath *) funnel)->inputs = partial_input->pathtarget->exprs;
	funnel->rows = rows;
	funnel->pathkeys = stage->pathkeys;
	funnel->total_cost +=
		merging_cost(root, stage, share) + returning_cost(stage, rows);
	return funnel;
}

static int
count_buckets(const Stage *stage, double rows, int processes)
{
	Size memory = (Size) work_mem * 1024;
	double size = rows * row_size(stage);
	double wanted = Max(Min(size / CACHED_BUCKET_SIZE, EASY_BUCKETS),
						size / (BUCKET_MEMORY_SHARE * memory));

	return scatter_limit_buckets(
		Max(wanted, MIN_BUCKETS_PER_PROCESS * processes));
}

/* The share of the rows that have the expression's most common value. */
static double
top_frequency(PlannerInfo *root, Node *expression)
{
	VariableStatData variable;
	AttStatsSlot common;
	double frequency = 0;

	examine_variable(root, expression, 0, &variable);
	if (HeapTupleIsValid(variable.statsTuple))
	{
		frequency =
			((Form_pg_statistic) GETSTRUCT(variable.statsTuple))->stanullfrac;
		if (get_attstatsslot(&common, variable.statsTuple, STATISTIC_KIND_MCV,
							 InvalidOid, ATTSTATSSLOT_NUMBERS))
		{
			frequency = Max(frequency, common.numbers[0]);
			free_attstatsslot(&common);
		}
	}
	ReleaseVariableStats(variable);
	return frequency;
}

static double
largest_partition(PlannerInfo *root, const Stage *stage, double rows)
{
	int keys = stage->common_partition_keys;
	double largest = rows;

	for (int i = 0; i < keys; i++)
		largest *= top_frequency(root, list_nth(stage->keys, i));
	return Max(largest, rows / count_groups(root, stage, keys, rows));
}

static bool
can_scatter(const Stage *stage)
{
	int keys = stage->common_partition_keys;

	return enable_sort && keys > 0 &&
		   grouping_is_hashable(
			   list_truncate(list_copy(stage->clauses), keys));
}

/*
 * One process gets all of the largest partition, and the others wait for it.
 * A partition that outgrows work_mem is written out again, and merged.
 */
static Path *
create_scatter_path(PlannerInfo *root, RelOptInfo *rel, const Stage *stage,
					Path *input, double rows)
{
	int keys = stage->common_partition_keys;
	double largest, busiest;
	Cost work;
	Path *path;

	largest = largest_partition(root, stage, rows);
	busiest = Max(input->rows, largest);
	work = cpu_operator_cost * keys * input->rows +
		   files_cost(stage, input->rows) +
		   sorting_cost(root, stage, keys, busiest) +
		   returning_cost(stage, busiest - input->rows);
	if (needs_files(stage, largest))
		work +=
			files_cost(stage, busiest) + merging_cost(root, stage, busiest);
	path = create_path(rel, stage, STRATEGY_SCATTER, input, work);
	((EnginePath *) path)->buckets =
		count_buckets(stage, rows, input->parallel_workers + 1);
	return path;
}

/* Returns a partial path in no order, or NULL if there are no partitions. */
Path *
stage_scatter_path(PlannerInfo *root, RelOptInfo *rel, const Stage *stage,
				   Path *partial_input, double rows)
{
	if (!can_scatter(stage))
		return NULL;
	return make_parallel(
		create_scatter_path(root, rel, stage, partial_input, rows),
		partial_input);
}

/*
 * A scatter in one process, which is worth it only to spare a merge; or NULL.
 */
Path *
stage_bucketed_path(PlannerInfo *root, RelOptInfo *rel, const Stage *stage,
					Path *input)
{
	if (!can_scatter(stage) || input->rows < MIN_BUCKETED_ROWS ||
		!needs_files(stage, input->rows))
		return NULL;
	return create_scatter_path(root, rel, stage, input, input->rows);
}
