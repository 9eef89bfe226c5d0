/*
 * The planner's view of an engine node.  A stage is one ordering of the rows,
 * with the window function calls that can be computed in that order.  Each
 * stage can be run by several paths, one for each Strategy.
 */
#ifndef WRANGLE_STAGE_H
#define WRANGLE_STAGE_H

#include "nodes/pathnodes.h"

#include "engine/spec.h"

/* On fewer rows, one process gains too little by buckets to give up order. */
#define MIN_BUCKETED_ROWS 100000

typedef struct PlannedCall
{
	Expr *output; /* the WindowFunc, or the selection of its cell's value */
	FunctionSpec spec;			 /* with expressions for arguments */
	Bitmapset *column_arguments; /* the positions of those read from rows */

	/* What the node itself evaluates: see FunctionSpec.expressions */
	List *expressions;
} PlannedCall;

/* One order of the rows, and the calls that it serves. */
typedef struct Stage
{
	List *clauses; /* SortGroupClauses */
	List *keys;	   /* their expressions */
	List *pathkeys;
	List *calls;
	int common_partition_keys; /* so many keys partition every window */
	bool is_paced;			   /* see EngineSpec */

	PathTarget *input;
	PathTarget *output;
	List *quals;
} Stage;

typedef struct EnginePath
{
	CustomPath custom;
	const Stage *stage;
	List *inputs; /* the expressions that its rows come with */
	Strategy strategy;
	int buckets;
} EnginePath;

/* stage.c */
extern void engine_decline(const char *reason, ...) pg_attribute_printf(1, 2);
extern bool stage_can_read(PlannerInfo *root, const Path *input);
extern Stage *stage_create(PlannerInfo *root, List *clauses);
extern const Path *path_without_projection(const Path *path);
extern bool path_streams(const Path *path);
extern void engine_offer(RelOptInfo *rel, Path *path);

/* calls.c */
extern PlannedCall *plan_call(PlannerInfo *root, Expr *output,
							  const WindowClause *window, const Path *input,
							  bool is_late);
extern bool call_is_parallel_safe(PlannerInfo *root, const PlannedCall *call);
extern Node *value_if(Expr *condition, Node *value);
extern WindowFunc *call_function(Node *output);

/* paths.c */
extern Path *stage_serial_path(PlannerInfo *root, RelOptInfo *rel,
							   const Stage *stage, Path *input);
extern Path *stage_bucketed_path(PlannerInfo *root, RelOptInfo *rel,
								 const Stage *stage, Path *input);
extern Path *stage_funnel_path(PlannerInfo *root, RelOptInfo *rel,
							   const Stage *stage, Path *partial_input,
							   double rows);
extern Path *stage_scatter_path(PlannerInfo *root, RelOptInfo *rel,
								const Stage *stage, Path *partial_input,
								double rows);

/* build.c */
extern int expression_position(List *expressions, const void *expression);
extern List *input_attributes(List *inputs, List *columns);
extern KeySpec *key_for_clause(const SortGroupClause *clause, const Node *key,
							   int column);
extern Plan *engine_build_plan(PlannerInfo *root, RelOptInfo *rel,
							   CustomPath *custom, List *tlist, List *clauses,
							   List *children);

/* window_paths.c and sort_paths.c */
extern void engine_add_window_paths(PlannerInfo *root, RelOptInfo *input_rel,
									RelOptInfo *window_rel);
extern void engine_add_sort_paths(PlannerInfo *root, RelOptInfo *input_rel,
								  RelOptInfo *ordered_rel);

#endif
