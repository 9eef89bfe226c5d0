/*
 * Computes a late argument (see ../function_spec.h) for the rows that a kernel
 * reads, and for no others, since it might raise an error on those.
 */
#ifndef WRANGLE_LATE_ARGUMENT_H
#define WRANGLE_LATE_ARGUMENT_H

#include "nodes/execnodes.h"

#include "engine/exec/backlog.h"

typedef struct LateArgument LateArgument;

/* The values that were computed for one cursor */
typedef struct LateValues LateValues;

/* For when the node begins.  The expression is from its custom_exprs. */
extern LateArgument *late_argument_create(Expr *expression,
										  CustomScanState *node,
										  const EngineSpec *spec);

/* False if it reads no column, and so has one value for all rows. */
extern bool late_argument_varies(const LateArgument *argument);

/* That one value, copied to the current memory context. */
extern NullableDatum late_argument_constant(LateArgument *argument);

extern LateValues *late_values_create(LateArgument *argument);

/* To be called when the chunk that the values are for is unpinned. */
extern void late_values_forget(LateValues *values);

/* As RowStore.load(), for a row of the chunk. */
extern void late_values_load(LateValues *values, const Chunk *chunk,
							 RowCursor *cursor, int64 row, int64 until);

#endif
