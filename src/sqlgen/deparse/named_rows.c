/*
 * Keeping the field names of row values when a query is written back as SQL.
 *
 * to_jsonb and the like show a row's field names, which ruleutils can lose.
 * It writes the row of "USING (x) AS k" as ROW(x), whose field is f1, and it
 * renames the second of two columns that share a name.  Such a row becomes
 *
 *	(SELECT named_row FROM (SELECT x AS x) AS named_row)
 *
 * ruleutils also writes a comparison of two records as ROW(a) = ROW(b).  The
 * parser reads that as a comparison of each field, which treats NULLs
 * differently.  Wrapping the first ROW in COALESCE prevents it.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_target.h"
#include "parser/parsetree.h"
#include "rewrite/rewriteManip.h"

#include "sqlgen/deparse/named_rows.h"

/* f1, f2 and so on, as ROW() has them. */
static List *
default_names(int count)
{
	List *names = NIL;

	for (int i = 1; i <= count; i++)
		names = lappend(names, makeString(psprintf("f%d", i)));
	return names;
}

static Query *
make_select(List *values, List *names)
{
	Query *query = makeNode(Query);
	ListCell *value;
	ListCell *name;

	query->commandType = CMD_SELECT;
	query->jointree = makeFromExpr(NIL, NULL);
	forboth(value, values, name, names)
		query->targetList = lappend(
			query->targetList,
			makeTargetEntry(lfirst(value), list_length(query->targetList) + 1,
							strVal(lfirst(name)), false));
	return query;
}

/*
 * Builds the subquery that the head of this file shows.  It gives NULL where
 * the condition, if there is one, is not true.
 */
static Node *
make_named_row(List *values, List *names, Node *condition)
{
	RangeTblEntry *entry = makeNode(RangeTblEntry);
	RangeTblRef *item = makeNode(RangeTblRef);
	SubLink *link = makeNode(SubLink);
	Query *query =
		make_select(list_make1(makeVar(1, 0, RECORDOID, -1, InvalidOid, 0)),
					list_make1(makeString("named_row")));

	values = copyObject(values);
	condition = copyObject(condition);
	IncrementVarSublevelsUp((Node *) values, 2, 0);
	IncrementVarSublevelsUp(condition, 1, 0);

	/*
	 * ruleutils looks for repeated names in eref, so that gets distinct ones.
	 */
	entry->rtekind = RTE_SUBQUERY;
	entry->subquery = make_select(values, names);
	entry->alias = makeAlias("named_row", NIL);
	entry->eref = makeAlias("named_row", default_names(list_length(names)));
	entry->inFromCl = true;
	item->rtindex = 1;
	query->rtable = list_make1(entry);
	query->jointree = makeFromExpr(list_make1(item), condition);
	link->subLinkType = EXPR_SUBLINK;
	link->subselect = (Node *) query;
	return (Node *) link;
}

/* A dropped column's empty name does not count. */
static bool
repeats_a_name(List *names)
{
	return !list_member(names, makeString("")) &&
		   list_length(list_union(NIL, names)) < list_length(names);
}

/*
 * Rewrites a reference to a FROM item's whole row, if two of its columns share
 * a name.  Where an outer join finds no match, the result must stay NULL and
 * not become a row of NULLs.
 */
static Node *
name_whole_row(Var *row, Query *owner)
{
	List *names = rt_fetch(row->varno, owner->rtable)->eref->colnames;
	ParseState scope = {.p_rtable = owner->rtable};
	List *values = NIL;
	TupleDesc fields;
	NullTest *exists;

	if (!repeats_a_name(names))
		return (Node *) row;
	fields = expandRecordVariable(&scope, row, -(int) row->varlevelsup);
	for (int i = 0; i < fields->natts; i++)
	{
		Form_pg_attribute field = TupleDescAttr(fields, i);

		values = lappend(values, makeVar(row->varno, i + 1, field->atttypid,
										 field->atttypmod, field->attcollation,
										 row->varlevelsup));
	}
	exists = makeNode(NullTest);
	exists->arg = (Expr *) row;
	exists->nulltesttype = IS_NOT_NULL;
	return make_named_row(values, names, (Node *) exists);
}

static bool
is_row_with_names(Node *node)
{
	RowExpr *row = (RowExpr *) node;

	return IsA(node, RowExpr) && row->row_typeid == RECORDOID &&
		   !equal(row->colnames, default_names(list_length(row->args)));
}

static void
keep_record_comparison(OpExpr *operation)
{
	CoalesceExpr *record;

	if (!IsA(linitial(operation->args), RowExpr))
		return;
	record = makeNode(CoalesceExpr);
	record->coalescetype = exprType(linitial(operation->args));
	record->args = list_make1(linitial(operation->args));
	linitial(operation->args) = record;
}

/* "levels" holds the Querys around the node, the innermost first. */
static Node *
keep_names(Node *node, List *levels)
{
	Var *var = (Var *) node;
	FieldSelect *field = (FieldSelect *) node;

	if (node == NULL)
		return NULL;
	if (IsA(node, Query))
		return (Node *) query_tree_mutator((Query *) node, keep_names,
										   lcons(node, list_copy(levels)), 0);
	if (IsA(node, Var) && var->varattno == 0 && var->vartype == RECORDOID &&
		var->varlevelsup < list_length(levels))
		return name_whole_row(copyObject(var),
							  list_nth(levels, var->varlevelsup));

	/*
	 * The parser could not select a field from our subquery, so select it now.
	 */
	if (IsA(node, FieldSelect) && is_row_with_names((Node *) field->arg))
		return keep_names(
			list_nth(((RowExpr *) field->arg)->args, field->fieldnum - 1),
			levels);

	node = expression_tree_mutator(node, keep_names, levels);
	if (IsA(node, OpExpr))
		keep_record_comparison((OpExpr *) node);
	if (is_row_with_names(node))
		return make_named_row(((RowExpr *) node)->args,
							  ((RowExpr *) node)->colnames, NULL);
	return node;
}

Node *
named_rows_keep(Node *tree)
{
	return keep_names(tree, NIL);
}
