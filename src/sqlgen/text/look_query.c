/*
 * Running a query while a step writes its SQL, so that it can change nothing.
 */
#include "postgres.h"

#include "access/xact.h"
#include "executor/spi.h"
#include "optimizer/optimizer.h"
#include "tcop/tcopprot.h"
#include "utils/resowner.h"

#include "compat.h"
#include "sqlgen/text/look_query.h"

/* Views and row security policies are expanded first, since they run too. */
static bool
is_volatile(const char *select, EphemeralNamedRelation rows)
{
	QueryEnvironment *environment = create_queryEnv();

	if (rows != NULL)
		register_ENR(environment, rows);
	return contain_volatile_functions(
		(Node *) pg_analyze_and_rewrite_fixedparams(
			linitial(pg_parse_query(select)), select, NULL, 0, environment));
}

static void
run(const char *select, EphemeralNamedRelation rows, DestReceiver *receiver)
{
	SPIExecuteOptions options = {.read_only = true, .dest = receiver};

	/* A function may call itself stable, and write through another. */
	XactReadOnly = true;
	SPI_connect();
	if (is_volatile(select, rows))
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("cannot look at rows that come from a volatile function"),
			errhint("Store them in a table, and use that as the source."));
	if (rows != NULL)
		SPI_register_relation(rows);
	if (SPI_execute_extended(select, &options) < 0)
		elog(ERROR, "could not look at the source's rows");
	SPI_finish();
}

/* Is it a cancel, a lack of resources or the like, whatever the query was? */
static bool
is_about_the_server(int code)
{
	int category = ERRCODE_TO_CATEGORY(code);

	return category == ERRCODE_OPERATOR_INTERVENTION ||
		   category == ERRCODE_TRANSACTION_ROLLBACK ||
		   category == ERRCODE_INSUFFICIENT_RESOURCES ||
		   category == ERRCODE_SYSTEM_ERROR ||
		   category == ERRCODE_INTERNAL_ERROR ||
		   code == ERRCODE_LOCK_NOT_AVAILABLE;
}

/* The subtransaction is always rolled back. */
ErrorData *
look_query_run(const char *select, EphemeralNamedRelation rows,
			   DestReceiver *receiver)
{
	MemoryContext caller = CurrentMemoryContext;
	ResourceOwner owner = CurrentResourceOwner;
	ErrorData *volatile error = NULL;

	BeginInternalSubTransaction(NULL);
	PG_TRY();
	{
		run(select, rows, receiver);
	}
	PG_CATCH();
	{
		MemoryContextSwitchTo(caller);
		error = CopyErrorData();
		FlushErrorState();
	}
	PG_END_TRY();
	RollbackAndReleaseCurrentSubTransaction();
	MemoryContextSwitchTo(caller);
	CurrentResourceOwner = owner;

	if (error != NULL && is_about_the_server(error->sqlerrcode))
		ReThrowError(error);
	if (error != NULL)
		elog(DEBUG1, "wrangle cannot look at the source's text: %s",
			 error->message);
	return error;
}

static void
start_receiving(DestReceiver *receiver, int operation, TupleDesc columns)
{
}

static void
stop_receiving(DestReceiver *receiver)
{
}

DestReceiver
look_query_receiver(bool (*receive)(TupleTableSlot *, DestReceiver *))
{
	return (DestReceiver){receive, start_receiving, stop_receiving,
						  stop_receiving, DestNone};
}
