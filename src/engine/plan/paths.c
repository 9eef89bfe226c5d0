/*
 * The paths that can run a stage, and what they cost.
 *
 * Costs are stated as shares of what core charges for the same work, so that
 * they follow the cost settings and leave the choice of input as it was.
 */
#include "postgres.h"

#include <math.h>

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
 * the less each gets of a lot, and a block should be worth a system call.
 */
#define BUCKET_SIZE (1024.0 * 1024)
#define MIN_BLOCK_SIZE 2048.0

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
 * tie on the earlier keys.
 */
static Cost
dictionaries_cost(PlannerInfo *root, const Stage *stage, double rows)
{
	Cost cost = 0;

	for (int i = 0; i < list_length(stage->keys); i++)
	{
		Oid type = getBaseType(exprType(list_nth(stage->keys, i)));
		Oid sort_operator =
			list_nth_node(SortGroupClause, stage->clauses, i)->sortop;
		double groups, values;

		if (type == TIDOID ||
			key_encoding(type, sort_operator) != KEY_DICTIONARY)
			continue;
		groups = count_groups(root, stage, i, rows);
		values = Max(count_groups(root, stage, i + 1, rows), groups);
		cost +=
			DICTIONARY_SHARE * (comparisons_cost(values, 2 * values / groups) -
								comparisons_cost(values, 2));
	}
	return cost;
}

/* Writing a process's rows out and reading them back, unless they fit. */
static Cost
files_cost(const Stage *stage, double rows)
{
	double bytes = rows * stage->input->width;

	return bytes > work_mem * 1024.0 / 4 ? 2 * seq_page_cost * bytes / BLCKSZ
										 : 0;
}

static Cost
sorting_cost(PlannerInfo *root, const Stage *stage, double rows)
{
	return RADIX_SHARE * comparisons_cost(rows, rows) +
		   dictionaries_cost(root, stage, rows) + cpu_operator_cost * rows;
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
	bool is_parallel =
		strategy == STRATEGY_RUNS || strategy == STRATEGY_SCATTER;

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
	path->parallel_aware = is_parallel;
	path->parallel_workers = is_parallel ? input->parallel_workers : 0;

	/* Processes that each ran a whole window could break ties differently. */
	path->parallel_safe =
		is_parallel || (stage->calls == NIL && rel->consider_parallel &&
						input->parallel_safe);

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

	work = sorting_cost(root, stage, input->rows) +
		   files_cost(stage, input->rows);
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

	runs = create_path(rel, stage, STRATEGY_RUNS, partial_input, 0);
	runs->pathtarget = create_empty_pathtarget();
	runs->rows = 0;
	runs->startup_cost = runs->total_cost = partial_input->total_cost +
											sorting_cost(root, stage, share) +
											2 * files_cost(stage, share);
	gather = (Path *) create_gather_path(root, rel, runs, runs->pathtarget,
										 NULL, &no_rows);

	funnel = create_path(rel, stage, STRATEGY_FUNNEL, gather, 0);
	((EnginePath *) funnel)->inputs = partial_input->pathtarget->exprs;
	funnel->rows = rows;
	funnel->pathkeys = stage->pathkeys;
	funnel->total_cost += MERGE_SHARE * comparisons_cost(share, share) +
						  dictionaries_cost(root, stage, share) / 2 +
						  returning_cost(stage, rows);
	return funnel;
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

static int
count_buckets(const Stage *stage, double rows, int processes)
{
	Size memory = (Size) work_mem * 1024;
	double wanted = rows * row_size(stage) / Min(BUCKET_SIZE, memory / 3.0);

	return (int) Min(Max(wanted, MIN_BUCKETS_PER_PROCESS * processes),
					 scatter_lot_size(memory) / MIN_BLOCK_SIZE);
}

/*
 * Returns a partial path in no order, or NULL unless there are partitions
 * enough to share out.
 */
Path *
stage_scatter_path(PlannerInfo *root, RelOptInfo *rel, const Stage *stage,
				   Path *partial_input, double rows)
{
	int keys = stage->common_partition_keys;
	int processes = partial_input->parallel_workers + 1;
	double share = partial_input->rows;
	Path *path;

	if (!enable_sort ||
		!grouping_is_hashable(
			list_truncate(list_copy(stage->clauses), keys)) ||
		count_groups(root, stage, keys, rows) < processes)
		return NULL;

	path = create_path(rel, stage, STRATEGY_SCATTER, partial_input,
					   sorting_cost(root, stage, share) +
						   files_cost(stage, share) +
						   cpu_operator_cost * keys * share);
	((EnginePath *) path)->buckets = count_buckets(stage, rows, processes);
	return path;
}
