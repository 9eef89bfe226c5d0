/*
 * Chooses the source for a plan, and has those that build on other sources:
 * for a node that filters and computes, for an Append and for a wrangle node.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "utils/memutils.h"

#include "engine/exec/output.h"
#include "engine/expression/inputs.h"
#include "engine/scan/heap_pages.h"
#include "engine/scan/plan_source.h"
#include "engine/scan/slot_rows.h"

/* A SeqScan, SubqueryScan or Result: a filter and targets over other rows */
typedef struct ProjectedSource
{
	Source base;
	Source *input;
	BatchView *unread;
	Projector *projector;
} ProjectedSource;

typedef struct AppendSource
{
	Source base;
	List *attributes;
	MemoryContext child_memory;
	Source *child; /* NULL between children */
} AppendSource;

typedef struct NodeSource
{
	Source base;
	List *attributes;
} NodeSource;

static void
lend_columns(Source *source, const BatchView *rows)
{
	source->rows.count = rows->count;
	for (int c = 0; c < source->rows.ncolumns; c++)
		source->rows.columns[c] = rows->columns[c];
}

static bool
next_projected(Source *base)
{
	ProjectedSource *source = (ProjectedSource *) base;
	const BatchView *rows;

	do
	{
		int offered;

		if (source->unread == NULL || source->unread->count == 0)
			source->unread = source_next(source->input);
		if (source->unread == NULL)
			return false;
		offered = source->unread->count;
		rows = projector_run(source->projector, source->unread);
		InstrCountFiltered1(base->counted,
							offered - source->unread->count - rows->count);
	} while (rows->count == 0);
	lend_columns(base, rows);
	return true;
}

/*
 * The expressions of the attributes wanted.  After them come the plan's other
 * computed targets, since one may be there to raise an error.
 */
static List *
wanted_targets(const Plan *plan, List *attributes)
{
	List *targets = NIL;
	ListCell *cell;

	foreach(cell, attributes)
	{
		int number = lfirst_int(cell);

		targets = lappend(
			targets,
			number == SelfItemPointerAttributeNumber
				? (Expr *) makeVar(OUTER_VAR, SelfItemPointerAttributeNumber,
								   TIDOID, -1, InvalidOid, 0)
				: list_nth_node(TargetEntry, plan->targetlist, number - 1)
					  ->expr);
	}
	foreach(cell, plan->targetlist)
	{
		TargetEntry *entry = lfirst(cell);

		if (!IsA(entry->expr, Var) && !IsA(entry->expr, Const) &&
			!list_member_int(attributes, entry->resno))
			targets = lappend(targets, entry->expr);
	}
	return targets;
}

static PlanState *
projected_child(PlanState *plan)
{
	return IsA(plan, SubqueryScanState) ? ((SubqueryScanState *) plan)->subplan
										: outerPlanState(plan);
}

/* A Result with a one-time filter that fails has no rows. */
static bool
passes_one_time_filter(PlanState *plan)
{
	return !IsA(plan, ResultState) ||
		   ExecQual(((ResultState *) plan)->resconstantqual,
					plan->ps_ExprContext);
}

static bool
next_of_none(Source *source)
{
	return false;
}

static Source *
projected_source(PlanState *plan, List *attributes)
{
	ProjectedSource *source = palloc0(sizeof(ProjectedSource));
	List *inputs = NIL;
	List *quals = inputs_renumber(plan->plan->qual, &inputs);
	List *targets =
		inputs_renumber(wanted_targets(plan->plan, attributes), &inputs);

	source->base =
		(Source){next_of_none, view_create(list_length(attributes)), plan};
	if (!passes_one_time_filter(plan))
		return &source->base;
	source->base.next = next_projected;
	source->projector = projector_create(quals, targets, plan->state);
	source->input =
		IsA(plan, SeqScanState)
			? heap_pages_source((ScanState *) plan, inputs_attributes(inputs))
			: source_create(projected_child(plan), inputs_attributes(inputs));
	return &source->base;
}

/* Core chooses each child, so pruning and Parallel Append work as usual. */
static bool
start_next_child(AppendSource *source)
{
	AppendState *append = (AppendState *) source->base.counted;
	MemoryContext caller =
		MemoryContextSwitchTo(append->ps.state->es_query_cxt);
	bool found = append->choose_next_subplan(append);

	if (found)
	{
		MemoryContextReset(source->child_memory);
		MemoryContextSwitchTo(source->child_memory);
		source->child = source_create(
			append->appendplans[append->as_whichplan], source->attributes);
	}
	MemoryContextSwitchTo(caller);
	return found;
}

static bool
next_appended(Source *base)
{
	AppendSource *source = (AppendSource *) base;

	while (source->child != NULL || start_next_child(source))
	{
		const BatchView *rows = source_next(source->child);

		if (rows != NULL)
		{
			lend_columns(base, rows);
			return true;
		}
		source->child = NULL;
		CHECK_FOR_INTERRUPTS();
	}
	return false;
}

static Source *
append_source(PlanState *plan, List *attributes)
{
	AppendSource *source = palloc(sizeof(AppendSource));

	*source = (AppendSource){
		{next_appended, view_create(list_length(attributes)), plan},
		attributes,
		AllocSetContextCreate(CurrentMemoryContext, "wrangle child",
							  ALLOCSET_DEFAULT_SIZES)};
	return &source->base;
}

static bool
next_of_node(Source *base)
{
	const BatchView *rows = output_next_view((BatchNode *) base->counted);
	ListCell *cell;

	if (rows == NULL)
		return false;
	base->rows.count = rows->count;
	foreach(cell, ((NodeSource *) base)->attributes)
		base->rows.columns[foreach_current_index(cell)] =
			rows->columns[lfirst_int(cell) - 1];
	return true;
}

static Source *
node_source(PlanState *plan, List *attributes)
{
	NodeSource *source = palloc(sizeof(NodeSource));

	*source = (NodeSource){
		{next_of_node, view_create(list_length(attributes)), plan},
		attributes};
	return &source->base;
}

static bool
can_project(const Plan *plan)
{
	List *inputs = NIL;
	List *expressions = inputs_renumber(
		list_concat_copy(plan->qual, plan->targetlist), &inputs);
	ListCell *cell;

	foreach(cell, inputs)
	{
		int number = lfirst_node(Var, cell)->varattno;

		if (number <= 0 &&
			!(IsA(plan, SeqScan) && heap_pages_have_system_column(number)))
			return false;
	}
	return projector_accepts(expressions);
}

static bool
some_child_avoids_slots(const AppendState *append)
{
	for (int i = 0; i < append->as_nplans; i++)
		if (source_avoids_slots(append->appendplans[i]))
			return true;
	return false;
}

bool
source_avoids_slots(PlanState *plan)
{
	check_stack_depth();

	/* While core rechecks an updated row, scans return other rows. */
	if (plan == NULL || plan->state->es_epq_active != NULL)
		return false;
	switch (nodeTag(plan))
	{
		case T_SeqScanState:
			return heap_pages_readable((ScanState *) plan) &&
				   can_project(plan->plan);
		case T_SubqueryScanState:
		case T_ResultState:
			return source_avoids_slots(projected_child(plan)) &&
				   can_project(plan->plan);
		case T_AppendState:
			return ((AppendState *) plan)->as_nasyncplans == 0 &&
				   some_child_avoids_slots((AppendState *) plan);
		default:
			return output_offers_views(plan);
	}
}

Source *
source_create(PlanState *plan, List *attributes)
{
	if (!source_avoids_slots(plan))
		return slot_rows_source(plan, attributes);

	/* ExecProcNode would do this. */
	if (plan->chgParam != NULL)
	{
		MemoryContext caller =
			MemoryContextSwitchTo(plan->state->es_query_cxt);

		ExecReScan(plan);
		MemoryContextSwitchTo(caller);
	}
	if (IsA(plan, AppendState))
		return append_source(plan, attributes);
	return IsA(plan, CustomScanState) ? node_source(plan, attributes)
									  : projected_source(plan, attributes);
}
