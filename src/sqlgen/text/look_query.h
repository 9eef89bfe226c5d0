/*
 * Running a query while a step writes its SQL, so that it can change nothing.
 */
#ifndef WRANGLE_LOOK_QUERY_H
#define WRANGLE_LOOK_QUERY_H

#include "tcop/dest.h"
#include "utils/queryenvironment.h"

/*
 * Sends the SELECT's rows to the receiver, and returns NULL.  If the query is
 * volatile, or fails for lack of a right or for any other cause of its own,
 * returns that error without raising it.  "rows" is NULL, or a relation that
 * the SELECT can name.
 */
extern ErrorData *look_query_run(const char *select,
								 EphemeralNamedRelation rows,
								 DestReceiver *receiver);

/*
 * Returns a receiver that only calls this for each row, until it says false.
 */
extern DestReceiver look_query_receiver(bool (*receive)(TupleTableSlot *,
														DestReceiver *));

#endif
