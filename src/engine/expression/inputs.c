/*
 * Finds the columns that expressions read.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"

#include "engine/expression/inputs.h"

static Node *
renumber(Node *node, List **inputs)
{
	Var *var = (Var *) node;
	int place = 0;

	if (node == NULL || !IsA(node, Var))
		return expression_tree_mutator(node, renumber, inputs);
	while (place < list_length(*inputs) &&
		   list_nth_node(Var, *inputs, place)->varattno != var->varattno)
		place++;
	if (place == list_length(*inputs))
		*inputs = lappend(*inputs, var);
	return (Node *) makeVar(OUTER_VAR, (AttrNumber) (place + 1), var->vartype,
							var->vartypmod, var->varcollid, 0);
}

List *
inputs_renumber(List *expressions, List **inputs)
{
	return (List *) renumber((Node *) expressions, inputs);
}

List *
inputs_attributes(List *inputs)
{
	List *attributes = NIL;
	ListCell *cell;

	foreach(cell, inputs)
		attributes = lappend_int(attributes, lfirst_node(Var, cell)->varattno);
	return attributes;
}
