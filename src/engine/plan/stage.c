/*
 * What the planning of windows, groups and sorts has in common: creating a
 * stage, checking that the engine can read its input, and offering or
 * declining a path.
 */
#include "postgres.h"

#include "lib/stringinfo.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"

#include "compat.h"
#include "engine/plan/stage.h"

/* Tells whoever listens at DEBUG1 why core keeps the work. */
void
engine_decline(const char *reason, ...)
{
	char text[256];
	va_list arguments;

	va_start(arguments, reason);
	vsnprintf(text, sizeof(text), reason, arguments);
	va_end(arguments);
	ereport(DEBUG1,
			(errmsg_internal("wrangle leaves this to core: %s", text)));
}

/*
 * A custom scan's columns are matched by their expressions alone, so equal
 * expressions must have equal values.  A constant is not even matched, though
 * grouping sets can turn it into NULL.
 */
static bool
has_ambiguous_columns(const Query *query, List *columns)
{
	ListCell *cell;

	foreach(cell, columns)
	{
		if (query->groupingSets == NIL &&
			!contain_volatile_functions(lfirst(cell)))
			continue;
		if (IsA(lfirst(cell), Const))
			return true;
		for (int i = 0; i < foreach_current_index(cell); i++)
			if (equal(list_nth(columns, i), lfirst(cell)))
				return true;
	}
	return false;
}

/* TimescaleDB edits the targets of the WindowAggs above such a path. */
static bool
is_gap_fill(const Path *path)
{
	return IsA(path, CustomPath) &&
		   strcmp(((const CustomPath *) path)->methods->CustomName,
				  "GapFill") == 0;
}

bool
stage_can_read(PlannerInfo *root, const Path *input)
{
	const Query *query = root->parse;
	const char *obstacle = NULL;

	if (query->commandType != CMD_SELECT || root->rowMarks != NIL)
		obstacle = "the query locks or changes rows";
	else if (query->setOperations != NULL)
		obstacle = "the input is a set operation";
	else if (is_gap_fill(input))
		obstacle = "the input is TimescaleDB's gap filling";
	else if (has_ambiguous_columns(query, input->pathtarget->exprs))
		obstacle = "two columns have one expression but may differ";
	if (obstacle != NULL)
		engine_decline("%s", obstacle);
	return obstacle == NULL;
}

Stage *
stage_create(PlannerInfo *root, List *clauses)
{
	Stage *stage = palloc0(sizeof(Stage));

	stage->clauses = clauses;
	stage->keys = get_sortgrouplist_exprs(clauses, root->processed_tlist);
	stage->pathkeys =
		make_pathkeys_for_sortclauses(root, clauses, root->processed_tlist);
	return stage;
}

const Path *
path_without_projection(const Path *path)
{
	return IsA(path, ProjectionPath) ? ((const ProjectionPath *) path)->subpath
									 : path;
}

/* Can the path return its first row before it has read its input? */
bool
path_streams(const Path *path)
{
	path = path_without_projection(path);
	if (IsA(path, GatherMergePath))
		path =
			path_without_projection(((const GatherMergePath *) path)->subpath);
	return !IsA(path, SortPath);
}

/*
 * Adds a path to the relation.  add_path() takes costs within 1% for equal,
 * and would then often keep core's path, which happens whenever the input is
 * costly.  So we first withdraw the paths that this one beats by any margin.
 */
void
engine_offer(RelOptInfo *rel, Path *path)
{
	ListCell *cell;

	foreach(cell, rel->pathlist)
	{
		const Path *other = lfirst(cell);

		if (path->total_cost < other->total_cost &&
			(!rel->consider_startup ||
			 path->startup_cost <= other->startup_cost) &&
			path_disabled_nodes(path) <= path_disabled_nodes(other) &&
			pathkeys_contained_in(other->pathkeys, path->pathkeys))
			rel->pathlist = foreach_delete_current(rel->pathlist, cell);
	}
	add_path(rel, path);
}
