/*
 * The output side of every wrangle node: applies the plan's filter and
 * projection to the rows that the node produces, and hands them on, one by one
 * in a slot to a node of core's, or as views to a wrangle node's PlanReader.
 *
 * To use it, a node starts its state with a BatchNode, calls output_init()
 * when it begins and output_reset() when it is rescanned, and has
 * output_next_row() as its ExecCustomScan.
 */
#ifndef WRANGLE_OUTPUT_H
#define WRANGLE_OUTPUT_H

#include "engine/expression/projector.h"

typedef struct BatchNode BatchNode;

/*
 * Sets the count, at least 1, and a column for each entry of the plan's
 * custom_scan_tlist.  False at the end, and not called again until a rescan.
 */
typedef bool (*ProduceRows)(BatchNode *node, BatchView *rows);

struct BatchNode
{
	CustomScanState scan;

	/* The rest is private to output.c. */
	ProduceRows produce;
	BatchView produced;
	bool done;
	Projector *projector;	 /* NULL if only core can filter and project */
	const BatchView *result; /* final rows that are going out in slots */
	int result_rows;
	int row; /* the next of the result, or else of the rows produced */
};

extern void output_init(BatchNode *node, ProduceRows produce);
extern void output_reset(BatchNode *node);
extern TupleTableSlot *output_next_row(CustomScanState *scan);

/* For the reader above */
extern bool output_offers_views(const PlanState *plan);
extern const BatchView *
output_next_view(BatchNode *node); /* NULL at the end */

#endif
