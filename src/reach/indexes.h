/*
 * Finding the index through which an id's rows can be read by their dates.
 */
#ifndef WRANGLE_REACH_INDEXES_H
#define WRANGLE_REACH_INDEXES_H

#include "reach/chain.h"

/*
 * Has the table a btree index on the columns "ids", in any order, and then on
 * "date"?  If so, *order lists the ids' positions as the index has them.
 */
extern bool index_on_ids_and_date(Oid table, List *ids, AttrNumber date,
								  List **order);

/* The same for a chain's table, with all the children that it reads. */
extern bool index_of_chain(const Chain *chain, List **order);

/* Would an index on its ids and date be of use, if there were one? */
extern bool index_could_serve(const Chain *chain);

#endif
