/*
 * Running a query for a look, and handing its rows to surveys as they come.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "utils/memutils.h"

#include "compat.h"
#include "sqlgen/text/look_query.h"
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

/*
 * An error of the query's own is dropped: whoever runs the step's SQL may have
 * the right or the setting that the caller lacks, and otherwise gets the error
 * then.
 */
int64
survey_query_over(EphemeralNamedRelation rows, const char *select,
				  List *surveys, bool stops_when_settled)
{
	SurveyReceiver self = {
		look_query_receiver(receive_row),
		surveys,
		stops_when_settled,
		.kept = CurrentMemoryContext,
		.scratch = AllocSetContextCreate(CurrentMemoryContext, "wrangle look",
										 ALLOCSET_DEFAULT_SIZES),
	};
	ErrorData *error = look_query_run(select, rows, &self.receiver);

	MemoryContextDelete(self.scratch);
	return error ? -1 : self.rows;
}

int64
survey_query(const char *select, List *surveys, bool stops_when_settled)
{
	return survey_query_over(NULL, select, surveys, stops_when_settled);
}
