/*
 * Running a query while a step writes its SQL, so that it can change nothing.
 */
#include "postgres.h"

#include "access/xact.h"
#include "executor/spi.h"
#include "optimizer/optimizer.h"
#include "tcop/tcopprot.h"

#include "compat.h"
#include "runtime/attempt.h"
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

typedef struct Look
{
	const char *select;
	EphemeralNamedRelation rows;
	DestReceiver *receiver;
} Look;

/* Returns false, so that the subtransaction is rolled back. */
static bool
run(void *context)
{
	const Look *look = context;
	SPIExecuteOptions options = {.read_only = true, .dest = look->receiver};

	/* A function may call itself stable, and write through another. */
	XactReadOnly = true;
	SPI_connect();
	if (is_volatile(look->select, look->rows))
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("cannot look at rows that come from a volatile function"),
			errhint("Store them in a table, and use that as the source."));
	if (look->rows != NULL)
		SPI_register_relation(look->rows);
	if (SPI_execute_extended(look->select, &options) < 0)
		elog(ERROR, "could not look at the source's rows");
	SPI_finish();
	return false;
}

ErrorData *
look_query_run(const char *select, EphemeralNamedRelation rows,
			   DestReceiver *receiver)
{
	ErrorData *error = attempt(run, &(Look){select, rows, receiver});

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
