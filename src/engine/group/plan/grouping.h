/*
 * The planner's view of a node that groups rows, and of the paths that run it.
 */
#ifndef WRANGLE_GROUPING_H
#define WRANGLE_GROUPING_H

#include "nodes/pathnodes.h"

#include "engine/group/spec.h"
#include "engine/plan/stage.h"

/* Fewer rows do not repay planning and setting up these nodes. */
#define GROUPING_MIN_ROWS 2000

/* The keys and aggregates of a GROUP BY, a DISTINCT or a plain aggregate. */
typedef struct Grouping
{
	GroupSpec spec;
	List *columns; /* the expressions that it reads, with the keys first */
} Grouping;

typedef struct GroupingPath
{
	CustomPath custom;
	const CustomScanMethods *methods;
	GroupSpec spec;
	List *scanned; /* the scan list's expressions */
	List *quals;
} GroupingPath;

/* grouping.c */
extern Grouping *grouping_create(PlannerInfo *root, List *clauses);
extern int grouping_column(Grouping *grouping, Expr *expression);
extern void grouping_add_call(Grouping *grouping, const Aggref *call);
extern bool grouping_can_merge(const Grouping *grouping);
extern Cost grouping_row_cost(PlannerInfo *root, const Grouping *grouping);
extern PathTarget *target_of(PlannerInfo *root, List *expressions);

/*
 * A path over an input whose target has the grouping's columns.  It costs
 * "work" beyond the input, all before its first row.
 */
extern Path *grouping_path(RelOptInfo *rel, const CustomScanMethods *methods,
						   GroupSpec spec, List *scanned, List *quals,
						   Path *input, Cost work);

/* The input of a WrangleAggregate with keys, and otherwise NULL */
extern const Path *grouped_input(const Path *path);

/* group_paths.c */
extern void engine_add_group_paths(PlannerInfo *root, RelOptInfo *input_rel,
								   RelOptInfo *grouped_rel,
								   GroupPathExtraData *extra);
extern void engine_add_distinct_paths(PlannerInfo *root, RelOptInfo *input_rel,
									  RelOptInfo *distinct_rel);

/* totals_paths.c */
extern bool totals_can_serve(const WindowClause *window, List *calls);
extern PlannedCall *totals_plan_call(PlannerInfo *root,
									 const PlannedCall *planned);
extern Path *totals_path(PlannerInfo *root, RelOptInfo *rel,
						 const Stage *stage, Path *input, double rows,
						 bool is_partial);

#endif
