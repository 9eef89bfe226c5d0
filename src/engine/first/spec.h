/*
 * What a WrangleFirstRows node does: the planner's decisions, as the executor
 * reads them.  See "First rows" in ../README.
 */
#ifndef WRANGLE_FIRST_SPEC_H
#define WRANGLE_FIRST_SPEC_H

#include "nodes/extensible.h"

#include "engine/spec.h"

/*
 * Which rows are among a group's first k: those for which this is at most k.
 */
typedef enum Ranking
{
	RANKING_ROW_NUMBER,
	RANKING_RANK,
	RANKING_DENSE_RANK
} Ranking;

/*
 * The plan's custom_exprs has the limit: an integer, or an array of them whose
 * largest counts.
 */
typedef struct FirstRowsSpec
{
	/* The child's attribute number for each entry of the scan list */
	List *columns;

	/*
	 * KeySpecs for the first columns: the group's keys, and then the order's.
	 */
	List *keys;
	int group_keys;

	Ranking ranking;
	bool limit_is_excluded; /* the filter says < and not <= */
	bool compares_values;	/* the first key's code orders too little */
	bool fetches_late;		/* the other columns are read for survivors only */
} FirstRowsSpec;

/*
 * Do the values of such a key get codes that tell them apart?  See cutoffs.c.
 */
static inline bool
key_has_codes(Oid base_type, KeyEncoding encoding)
{
	return encoding == KEY_ORDINAL ||
		   (encoding != KEY_DICTIONARY && base_type == NUMERICOID);
}

extern const CustomScanMethods engine_first_rows_methods;

static inline List *
first_rows_spec_to_nodes(const FirstRowsSpec *spec)
{
	return list_make3(spec->columns, spec_keys_to_nodes(spec->keys),
					  list_make5_int(spec->group_keys, spec->ranking,
									 spec->limit_is_excluded,
									 spec->compares_values,
									 spec->fetches_late));
}

static inline FirstRowsSpec
first_rows_spec_from_nodes(List *nodes)
{
	List *numbers = lthird(nodes);

	return (FirstRowsSpec){.columns = linitial(nodes),
						   .keys = spec_keys_from_nodes(lsecond(nodes)),
						   .group_keys = linitial_int(numbers),
						   .ranking = lsecond_int(numbers),
						   .limit_is_excluded = lthird_int(numbers),
						   .compares_values = lfourth_int(numbers),
						   .fetches_late = llast_int(numbers)};
}

#endif
