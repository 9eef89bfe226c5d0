/*
 * Tells whether a path's rows come grouped as a stage needs them, because a
 * node of the engine's below has arranged them, in this query level or in a
 * subquery.
 *
 * Pathkeys cannot say this of a scatter.  It gives each process whole
 * partitions, each of them in order, but the partitions come in no order.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "optimizer/tlist.h"

#include "engine/group/plan/grouping.h"
#include "engine/plan/distribution.h"

/*
 * Rows that agree on the first "grouped" keys are adjacent, in one process,
 * and sorted by the other keys.
 */
typedef struct Distribution
{
	List *keys; /* expressions; NULL for one that a subquery does not return */
	List *clauses;
	int grouped;
} Distribution;

static Var *
subquery_column(const RelOptInfo *rel, const Expr *key)
{
	TargetEntry *entry = key ? tlist_member(unconstify(Expr *, key),
											rel->subroot->processed_tlist)
							 : NULL;

	if (entry == NULL || entry->resjunk)
		return NULL;
	return makeVarFromTargetEntry((int) rel->relid, entry);
}

static Distribution
find_distribution(const Path *path)
{
	const EnginePath *engine;
	Distribution found = {NIL, NIL, 0};
	ListCell *cell;

	path = path_without_projection(path);
	if (IsA(path, SubqueryScanPath) && path->parent->subroot != NULL)
	{
		found = find_distribution(((const SubqueryScanPath *) path)->subpath);
		found.keys = list_copy(found.keys);
		foreach(cell, found.keys)
			lfirst(cell) = subquery_column(path->parent, lfirst(cell));
		return found;
	}
	if (grouped_input(path) != NULL)
		return find_distribution(grouped_input(path));
	if (!IsA(path, CustomPath) ||
		((const CustomPath *) path)->methods->PlanCustomPath !=
			engine_build_plan)
		return found;

	engine = (const EnginePath *) path;
	if (engine->strategy == STRATEGY_PRESORTED)
		return find_distribution(linitial(engine->custom.custom_paths));
	if (engine->strategy == STRATEGY_SCATTER || !path->parallel_aware)
		found = (Distribution){engine->stage->keys, engine->stage->clauses,
							   engine->strategy == STRATEGY_SCATTER
								   ? engine->stage->common_partition_keys
								   : 0};
	return found;
}

/*
 * Is the stage's key the delivered one?  Partitions may come in any direction.
 */
static bool
is_same_key(const Stage *stage, int key, const Distribution *delivered,
			int other)
{
	const SortGroupClause *wanted = list_nth(stage->clauses, key);
	const SortGroupClause *given = list_nth(delivered->clauses, other);

	return equal(list_nth(stage->keys, key),
				 list_nth(delivered->keys, other)) &&
		   wanted->eqop == given->eqop &&
		   (key < stage->common_partition_keys ||
			(wanted->sortop == given->sortop &&
			 wanted->nulls_first == given->nulls_first));
}

/* True if the stage can take the path's rows as they come. */
bool
path_serves_stage(const Path *path, const Stage *stage)
{
	Distribution delivered = find_distribution(path);
	int partition_keys = stage->common_partition_keys;
	Bitmapset *matched = NULL;

	if (delivered.keys == NIL || delivered.grouped > partition_keys ||
		list_length(delivered.keys) < list_length(stage->keys))
		return false;
	for (int key = 0; key < list_length(stage->keys); key++)
	{
		int other = key < partition_keys ? 0 : key;
		int end = Max(partition_keys, key + 1);

		while (other < end && !is_same_key(stage, key, &delivered, other))
			other++;
		if (other == end)
			return false;
		matched = bms_add_member(matched, other);
	}
	return bms_num_members(matched) == list_length(stage->keys);
}
