/*
 * Running a query for a look, and handing its rows to surveys as they come.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "access/xact.h"
#include "executor/spi.h"
#include "optimizer/optimizer.h"
#include "tcop/tcopprot.h"
#include "utils/memutils.h"
#include "utils/resowner.h"

#include "compat.h"
#include "sqlgen/text/survey_query.h"
#include "values/text/text_survey.h"

/* No number or date is longer, so a longer value need not be fetched. */
#define MAX_SURVEYED_BYTES 1000

#define ROWS_BETWEEN_CHECKS 1024

typedef struct SurveyReceiver
{
	DestReceiver receiver;
	List *surveys;
	bool stops_when_settled;
	int64 rows;
	MemoryContext kept;	   /* the caller's, for the surveys' examples */
	MemoryContext scratch; /* emptied every so many rows */
} SurveyReceiver;

static bool
are_settled(List *surveys)
{
	ListCell *cell;

	foreach(cell, surveys)
		if (!text_survey_is_settled(lfirst(cell)))
			return false;
	return true;
}

static bool
receive_row(TupleTableSlot *slot, DestReceiver *receiver)
{
	SurveyReceiver *self = (SurveyReceiver *) receiver;
	MemoryContext executor = CurrentMemoryContext;
	bool wants_more = true;
	ListCell *cell;

	slot_getallattrs(slot);
	foreach(cell, self->surveys)
	{
		Datum value = slot->tts_values[foreach_current_index(cell)];
		TextField field = {0};

		if (!slot->tts_isnull[foreach_current_index(cell)])
		{
			if (toast_raw_datum_size(value) > MAX_SURVEYED_BYTES)
			{
				text_survey_add_misfit(lfirst(cell));
				continue;
			}
			MemoryContextSwitchTo(self->scratch);
			field = text_field_of_datum(value);
		}
		MemoryContextSwitchTo(self->kept);
		text_survey_add(lfirst(cell), field);
	}
	if (++self->rows % ROWS_BETWEEN_CHECKS == 0)
	{
		MemoryContextSwitchTo(self->scratch);
		wants_more = !self->stops_when_settled || !are_settled(self->surveys);
		MemoryContextReset(self->scratch);
	}
	MemoryContextSwitchTo(executor);
	return wants_more;
}

static void
start_receiving(DestReceiver *receiver, int operation, TupleDesc columns)
{
}

static void
stop_receiving(DestReceiver *receiver)
{
}

/* Views and row security policies are expanded first, since they run too. */
static bool
is_volatile(const char *select)
{
	return contain_volatile_functions(
		(Node *) pg_analyze_and_rewrite_fixedparams(
			linitial(pg_parse_query(select)), select, NULL, 0, NULL));
}

static bool
run(const char *select, SurveyReceiver *self)
{
	SPIExecuteOptions options = {.read_only = true, .dest = &self->receiver};

	/* A function may call itself stable, and write through another. */
	XactReadOnly = true;
	if (is_volatile(select))
		return false;
	SPI_connect();
	if (SPI_execute_extended(select, &options) < 0)
		elog(ERROR, "could not look at the source's text");
	SPI_finish();
	return true;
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

/*
 * The subtransaction is always rolled back.  An error of the query's own is
 * dropped: whoever runs the step's SQL may have the right or the setting that
 * the caller lacks, and otherwise gets the error then.
 */
int64
survey_query(const char *select, List *surveys, bool stops_when_settled)
{
	MemoryContext caller = CurrentMemoryContext;
	ResourceOwner owner = CurrentResourceOwner;
	SurveyReceiver self = {
		{receive_row, start_receiving, stop_receiving, stop_receiving,
		 DestNone},
		surveys,
		stops_when_settled,
		.kept = caller,
		.scratch = AllocSetContextCreate(caller, "wrangle look",
										 ALLOCSET_DEFAULT_SIZES),
	};
	ErrorData *volatile error = NULL;
	volatile int64 rows = -1;

	BeginInternalSubTransaction(NULL);
	PG_TRY();
	{
		if (run(select, &self))
			rows = self.rows;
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
	MemoryContextDelete(self.scratch);

	if (error != NULL && is_about_the_server(error->sqlerrcode))
		ReThrowError(error);
	if (error != NULL)
		elog(DEBUG1, "wrangle cannot look at the source's text: %s",
			 error->message);
	return rows;
}
