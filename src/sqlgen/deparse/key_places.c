/*
 * Keeps each grouping or sort key on the right result column when a query is
 * written back as SQL by ruleutils, PostgreSQL's own deparser.
 *
 * ruleutils writes a key of GROUP BY, DISTINCT ON or ORDER BY as its
 * expression.  If two results have that expression, as in SELECT random(),
 * random() ORDER BY 2, the parser then picks the first.  Only a number can
 * name the second.  ruleutils would add a cast to a constant, which makes it
 * an expression again, so we give it the parameter $2 and remove the "$"
 * afterwards.
 *
 * A key that is not among the results has no number.  Some releases write it
 * as a bare column name, which may also be the name of a result.  So we make
 * ruleutils qualify every column with its table.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"

#include "sqlgen/deparse/key_places.h"

/*
 * Adds a hidden result that is the parameter $n, where n is the place of the
 * result with this ressortgroupref.  Returns the new one's ressortgroupref.
 */
static Index
add_stand_in(Query *query, Index reference)
{
	TargetEntry *target = get_sortgroupref_tle(reference, query->targetList);
	Param *place = makeNode(Param);
	TargetEntry *stand_in = makeTargetEntry(
		(Expr *) place, list_length(query->targetList) + 1, NULL, true);

	if (target->resjunk)
		return reference;
	place->paramkind = PARAM_EXTERN;
	place->paramid = target->resno;
	place->paramtype = exprType((Node *) target->expr);

	/* No ressortgroupref of the parser's is as large as this resno. */
	stand_in->ressortgroupref = stand_in->resno;
	query->targetList = lappend(query->targetList, stand_in);
	return stand_in->ressortgroupref;
}

static List *
mark_keys(Query *query, List *keys)
{
	ListCell *cell;

	keys = copyObject(keys);
	foreach(cell, keys)
	{
		SortGroupClause *key = lfirst(cell);

		key->tleSortGroupRef = add_stand_in(query, key->tleSortGroupRef);
	}
	return keys;
}

static void
mark_grouping_sets(Query *query, List *sets)
{
	ListCell *cell;
	ListCell *member;

	foreach(cell, sets)
	{
		GroupingSet *set = lfirst(cell);

		if (set->kind != GROUPING_SET_SIMPLE)
			mark_grouping_sets(query, set->content);
		else
			foreach(member, set->content)
				lfirst_int(member) = add_stand_in(query, lfirst_int(member));
	}
}

/*
 * Adds a dummy to the range table, since ruleutils qualifies columns only in a
 * query that has more than one entry there.
 */
static void
add_unread_table(Query *query)
{
	RangeTblEntry *entry = makeNode(RangeTblEntry);

	/* ruleutils recognizes a bare VALUES only if it is the sole entry. */
	if (query->rtable == NIL ||
		linitial_node(RangeTblEntry, query->rtable)->rtekind == RTE_VALUES)
		return;
	entry->rtekind = RTE_RESULT;
	entry->eref = makeAlias("unread", NIL);
	query->rtable = lappend(query->rtable, entry);
}

static Node *
mark(Node *node, void *context)
{
	Query *query;

	if (node == NULL)
		return NULL;
	if (!IsA(node, Query))
		return expression_tree_mutator(node, mark, context);
	query = query_tree_mutator((Query *) node, mark, context, 0);

	/* The keys of a UNION and the like are written as numbers already. */
	if (query->setOperations != NULL)
		return (Node *) query;
	add_unread_table(query);
	query->groupingSets = copyObject(query->groupingSets);
	mark_grouping_sets(query, query->groupingSets);
	query->groupClause = mark_keys(query, query->groupClause);
	query->distinctClause = mark_keys(query, query->distinctClause);
	query->sortClause = mark_keys(query, query->sortClause);
	return (Node *) query;
}

Node *
key_places_mark(Node *tree)
{
	return mark(tree, NULL);
}
