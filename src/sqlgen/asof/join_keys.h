/*
 * The keys of an as-of join: its ids and its date, each found on both sides
 * and brought to one type.
 */
#ifndef WRANGLE_JOIN_KEYS_H
#define WRANGLE_JOIN_KEYS_H

#include "sqlgen/source/source.h"

typedef struct KeySide
{
	StepColumn *column;
	char *sql; /* of the key's type, over that side's FROM */
} KeySide;

typedef struct JoinKey
{
	KeySide source;
	KeySide other;
	Oid type;
	bool has_own_collation; /* one other than the default */

	/* The key shows the source's column unchanged, so it can stand for it. */
	bool is_source_column;
} JoinKey;

/* A list of JoinKey for an argument such as 'symbol = ticker, venue'. */
extern List *join_keys_read_ids(StepSource *source, StepSource *other,
								const char *id);

/* Its type is a date, a timestamp, a timestamptz or a number. */
extern JoinKey *join_keys_read_date(StepSource *source, StepSource *other,
									const char *date, List *ids);

#endif
