/*
 * One call of a window function or aggregate, as a node's spec holds it.
 *
 * Each argument reaches the node in one of three ways.  It is a constant, or a
 * column that the child plan has computed for every row, or LATE: the node
 * computes it from other columns, and only for the rows that the kernel reads.
 */
#ifndef WRANGLE_FUNCTION_SPEC_H
#define WRANGLE_FUNCTION_SPEC_H

#include "kernels/kernel.h"

/* The places in a call's list of expressions.  One that it lacks is NULL. */
enum
{
	EXPRESSION_START_OFFSET,
	EXPRESSION_END_OFFSET,
	EXPRESSION_ARGUMENTS /* each late argument, at this plus its position */
};

typedef struct FunctionSpec
{
	Oid function;
	Oid result_type;
	Oid collation;
	List *argument_types;

	/* Each is a Const, the Integer number of a column, or NULL if late. */
	List *arguments;

	/* The call's list of expressions is at this place in custom_exprs. */
	int expressions;

	List *fixed_arguments; /* the positions of those that no row affects */
	bool has_filter;	   /* as its last argument; see takes_filter */
	bool has_subplans;
	bool through_catalog; /* an aggregate is not to use a kernel of its own */

	WindowClause *window; /* read only for its frame, less the offsets */
	int partition_keys;	  /* how many of the node's keys, from the first */
	int peer_keys;
	bool value_only; /* returns a cell's value, without building the cell */
} FunctionSpec;

extern List *function_spec_to_nodes(const FunctionSpec *spec);
extern FunctionSpec *function_spec_from_nodes(List *nodes);

extern const KernelDef *function_spec_kernel(const FunctionSpec *spec);
extern KernelCall *function_spec_describe(const FunctionSpec *spec);

extern Aggref *window_call_as_aggregate(const WindowFunc *function);

#endif
