/*
 * The CustomScan callbacks that the nodes that group rows have in common.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/memutils.h"
#include "utils/ruleutils.h"

#include "engine/exec/node.h"
#include "engine/group/exec/group_node.h"
#include "engine/privileges.h"

Node *
group_node_create(Size size, const CustomExecMethods *methods)
{
	CustomScanState *scan = palloc0(size);

	NodeSetTag(scan, T_CustomScanState);
	scan->methods = methods;
	return (Node *) scan;
}

/* Totals stand for a WindowAgg, whose error calls an aggregate a function. */
static void
check_privileges(const CustomScan *plan, List *calls)
{
	ObjectType kind = plan->methods == &engine_totals_methods
						  ? OBJECT_FUNCTION
						  : OBJECT_AGGREGATE;
	ListCell *cell;

	foreach(cell, calls)
		check_role_may_execute(GetUserId(),
							   lfirst_node(Aggref, cell)->aggfnoid, kind);
}

void
group_node_begin(CustomScanState *scan, int eflags, ProduceRows produce)
{
	GroupNode *node = (GroupNode *) scan;
	CustomScan *plan = (CustomScan *) scan->ss.ps.plan;
	EState *estate = scan->ss.ps.state;

	node->spec = group_spec_from_nodes(plan->custom_private);
	check_privileges(plan, node->spec.calls);
	node->aggregates = aggregates_create(node->spec.calls, estate);
	node->scan_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle groups", ALLOCSET_DEFAULT_SIZES);
	output_init(&node->node, produce);
	engine_make_plan_printable(plan, node->spec.columns, node->spec.outputs);

	/*
	 * With keys it stands for a Sort or a hash table, which keep their rows.
	 */
	if (node->spec.group_columns > 0 && !plan->scan.plan.parallel_aware &&
		(eflags & (EXEC_FLAG_REWIND | EXEC_FLAG_BACKWARD)))
	{
		node->replay = replay_create(&node->node, produce, eflags);
		eflags &= ~EXEC_FLAG_REWIND;
	}
	eflags &= ~(EXEC_FLAG_BACKWARD | EXEC_FLAG_MARK);
	scan->custom_ps =
		list_make1(ExecInitNode(linitial(plan->custom_plans), estate, eflags));
}

/* The caller has switched to scan_memory. */
void
group_node_begin_scan(GroupNode *node)
{
	const GroupSpec *spec = &node->spec;
	Oid *types = palloc(spec->group_columns * sizeof(Oid));

	node->reader =
		reader_create(linitial(node->node.scan.custom_ps), spec->columns, -1);
	for (int c = 0; c < spec->group_columns; c++)
		types[c] = node->reader->layout->types[c].oid;
	node->group_layout = row_layout_create(spec->group_columns, types);
	node->keys = group_keys_create(node->group_layout,
								   spec->equality_operators, spec->collations);
}

/* Will a rescan return the kept rows, and go on with the scan behind them? */
bool
group_node_will_replay(const GroupNode *node)
{
	return node->replay != NULL && node->node.scan.ss.ps.chgParam == NULL;
}

void
group_node_rescan(CustomScanState *scan)
{
	GroupNode *node = (GroupNode *) scan;

	if (group_node_will_replay(node))
	{
		replay_rewind(node->replay);
		return;
	}
	if (node->replay != NULL)
		replay_forget(node->replay);
	aggregates_reset(node->aggregates);
	MemoryContextReset(node->scan_memory);
	node->reader = NULL;
	output_reset(&node->node);
	engine_rescan_child(scan);
}

void
group_node_end(CustomScanState *scan)
{
	GroupNode *node = (GroupNode *) scan;

	if (node->replay != NULL)
		replay_forget(node->replay);
	aggregates_reset(node->aggregates);
	ExecEndNode(linitial(scan->custom_ps));
}

/* Shows the keys, which the planner puts first in the scan list. */
void
group_node_explain(CustomScanState *scan, List *ancestors, ExplainState *es)
{
	CustomScan *plan = (CustomScan *) scan->ss.ps.plan;
	int nkeys = list_length(((GroupNode *) scan)->spec.equality_operators);
	List *context =
		set_deparse_context_plan(es->deparse_cxt, &plan->scan.plan, ancestors);
	bool qualify = es->verbose || explain_relation_count(es) > 1;
	List *keys = NIL;

	for (int k = 0; k < nkeys; k++)
		keys = lappend(keys, deparse_expression(
								 (Node *) list_nth_node(
									 TargetEntry, plan->custom_scan_tlist, k)
									 ->expr,
								 context, qualify, true));
	if (keys != NIL)
		ExplainPropertyList("Group Key", keys, es);
}
