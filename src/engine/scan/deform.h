/*
 * Takes the heap tuples of a page apart into columns.
 */
#ifndef WRANGLE_DEFORM_H
#define WRANGLE_DEFORM_H

#include "access/htup_details.h"

#include "engine/scan/view.h"

/* A page's worth, unless the server was built with very large pages */
#define DEFORM_MAX_ROWS Min(MaxHeapTuplesPerPage, BATCH_STEP_ROWS)

typedef struct Deformer Deformer;

/*
 * Each attribute in the list, but for system columns, is to be stored in the
 * column at the same place.  The deformer gives those columns their arrays.
 */
extern Deformer *deformer_create(TupleDesc table, List *attributes,
								 BatchColumn *columns);

/* By-reference values point into the page. */
extern void deform_tuples(Deformer *deformer, Page page,
						  const OffsetNumber *offsets, int count);

#endif
