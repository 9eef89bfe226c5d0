/*
 * What a node that groups rows does: the planner's decisions, as the executor
 * reads them.  See "Grouping" in ../README.
 */
#ifndef WRANGLE_GROUP_SPEC_H
#define WRANGLE_GROUP_SPEC_H

#include "nodes/extensible.h"

typedef struct GroupSpec
{
	/* The child's attribute number for each column.  The keys come first. */
	List *columns;
	List *equality_operators; /* of each key */
	List *collations;

	/* Aggrefs whose arguments and FILTER are Vars that number the columns */
	List *calls;

	/* So many columns, from the first, have one value for a whole group. */
	int group_columns;

	/* The rows are WranglePregroup's, whose last column holds states. */
	bool has_states;

	/*
	 * WrangleTotals: for each scan attribute, a column or, counting on, a
	 * call.
	 */
	List *outputs;
	int buckets; /* for its rows, should the groups be too many */
} GroupSpec;

extern const CustomScanMethods engine_aggregate_methods;
extern const CustomScanMethods engine_pregroup_methods;
extern const CustomScanMethods engine_totals_methods;

static inline List *
group_spec_to_nodes(const GroupSpec *spec)
{
	return lappend(
		list_make5(spec->columns, spec->equality_operators, spec->collations,
				   spec->calls, spec->outputs),
		list_make3_int(spec->group_columns, spec->has_states, spec->buckets));
}

static inline GroupSpec
group_spec_from_nodes(List *nodes)
{
	return (GroupSpec){.columns = linitial(nodes),
					   .equality_operators = lsecond(nodes),
					   .collations = lthird(nodes),
					   .calls = lfourth(nodes),
					   .outputs = list_nth(nodes, 4),
					   .group_columns = linitial_int(llast(nodes)),
					   .has_states = lsecond_int(llast(nodes)),
					   .buckets = lthird_int(llast(nodes))};
}

#endif
