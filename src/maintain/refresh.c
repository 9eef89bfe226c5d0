/*
 * refresh(name), and the state of a table that wrangle.maintained shows.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/xact.h"
#include "access/xlog.h"
#include "catalog/namespace.h"
#include "commands/tablecmds.h"
#include "funcapi.h"
#include "miscadmin.h"
#include "storage/lmgr.h"
#include "tcop/utility.h"
#include "utils/acl.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/snapmgr.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "maintain/change_log.h"
#include "maintain/changes.h"
#include "maintain/refresh.h"
#include "runtime/attempt.h"
#include "runtime/step_call.h"
#include "sqlgen/source/source.h"

typedef struct Refresh
{
	Definition *definition;
	bool is_new;
	Upkeep *upkeep;
	Fingerprint fingerprint;
	int64 rows;
} Refresh;

/* A position would otherwise be taken for one in the client's statement. */
static void
explain_refresh(void *arg)
{
	const Definition *definition = arg;
	int code = geterrcode();

	errposition(0);
	if (code == ERRCODE_UNDEFINED_TABLE || code == ERRCODE_UNDEFINED_COLUMN ||
		code == ERRCODE_UNDEFINED_FUNCTION)
		errhint(
			"A source was dropped or altered. Undo that, or drop the maintained table and call wrangle.maintain again.");
	errcontext("query of maintained table \"%s\"",
			   get_rel_name(definition->table));
}

static void
inspect(void *context)
{
	Refresh *refresh = context;
	ErrorContextCallback explanation = {error_context_stack, explain_refresh,
										refresh->definition};

	error_context_stack = &explanation;
	refresh->upkeep = upkeep_analyze(refresh->definition);
	error_context_stack = explanation.previous;
	upkeep_check_table(refresh->upkeep);
	refresh->fingerprint =
		watch_fingerprint(refresh->definition->table, refresh->upkeep->query,
						  refresh->upkeep->watches);
}

static void
bring_up_to_date(void *context)
{
	Refresh *refresh = context;
	Oid table = refresh->definition->table;
	Oid disabled;
	Snapshot snapshot;
	bool differs;

	inspect(refresh);
	disabled = refresh->fingerprint.disabled;
	if (OidIsValid(disabled))
		ereport(
			WARNING,
			errmsg(
				"recomputing all of \"%s\", since its trigger on \"%s\" does not always fire",
				get_rel_name(table), get_rel_name(disabled)),
			errhint("Turn it on with ALTER TABLE ... ENABLE ALWAYS TRIGGER."));
	watch_truncations();
	CommandCounterIncrement();
	snapshot = RegisterSnapshot(refresh->is_new ? GetLatestSnapshot()
												: GetTransactionSnapshot());
	differs = last_refresh_read(table, snapshot).fingerprint !=
			  refresh->fingerprint.hash;
	last_refresh_write(
		table, snapshot,
		watch_fingerprint_to_record(&refresh->fingerprint, snapshot, differs));
	refresh->rows =
		changes_apply(workspace_create(refresh->upkeep, snapshot), differs);
	UnregisterSnapshot(snapshot);
}

int64
refresh_table(Oid table, bool is_new)
{
	Refresh refresh = {definition_load(table), is_new};

	definition_run_as_owner(refresh.definition, bring_up_to_date, &refresh);
	CommandCounterIncrement();
	return refresh.rows;
}

/*
 * The hint about a bad row often says to change a step's call.  The table's
 * query is fixed, so this raises the current error again with how to do that.
 */
static _Noreturn void
rethrow_with_remedy(const char *table)
{
	ErrorData *error = CopyErrorData();

	FlushErrorState();
	if (ERRCODE_TO_CATEGORY(error->sqlerrcode) == ERRCODE_DATA_EXCEPTION &&
		error->hint != NULL)
		error->hint = psprintf(
			"%s\nTo change the query of \"%s\", drop that table and call wrangle.maintain again.",
			error->hint, table);
	ReThrowError(error);
}

PG_FUNCTION_INFO_V1(wrangle_refresh);
Datum
wrangle_refresh(PG_FUNCTION_ARGS)
{
	MemoryContext caller = CurrentMemoryContext;
	Oid table;
	char *name;
	int64 rows;

	PreventCommandIfReadOnly("wrangle.refresh()");

	/* This lock lets readers in, and keeps other refreshes out. */
	table = RangeVarGetRelidExtended(
		source_relation_name(step_required_text(fcinfo, 0, "name")),
		ExclusiveLock, 0, RangeVarCallbackOwnsRelation, NULL);
	name = get_rel_name(table);
	PG_TRY();
	{
		rows = refresh_table(table, false);
	}
	PG_CATCH();
	{
		MemoryContextSwitchTo(caller);
		rethrow_with_remedy(name);
	}
	PG_END_TRY();
	PG_RETURN_INT64(rows);
}

static bool
inspect_as_owner(void *context)
{
	Refresh *refresh = context;

	definition_run_as_owner(refresh->definition, inspect, refresh);
	return false;
}

/* The message with which a refresh would fail before it began, or NULL. */
static char *
find_problem(Refresh *refresh)
{
	ErrorData *error = attempt(inspect_as_owner, refresh);

	if (error == NULL)
		return NULL;
	return error->detail ? psprintf("%s: %s", error->message, error->detail)
						 : error->message;
}

/* The columns of maintained_state(table). */
enum
{
	STATE_PENDING,
	STATE_LAST_REFRESH,
	STATE_PROBLEM,
	STATE_ID,
	STATE_DATE,
	STATE_QUERY,
	STATE_COLUMNS
};

PG_FUNCTION_INFO_V1(wrangle_maintained_state);
Datum
wrangle_maintained_state(PG_FUNCTION_ARGS)
{
	Oid table = PG_GETARG_OID(0);
	AclResult right = pg_class_aclcheck(table, GetUserId(), ACL_SELECT);
	Datum values[STATE_COLUMNS] = {0};
	bool nulls[STATE_COLUMNS] = {
		[STATE_PENDING] = true, [STATE_LAST_REFRESH] = true};
	Refresh refresh = {0};
	TupleDesc columns;
	char *problem;

	if (right != ACLCHECK_OK)
		aclcheck_error(right, OBJECT_TABLE, get_rel_name(table));
	refresh.definition = definition_load(table);
	problem = find_problem(&refresh);
	values[STATE_PROBLEM] = CStringGetTextDatum(problem ? problem : "");
	nulls[STATE_PROBLEM] = problem == NULL;
	values[STATE_ID] = CStringGetTextDatum(refresh.definition->id);
	nulls[STATE_ID] = refresh.definition->id[0] == '\0';
	values[STATE_DATE] = CStringGetTextDatum(refresh.definition->date);
	nulls[STATE_DATE] = refresh.definition->date[0] == '\0';
	values[STATE_QUERY] = CStringGetTextDatum(refresh.definition->given_query);

	/* A standby cannot read unlogged tables. */
	if (!RecoveryInProgress())
	{
		LastRefresh last = last_refresh_read(table, GetActiveSnapshot());
		int64 pending = change_log_count(table, GetActiveSnapshot());

		if (problem != NULL || last.fingerprint != refresh.fingerprint.hash)
			pending = Max(pending, 1);
		values[STATE_PENDING] = Int64GetDatum(pending);
		nulls[STATE_PENDING] = false;
		values[STATE_LAST_REFRESH] = TimestampTzGetDatum(last.time);
		nulls[STATE_LAST_REFRESH] = last.time == 0;
	}
	get_call_result_type(fcinfo, NULL, &columns);
	return HeapTupleGetDatum(
		heap_form_tuple(BlessTupleDesc(columns), values, nulls));
}
