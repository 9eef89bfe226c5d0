/*
 * The CustomScan callbacks of WrangleTotals, which computes aggregates over
 * whole partitions.  totals.c does the work.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "engine/exec/node.h"
#include "engine/group/exec/totals.h"

/* The node's shared memory: this, and then two SharedExchanges */
typedef struct SharedTotals
{
	pg_atomic_uint32 too_many;
	Size exchange_size;
} SharedTotals;

typedef struct TotalsNode
{
	GroupNode base;
	Totals *totals; /* NULL before a scan */
	SharedTotals *shared;

	NodeUsage usage;
} TotalsNode;

enum
{
	STATES_EXCHANGE, /* it also carries the workers' usage */
	ROWS_EXCHANGE,
	EXCHANGES
};

static SharedExchange *
shared_exchange(SharedTotals *shared, int number)
{
	return (SharedExchange *) ((char *) shared +
							   MAXALIGN(sizeof(SharedTotals)) +
							   number * shared->exchange_size);
}

static Exchange *
create_exchange(TotalsNode *node, int number)
{
	return exchange_create(shared_exchange(node->shared, number),
						   node->base.node.scan.ss.ps.state->es_query_dsa,
						   (Size) work_mem * 1024, &node->usage.own);
}

static bool
produce_rows(BatchNode *batch_node, BatchView *rows)
{
	TotalsNode *node = (TotalsNode *) batch_node;

	if (node->totals == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(node->base.scan_memory);
		TotalsTeam team = {0};

		if (node->shared != NULL)
			team = (TotalsTeam){create_exchange(node, STATES_EXCHANGE),
								create_exchange(node, ROWS_EXCHANGE),
								&node->shared->too_many};
		group_node_begin_scan(&node->base);
		node->totals = totals_create(&node->base, team, &node->usage.own);
		MemoryContextSwitchTo(caller);
	}
	return totals_next(node->totals, rows);
}

static void
end_scan(TotalsNode *node)
{
	if (node->totals != NULL)
		totals_close(node->totals);
	node->totals = NULL;
}

static void
begin_node(CustomScanState *scan, EState *estate, int eflags)
{
	group_node_begin(scan, eflags, produce_rows);
}

static void
rescan_node(CustomScanState *scan)
{
	if (!group_node_will_replay((GroupNode *) scan))
		end_scan((TotalsNode *) scan);
	group_node_rescan(scan);
}

static void
end_node(CustomScanState *scan)
{
	end_scan((TotalsNode *) scan);
	group_node_end(scan);
}

static Size
estimate_shared(CustomScanState *scan, ParallelContext *pcxt)
{
	return MAXALIGN(sizeof(SharedTotals)) +
		   EXCHANGES * MAXALIGN(exchange_shared_size(pcxt->nworkers));
}

static void
initialize_shared(CustomScanState *scan, ParallelContext *pcxt, void *shared)
{
	TotalsNode *node = (TotalsNode *) scan;

	/* Without a segment there will be no workers either. */
	if (pcxt->seg == NULL)
		return;
	node->shared = shared;
	node->shared->exchange_size =
		MAXALIGN(exchange_shared_size(pcxt->nworkers));
	pg_atomic_init_u32(&node->shared->too_many, 0);
	for (int i = 0; i < EXCHANGES; i++)
		exchange_shared_init(shared_exchange(shared, i), pcxt);
}

static void
reinitialize_shared(CustomScanState *scan, ParallelContext *pcxt, void *shared)
{
	TotalsNode *node = (TotalsNode *) scan;

	if (pcxt->seg == NULL)
		return;
	end_scan(node);
	node->shared = shared;
	pg_atomic_write_u32(&node->shared->too_many, 0);
	for (int i = 0; i < EXCHANGES; i++)
		exchange_shared_reset(shared_exchange(shared, i),
							  scan->ss.ps.state->es_query_dsa);
}

static void
initialize_worker(CustomScanState *scan, shm_toc *toc, void *shared)
{
	TotalsNode *node = (TotalsNode *) scan;

	node->shared = shared;
	exchange_shared_attach(shared_exchange(shared, ROWS_EXCHANGE));
	node->usage.own =
		exchange_shared_attach(shared_exchange(shared, STATES_EXCHANGE));
}

/* The shared memory is about to go. */
static void
shut_down_node(CustomScanState *scan)
{
	TotalsNode *node = (TotalsNode *) scan;

	if (node->shared == NULL)
		return;
	end_scan(node);
	exchange_shared_report(shared_exchange(node->shared, STATES_EXCHANGE),
						   &node->usage);
	node->shared = NULL;
}

static void
explain_node(CustomScanState *scan, List *ancestors, ExplainState *es)
{
	const TotalsNode *node = (TotalsNode *) scan;

	group_node_explain(scan, ancestors, es);
	if (es->analyze)
		engine_explain_processes(&node->usage, es);
}

static Node *
create_state(CustomScan *plan)
{
	static const CustomExecMethods methods = {
		.CustomName = "WrangleTotals",
		.BeginCustomScan = begin_node,
		.ExecCustomScan = output_next_row,
		.EndCustomScan = end_node,
		.ReScanCustomScan = rescan_node,
		.EstimateDSMCustomScan = estimate_shared,
		.InitializeDSMCustomScan = initialize_shared,
		.ReInitializeDSMCustomScan = reinitialize_shared,
		.InitializeWorkerCustomScan = initialize_worker,
		.ShutdownCustomScan = shut_down_node,
		.ExplainCustomScan = explain_node};

	return group_node_create(sizeof(TotalsNode), &methods);
}

const CustomScanMethods engine_totals_methods = {"WrangleTotals",
												 create_state};
