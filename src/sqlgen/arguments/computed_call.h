/*
 * A call of an aggregate or a window function in the argument "compute": which
 * function its name means, and its SQL.
 */
#ifndef WRANGLE_COMPUTED_CALL_H
#define WRANGLE_COMPUTED_CALL_H

#include "sqlgen/source/source.h"
#include "sqlgen/user_sql.h"

/* What a function sees of its rows. */
typedef enum CallKind
{
	CALL_SCALAR,	/* one row; such a call is just part of an expression */
	CALL_AGGREGATE, /* all of them or a frame, in any order */
	CALL_LIST,		/* the same, but their order shows, as in array_agg */
	CALL_POSITION,	/* the same, and it needs an order, as first_value does */
	CALL_RANK,		/* groups of tied rows */
	CALL_SEQUENCE	/* one row after another */
} CallKind;

typedef struct ComputedCall
{
	char *function; /* as the user named it, without a schema */
	CallKind kind;
	bool is_ours;  /* it lies in schema wrangle */
	FuncCall *raw; /* which now has the function's real name */
} ComputedCall;

/* The ComputedCalls in a raw expression.  One within another is refused. */
extern List *computed_calls_find(Node *raw);

/* Analyzes the call as that of a window function, whatever OVER it has. */
extern WindowFunc *computed_call_analyze(StepSource *source, UserSql *sql,
										 const ComputedCall *call);

/* SQL that lacks only an OVER clause. */
extern char *computed_call_window_sql(StepSource *source, UserSql *sql,
									  const ComputedCall *call);

/* SQL for an aggregate under GROUP BY. */
extern char *computed_call_aggregate_sql(StepSource *source, UserSql *sql,
										 const ComputedCall *call);

#endif
