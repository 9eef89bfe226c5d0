/*
 * Finds one order of the rows that serves several windows, or an ORDER BY as
 * well.  key_order.h explains the representation.
 */
#include "postgres.h"

#include "optimizer/paths.h"

#include "engine/plan/key_order.h"

typedef struct OrderKey
{
	SortGroupClause *clause;
	bool has_direction;
} OrderKey;

static int
count_pathkeys(PlannerInfo *root, List *clauses)
{
	return list_length(
		make_pathkeys_for_sortclauses(root, clauses, root->processed_tlist));
}

/*
 * Returns the clauses that still tell rows apart after the earlier ones: those
 * that repeat no key, and that WHERE does not hold constant.  Grouping sets
 * can turn such a constant into NULL, so under them every key counts.
 */
List *
without_redundant_keys(PlannerInfo *root, List *earlier, List *clauses)
{
	List *seen = list_concat_copy(earlier, clauses), *kept = NIL;
	int count;
	ListCell *cell;

	if (clauses == NIL || root->parse->groupingSets != NIL ||
		count_pathkeys(root, seen) == list_length(seen))
		return clauses;
	seen = list_copy(earlier);
	count = count_pathkeys(root, seen);
	foreach(cell, clauses)
	{
		seen = lappend(seen, lfirst(cell));
		if (count_pathkeys(root, seen) > count + list_length(kept))
			kept = lappend(kept, lfirst(cell));
	}
	return kept;
}

static OrderKey *
make_key(SortGroupClause *clause, bool has_direction)
{
	OrderKey *key = palloc(sizeof(OrderKey));

	*key = (OrderKey){clause, has_direction};
	return key;
}

KeyOrder *
key_order_create(List *partition_clauses, List *order_clauses)
{
	List *block = NIL;
	KeyOrder *order;
	ListCell *cell;

	foreach(cell, partition_clauses)
		block = lappend(block, make_key(lfirst(cell), false));
	order = block ? list_make1(block) : NIL;
	foreach(cell, order_clauses)
		order = lappend(order, list_make1(make_key(lfirst(cell), true)));
	return order;
}

static bool
keys_agree(const OrderKey *a, const OrderKey *b)
{
	if (a->clause->tleSortGroupRef != b->clause->tleSortGroupRef ||
		a->clause->eqop != b->clause->eqop)
		return false;
	return !a->has_direction || !b->has_direction ||
		   (a->clause->sortop == b->clause->sortop &&
			a->clause->nulls_first == b->clause->nulls_first);
}

/*
 * Takes the keys of "part" out of the first block of "order", and returns them
 * as a block.  NIL if one of them is not there.
 */
static List *
take_block(KeyOrder **order, List *part)
{
	List *rest = list_copy(linitial(*order)), *taken = NIL;
	ListCell *cell;

	foreach(cell, part)
	{
		OrderKey *key = lfirst(cell);
		int i = 0;

		while (i < list_length(rest) && !keys_agree(key, list_nth(rest, i)))
			i++;
		if (i == list_length(rest))
			return NIL;
		taken = lappend(taken, key->has_direction ? key : list_nth(rest, i));
		rest = list_delete_nth_cell(rest, i);
	}
	*order = list_copy_tail(*order, 1);
	if (rest != NIL)
		*order = lcons(rest, *order);
	return taken;
}

/* Narrows "order" to serve the other too.  If it cannot, it stays as it is. */
bool
key_order_merge(KeyOrder **order, KeyOrder *other)
{
	KeyOrder *own = *order, *merged = NIL;

	while (own != NIL && other != NIL)
	{
		bool own_is_finer =
			list_length(linitial(own)) <= list_length(linitial(other));
		KeyOrder **finer = own_is_finer ? &own : &other;
		List *block =
			take_block(own_is_finer ? &other : &own, linitial(*finer));

		if (block == NIL)
			return false;
		merged = lappend(merged, block);
		*finer = list_copy_tail(*finer, 1);
	}
	*order = list_concat(merged, own ? own : other);
	return true;
}

/* One sequence of SortGroupClauses that the order allows. */
List *
key_order_clauses(KeyOrder *order)
{
	List *clauses = NIL;
	ListCell *block, *cell;

	foreach(block, order)
		foreach(cell, (List *) lfirst(block))
			clauses = lappend(clauses, ((OrderKey *) lfirst(cell))->clause);
	return clauses;
}
