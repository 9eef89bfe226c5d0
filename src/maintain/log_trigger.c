/*
 * The trigger log_change(watch, column...), which runs in the transactions of
 * a source's writers.  It raises no error of its own: where it cannot log a
 * key, as after a column was renamed, it logs a marker.
 *
 * It is a constraint trigger FROM the maintained table, and logs for that one
 * alone.  Creating such a trigger takes the TRIGGER right on both.
 */
#include "postgres.h"

#include "catalog/partition.h"
#include "commands/trigger.h"
#include "executor/spi.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/rel.h"

#include "compat.h"
#include "maintain/change_log.h"

typedef struct LoggedColumns
{
	int watch;
	int64 most_keys;
	bool are_found;
	int count;
	AttrNumber numbers[FLEXIBLE_ARRAY_MEMBER];
} LoggedColumns;

/*
 * Each partition has a trigger of its own, and may number its columns
 * otherwise.
 */
static const LoggedColumns *
logged_columns(FmgrInfo *function, const TriggerData *event)
{
	const Trigger *trigger = event->tg_trigger;
	Oid source = RelationGetRelid(event->tg_relation);
	LoggedColumns *columns = function->fn_extra;

	if (columns != NULL)
		return columns;
	columns = MemoryContextAllocZero(
		function->fn_mcxt,
		sizeof(LoggedColumns) + trigger->tgnargs * sizeof(AttrNumber));
	columns->are_found = trigger->tgnargs > 1;
	for (int i = 1; i < trigger->tgnargs; i++)
	{
		int number = SPI_fnumber(RelationGetDescr(event->tg_relation),
								 trigger->tgargs[i]);

		columns->are_found &= number > 0;
		columns->numbers[columns->count++] = number;
	}
	if (columns->are_found)
		columns->watch = pg_strtoint32(trigger->tgargs[0]);
	columns->most_keys =
		change_log_most_keys(event->tg_relation->rd_rel->relispartition
								 ? llast_oid(get_partition_ancestors(source))
								 : source);
	return function->fn_extra = columns;
}

static StringInfoData
key_of(TupleTableSlot *row, const LoggedColumns *columns)
{
	StringInfoData key;

	initStringInfo(&key);
	for (int i = 0; i < columns->count; i++)
	{
		bool isnull;
		Datum value = slot_getattr(row, columns->numbers[i], &isnull);

		log_key_append(
			&key,
			TupleDescAttr(row->tts_tupleDescriptor, columns->numbers[i] - 1),
			value, isnull);
	}
	return key;
}

PG_FUNCTION_INFO_V1(wrangle_log_change);
Datum
wrangle_log_change(PG_FUNCTION_ARGS)
{
	TriggerData *event = (TriggerData *) fcinfo->context;
	const LoggedColumns *columns;
	StringInfoData key;
	Oid table;

	if (!CALLED_AS_TRIGGER(fcinfo) ||
		!OidIsValid(event->tg_trigger->tgconstrrelid))
		ereport(
			ERROR, errcode(ERRCODE_E_R_I_E_TRIGGER_PROTOCOL_VIOLATED),
			errmsg(
				"log_change is only for the triggers that wrangle.maintain creates"));

	/* Core does not check between the triggers of a statement's rows. */
	CHECK_FOR_INTERRUPTS();
	table = event->tg_trigger->tgconstrrelid;
	if (change_log_has_marker(table))
		return PointerGetDatum(NULL);

	columns = logged_columns(fcinfo->flinfo, event);
	if (!columns->are_found ||
		change_log_added_keys(table) > columns->most_keys)
	{
		change_log_add_marker(table);
		return PointerGetDatum(NULL);
	}
	key = key_of(event->tg_trigslot, columns);
	change_log_add(table, columns->watch, &key);
	if (TRIGGER_FIRED_BY_UPDATE(event->tg_event))
	{
		StringInfoData new_key = key_of(event->tg_newslot, columns);

		if (new_key.len != key.len ||
			memcmp(new_key.data, key.data, key.len) != 0)
			change_log_add(table, columns->watch, &new_key);
	}
	return PointerGetDatum(NULL);
}
