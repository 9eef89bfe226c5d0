/*
 * Makes the path and the plan of a WrangleFirstRows node, and uses it for
 * DISTINCT ON.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/tlist.h"
#include "utils/lsyscache.h"
#include "utils/selfuncs.h"

#include "compat.h"
#include "engine/first/paths.h"
#include "engine/plan/demand.h"
#include "engine/plan/failure.h"
#include "engine/plan/key_order.h"

/* Fewer rows are sorted in about the time that the node takes to start. */
#define MIN_ROWS 500

/* The node is worth a try if it should keep at most this share of the rows. */
#define MAX_KEPT_SHARE 0.6

/* What we take a parameter's or an array's limit to be */
#define UNKNOWN_LIMIT 3

/* Of the operator call that core is charged for a key */
#define KEY_SHARE 0.3

/* A first key with fewer distinct values leaves too many ties. */
#define MIN_DISTINCT_CODES 100

/*
 * Fetching a row again takes as long as carrying so many bytes through the
 * node, and reading a page again as long as fetching so many rows.
 */
#define FETCH_BYTES 600
#define FETCHES_PER_PAGE 15
#define COLUMN_BYTES 16

typedef struct FirstRowsPath
{
	CustomPath custom;
	FirstRowsSpec spec;
	List *scanned; /* the scan list's expressions */
	Expr *limit;
} FirstRowsPath;

/* Is every column that the node reads a plain column of a scanned table? */
static bool
can_fetch_late(const FirstRowsPath *path, const Plan *child)
{
	ListCell *cell;

	foreach(cell, path->scanned)
		if (!IsA(lfirst(cell), Var) || ((Var *) lfirst(cell))->varattno <= 0 ||
			!IsA(child, SeqScan) ||
			((Var *) lfirst(cell))->varno != (int) ((Scan *) child)->scanrelid)
			return false;
	return IsA(child, SeqScan);
}

static Plan *
build_plan(PlannerInfo *root, RelOptInfo *rel, CustomPath *custom, List *tlist,
		   List *clauses, List *children)
{
	const FirstRowsPath *path = (FirstRowsPath *) custom;
	CustomScan *scan = makeNode(CustomScan);
	PathTarget scanned = {.exprs = copyObject(path->scanned)};
	FirstRowsSpec spec = path->spec;

	spec.fetches_late &= can_fetch_late(path, linitial(children));
	scan->methods = &engine_first_rows_methods;
	scan->flags = custom->flags;
	scan->custom_plans = children;
	scan->custom_exprs = list_make1(copyObject(path->limit));
	scan->custom_scan_tlist = make_tlist_from_pathtarget(&scanned);
	scan->custom_private = first_rows_spec_to_nodes(&spec);
	scan->scan.plan.targetlist = tlist;
	return &scan->scan.plan;
}

static double
estimate_limit(PlannerInfo *root, const FirstRows *first)
{
	Const *limit =
		(Const *) estimate_expression_value(root, (Node *) first->limit);

	if (!IsA(limit, Const) || limit->constisnull || !limit->constbyval)
		return UNKNOWN_LIMIT;
	return Max((double) DatumGetInt64(limit->constvalue) -
				   first->limit_is_excluded,
			   1);
}

static double
count_values(PlannerInfo *root, List *clauses, double rows)
{
	return estimate_num_groups(
		root, get_sortgrouplist_exprs(clauses, root->processed_tlist), rows,
		NULL, NULL);
}

static bool
needs_values(PlannerInfo *root, const FirstRows *first, double rows)
{
	SortGroupClause *leading;
	Oid type;

	if (first->order == NIL)
		return false;
	leading = linitial(first->order);
	type = getBaseType(
		exprType(get_sortgroupclause_expr(leading, root->processed_tlist)));
	return !key_has_codes(type, key_encoding(type, leading->sortop)) ||
		   (list_length(first->order) > 1 &&
			count_values(root, list_make1(leading), rows) <
				MIN_DISTINCT_CODES);
}

/* Lists the keys, and then the input's other columns.  False if a key is
 * amiss. */
static bool
choose_columns(PlannerInfo *root, FirstRowsPath *path, List *clauses,
			   List *inputs)
{
	FirstRowsSpec *spec = &path->spec;
	ListCell *cell;

	foreach(cell, clauses)
	{
		Node *key =
			get_sortgroupclause_expr(lfirst(cell), root->processed_tlist);

		if (!list_member(inputs, key) || list_member(path->scanned, key))
			return false;
		spec->keys =
			lappend(spec->keys, key_for_clause(lfirst(cell), key,
											   foreach_current_index(cell)));
		path->scanned = lappend(path->scanned, key);
	}
	foreach(cell, inputs)
		if (!IsA(lfirst(cell), Const))
			path->scanned = list_append_unique(path->scanned, lfirst(cell));
	foreach(cell, path->scanned)
		spec->columns = lappend_int(
			spec->columns, expression_position(inputs, lfirst(cell)) + 1);
	return path->scanned != NIL;
}

/*
 * Does fetching the survivors cost less than carrying all rows' other columns?
 */
static bool
should_fetch_late(const FirstRowsPath *path, const Path *input, double kept)
{
	const RelOptInfo *table = input->parent;
	int others = list_length(path->scanned) - list_length(path->spec.keys);
	double pages = table->pages * input->rows / Max(table->rows, 1);
	double carried = others * COLUMN_BYTES + input->pathtarget->width -
					 list_length(path->spec.keys) * (int) sizeof(Datum);

	return others > 0 &&
		   (kept + FETCHES_PER_PAGE * Min(kept, pages)) * FETCH_BYTES <
			   input->rows * carried;
}

/* Returns the input itself unless it pays to drop rows.  It may be partial. */
Path *
first_rows_path(PlannerInfo *root, const FirstRows *first, Path *input)
{
	static const CustomPathMethods methods = {.CustomName = "WrangleFirstRows",
											  .PlanCustomPath = build_plan};
	FirstRowsPath *filter;
	Path *path;
	double kept;

	if (first == NULL || input->rows < MIN_ROWS ||
		!grouping_is_hashable(first->partition))
		return input;
	kept = count_values(root, first->partition, input->rows) *
		   estimate_limit(root, first);
	if (kept > MAX_KEPT_SHARE * input->rows)
		return input;

	filter = palloc0(sizeof(FirstRowsPath));
	if (!choose_columns(root, filter,
						list_concat_copy(first->partition, first->order),
						input->pathtarget->exprs))
		return input;
	NodeSetTag(filter, T_CustomPath);
	filter->custom.flags = CUSTOMPATH_SUPPORT_PROJECTION;
	filter->custom.custom_paths = list_make1(input);
	filter->custom.methods = &methods;
	filter->limit = first->limit;
	filter->spec.group_keys = list_length(first->partition);
	filter->spec.ranking = first->ranking;
	filter->spec.limit_is_excluded = first->limit_is_excluded;
	filter->spec.compares_values = needs_values(root, first, input->rows);
	filter->spec.fetches_late = should_fetch_late(filter, input, kept);

	path = &filter->custom.path;
	path->pathtype = T_CustomScan;
	path->parent = input->parent;
	path->pathtarget = input->pathtarget;
	path->rows = clamp_row_est(kept);
	path->parallel_safe =
		input->parallel_safe && is_parallel_safe(root, (Node *) first->limit);
	path->parallel_workers = input->parallel_workers;
	path->startup_cost = path->total_cost =
		input->total_cost + KEY_SHARE * cpu_operator_cost *
								list_length(filter->spec.keys) * input->rows;
	path_inherit_disabled_nodes(path, input);
	return path;
}

static void
add_unique_path(PlannerInfo *root, RelOptInfo *distinct_rel, Path *sorted,
				double groups)
{
	if (sorted != NULL)
		engine_offer(distinct_rel,
					 (Path *) create_upper_unique_path(
						 root, distinct_rel, sorted,
						 list_length(root->distinct_pathkeys), groups));
}

/* Could core stop early in an ordered input, short of a row that fails? */
static bool
must_stream(PlannerInfo *root, const RelOptInfo *input_rel, const Stage *stage)
{
	ListCell *cell;

	foreach(cell, input_rel->pathlist)
	{
		const Path *input = lfirst(cell);

		if (input->pathkeys != NIL &&
			linitial(input->pathkeys) == linitial(stage->pathkeys) &&
			path_streams(input))
			return rows_may_go_unread(root, stage->pathkeys) &&
				   input_can_fail(root, input);
	}
	return false;
}

/*
 * DISTINCT ON keeps each group's first row.  Core's Unique does the last step.
 */
void
engine_add_distinct_on_paths(PlannerInfo *root, RelOptInfo *input_rel,
							 RelOptInfo *distinct_rel)
{
	const Query *query = root->parse;
	Path *whole = input_rel->cheapest_total_path, *input;
	double groups = ((Path *) linitial(distinct_rel->pathlist))->rows;
	FirstRows first = {.ranking = RANKING_ROW_NUMBER};
	Stage *stage;

	if (root->distinct_pathkeys == NIL ||
		!grouping_is_sortable(query->distinctClause) ||
		!stage_can_read(root, whole))
		return;
	first.partition = without_redundant_keys(root, NIL, query->distinctClause);
	first.order =
		without_redundant_keys(root, first.partition, query->sortClause);
	first.limit = (Expr *) makeConst(INT4OID, -1, InvalidOid, sizeof(int32),
									 Int32GetDatum(1), false, true);
	stage = stage_create(root, list_concat_copy(first.partition, first.order));
	stage->input = stage->output = whole->pathtarget;
	if (must_stream(root, input_rel, stage))
	{
		engine_decline(
			"its ordered input might fail on a row that is never read");
		return;
	}

	if (!pathkeys_contained_in(stage->pathkeys, whole->pathkeys))
		add_unique_path(
			root, distinct_rel,
			stage_serial_path(root, distinct_rel, stage,
							  first_rows_path(root, &first, whole)),
			groups);
	if (!input_rel->consider_parallel || input_rel->partial_pathlist == NIL)
		return;
	input = linitial(input_rel->partial_pathlist);
	whole = first_rows_path(root, &first, input);
	add_unique_path(root, distinct_rel,
					stage_funnel_path(root, distinct_rel, stage, whole,
									  input_rel->cheapest_total_path->rows *
										  whole->rows / Max(input->rows, 1)),
					groups);
}
