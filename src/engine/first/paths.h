/*
 * Plans the first rows of each group.  See "First rows" in ../README.
 */
#ifndef WRANGLE_FIRST_PATHS_H
#define WRANGLE_FIRST_PATHS_H

#include "engine/first/spec.h"
#include "engine/plan/windows.h"

/* Says that no row beyond the first "limit" of its group is needed. */
typedef struct FirstRows
{
	List *partition; /* SortGroupClauses */
	List *order;
	Ranking ranking;
	Expr *limit;
	bool limit_is_excluded;
} FirstRows;

/* filters.c */
extern FirstRows *first_rows_of_windows(PlannerInfo *root,
										const QueryWindows *query);

/* paths.c */
extern Path *first_rows_path(PlannerInfo *root, const FirstRows *first,
							 Path *input);
extern void engine_add_distinct_on_paths(PlannerInfo *root,
										 RelOptInfo *input_rel,
										 RelOptInfo *distinct_rel);

#endif
