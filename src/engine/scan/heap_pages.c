/*
 * Reads the table of a sequential scan a page at a time.
 *
 * We ask core for one row.  To find it, core claims the next page of a
 * parallel scan, prunes it, lists the tuples that our snapshot sees, makes the
 * checks of SERIALIZABLE and checks for interrupts.  We then take the whole
 * list, and tell the scan that it stands on the last of them.
 *
 * A view is one page's rows.  Its by-reference values are not copied: the scan
 * keeps the page pinned until the next request, and no tuple moves on a pinned
 * page.
 */
#include "postgres.h"

#include "access/heapam.h"
#include "access/tableam.h"
#include "pgstat.h"
#include "storage/bufmgr.h"
#include "utils/snapmgr.h"

#include "engine/scan/deform.h"
#include "engine/scan/heap_pages.h"

typedef struct HeapPages
{
	Source base;
	ScanState *node;
	Deformer *deformer;
	BatchColumn *own_columns; /* the view's, before rows are taken off */
	int tid_column;			  /* or -1 */
	ItemPointerData *tids;
} HeapPages;

/* Core lists a page's visible tuples only under an MVCC snapshot. */
bool
heap_pages_readable(const ScanState *scan)
{
	return scan->ss_currentRelation->rd_tableam == GetHeapamTableAmRoutine() &&
		   IsMVCCSnapshot(scan->ps.state->es_snapshot);
}

bool
heap_pages_have_system_column(int attribute)
{
	return attribute == SelfItemPointerAttributeNumber ||
		   attribute == TableOidAttributeNumber;
}

/* Moves the scan to its next row, as SeqNext does.  NULL at the end. */
static HeapScanDesc
advance_scan(ScanState *node)
{
	EState *estate = node->ps.state;
	MemoryContext caller = MemoryContextSwitchTo(estate->es_query_cxt);
	bool found;

	if (node->ss_currentScanDesc == NULL)
		node->ss_currentScanDesc = table_beginscan(
			node->ss_currentRelation, estate->es_snapshot, 0, NULL);
	Assert(node->ss_currentScanDesc->rs_flags & SO_ALLOW_PAGEMODE);
	found =
		table_scan_getnextslot(node->ss_currentScanDesc, ForwardScanDirection,
							   node->ss_ScanTupleSlot);
	MemoryContextSwitchTo(caller);
	return found ? (HeapScanDesc) node->ss_currentScanDesc : NULL;
}

static bool
next_page(Source *base)
{
	HeapPages *pages = (HeapPages *) base;
	HeapScanDesc scan = advance_scan(pages->node);
	Relation table = pages->node->ss_currentRelation;
	const OffsetNumber *offsets;
	int count;

	if (scan == NULL)
		return false;
	offsets = &scan->rs_vistuples[scan->rs_cindex];
	count = Min((int) (scan->rs_ntuples - scan->rs_cindex), DEFORM_MAX_ROWS);
	scan->rs_cindex += count - 1;
	if (pgstat_should_count_relation(table))
		tuples_returned_by(table) += count - 1;

	deform_tuples(pages->deformer, BufferGetPage(scan->rs_cbuf), offsets,
				  count);
	for (int i = 0; pages->tid_column >= 0 && i < count; i++)
		ItemPointerSet(&pages->tids[i], scan->rs_cblock, offsets[i]);

	base->rows.count = count;
	for (int c = 0; c < base->rows.ncolumns; c++)
		base->rows.columns[c] = pages->own_columns[c];
	return true;
}

static void
prepare_system_column(HeapPages *pages, int c, int attribute)
{
	Datum *values = palloc(DEFORM_MAX_ROWS * sizeof(Datum));
	Oid table = RelationGetRelid(pages->node->ss_currentRelation);

	if (attribute == SelfItemPointerAttributeNumber)
	{
		pages->tid_column = c;
		pages->tids = palloc(DEFORM_MAX_ROWS * sizeof(ItemPointerData));
	}
	for (int i = 0; i < DEFORM_MAX_ROWS; i++)
		values[i] = c == pages->tid_column ? PointerGetDatum(&pages->tids[i])
										   : ObjectIdGetDatum(table);
	pages->own_columns[c] = column_without_nulls(values);
}

Source *
heap_pages_source(ScanState *scan, List *attributes)
{
	HeapPages *pages = palloc(sizeof(HeapPages));
	int ncolumns = list_length(attributes);

	*pages = (HeapPages){.base = {next_page, view_create(ncolumns)},
						 .node = scan,
						 .own_columns = palloc(ncolumns * sizeof(BatchColumn)),
						 .tid_column = -1};
	pages->deformer =
		deformer_create(scan->ss_ScanTupleSlot->tts_tupleDescriptor,
						attributes, pages->own_columns);
	for (int c = 0; c < ncolumns; c++)
		if (list_nth_int(attributes, c) < 0)
			prepare_system_column(pages, c, list_nth_int(attributes, c));
	return &pages->base;
}
