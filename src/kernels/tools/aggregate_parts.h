/*
 * Prepares calls of the functions that an aggregate is made of: its PARTS.
 *
 * Windows call them by the rules of core's WindowAgg (catalog/reducer.h), and
 * the engine's grouping by those of core's Agg.  The caller checks privileges.
 */
#ifndef WRANGLE_AGGREGATE_PARTS_H
#define WRANGLE_AGGREGATE_PARTS_H

#include "access/htup.h"
#include "nodes/primnodes.h"
#include "catalog/pg_aggregate.h"

#include "values/value_type.h"

/* One use of an aggregate, with its polymorphic types resolved */
typedef struct AggregateUse
{
	Oid argument_types[FUNC_MAX_ARGS];
	int narguments;
	bool is_variadic;
	Oid state_type;
	Oid result_type;
	Oid collation;
	Node *context; /* what AggCheckCallContext() reads */
} AggregateUse;

/* Each returns NULL if the function is InvalidOid. */
extern FunctionCallInfo aggregate_transition_call(AggregateUse *use,
												  Oid function);
extern FunctionCallInfo aggregate_combine_call(AggregateUse *use,
											   Oid function);
extern FunctionCallInfo aggregate_serialize_call(AggregateUse *use,
												 Oid function);
extern FunctionCallInfo aggregate_deserialize_call(AggregateUse *use,
												   Oid function);
extern FunctionCallInfo aggregate_final_call(AggregateUse *use, Oid function,
											 bool takes_arguments);

/* The aggregate's row of pg_aggregate, which the caller must release. */
extern HeapTuple aggregate_catalog_row(Oid aggregate);

/* A copy of that row's fixed columns */
extern FormData_pg_aggregate aggregate_definition(Oid aggregate);

/* An initial value from that row, as text or NULL, and then as a state. */
extern char *aggregate_initial_text(HeapTuple row, AttrNumber column);
extern NullableDatum aggregate_initial_state(char *text, Oid state_type);

/* The role that must have the right to run the parts. */
extern Oid aggregate_owner(Oid aggregate);

/* Is the part the C function of this name?  It may be InvalidOid. */
extern bool aggregate_part_is(Oid function, const char *symbol);

#endif
