/*
 * Keeping a maintained table's definition in the arguments of a trigger on it.
 * The trigger also notices when someone edits the table by hand.
 */
#include "postgres.h"

#include "access/relation.h"
#include "catalog/pg_trigger.h"
#include "commands/trigger.h"
#include "miscadmin.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"

#include "compat.h"
#include "maintain/change_log.h"
#include "maintain/definition.h"
#include "maintain/triggers.h"
#include "sqlgen/write/sql_text.h"

/* The trigger's arguments.  A dump holds them, so add only at the end. */
enum
{
	ARGUMENT_GIVEN_QUERY,
	ARGUMENT_QUERY,
	ARGUMENT_ID,
	ARGUMENT_DATE,
	ARGUMENT_SETTINGS
};

/*
 * The settings that stable functions follow.  Rows of all refreshes must
 * agree.
 */
static char *const kept_settings[] = {
	"TimeZone",		"DateStyle",		  "IntervalStyle",
	"lc_monetary",	"lc_numeric",		  "lc_time",
	"bytea_output", "extra_float_digits", "default_text_search_config",
};

/* The table that is being refreshed, if any. */
static Oid table_in_work;

void
definition_store(Definition *definition)
{
	CreateTrigStmt *trigger = makeNode(CreateTrigStmt);

	trigger->funcname =
		list_make2(makeString("wrangle"), makeString("note_edit"));
	trigger->events = TRIGGER_TYPE_INSERT | TRIGGER_TYPE_UPDATE |
					  TRIGGER_TYPE_DELETE | TRIGGER_TYPE_TRUNCATE;
	trigger->args = list_make4(
		makeString(definition->given_query), makeString(definition->query),
		makeString(definition->id), makeString(definition->date));
	for (int i = 0; i < lengthof(kept_settings); i++)
	{
		char *value = pstrdup(GetConfigOption(kept_settings[i], false, false));

		trigger->args =
			lappend(lappend(trigger->args, makeString(kept_settings[i])),
					makeString(value));
	}
	trigger_create(trigger, definition->table, InvalidOid);
}

/*
 * Anyone with the TRIGGER right can create such a trigger, but only the
 * table's owner can make it fire always.  So no other is a definition that we
 * may run.
 */
static Trigger *
defining_trigger(Oid table)
{
	Trigger *other = NULL;
	ListCell *cell;

	foreach(cell, triggers_calling(table, trigger_function("note_edit")))
	{
		other = lfirst(cell);
		if (other->tgenabled == TRIGGER_FIRES_ALWAYS &&
			other->tgnargs >= ARGUMENT_SETTINGS)
			return other;
	}
	ereport(
		ERROR, errcode(ERRCODE_WRONG_OBJECT_TYPE),
		errmsg("\"%s\" is not a maintained table", get_rel_name(table)),
		other
			? errhint(
				  "If it was one until its triggers were turned off, run ALTER TABLE %s ENABLE ALWAYS TRIGGER %s.",
				  sql_relation(table), sql_name(other->tgname))
			: errhint(
				  "The view wrangle.maintained lists those that wrangle.maintain has made."));
}

Definition *
definition_load(Oid table)
{
	Trigger *trigger = defining_trigger(table);
	Definition *definition = palloc(sizeof(Definition));

	*definition = (Definition){table, trigger->tgargs[ARGUMENT_GIVEN_QUERY],
							   trigger->tgargs[ARGUMENT_QUERY],
							   trigger->tgargs[ARGUMENT_ID],
							   trigger->tgargs[ARGUMENT_DATE]};
	for (int i = ARGUMENT_SETTINGS; i + 1 < trigger->tgnargs; i += 2)
		definition->settings =
			lappend(lappend(definition->settings, trigger->tgargs[i]),
					trigger->tgargs[i + 1]);
	return definition;
}

static void
set_for_now(const char *name, const char *value)
{
	set_config_option(name, value, PGC_USERSET, PGC_S_SESSION, GUC_ACTION_SAVE,
					  true, 0, false);
}

/*
 * After an error, the end of the transaction restores the role and settings.
 */
void
definition_run_as_owner(const Definition *definition,
						void (*function)(void *context), void *context)
{
	Relation relation = relation_open(definition->table, NoLock);
	Oid owner = relation->rd_rel->relowner;
	Oid outer_table = table_in_work;
	Oid user;
	int restrictions;
	int level;

	relation_close(relation, NoLock);
	GetUserIdAndSecContext(&user, &restrictions);
	SetUserIdAndSecContext(owner,
						   restrictions | SECURITY_RESTRICTED_OPERATION);
	level = NewGUCNestLevel();
	for (int i = 0; i < list_length(definition->settings); i += 2)
		set_for_now(list_nth(definition->settings, i),
					list_nth(definition->settings, i + 1));
	set_for_now("search_path", "pg_catalog, pg_temp");
	set_for_now("standard_conforming_strings", "on");

	table_in_work = definition->table;
	PG_TRY();
	{
		function(context);
	}
	PG_FINALLY();
	{
		table_in_work = outer_table;
	}
	PG_END_TRY();
	AtEOXact_GUC(false, level);
	SetUserIdAndSecContext(user, restrictions);
}

PG_FUNCTION_INFO_V1(wrangle_note_edit);
Datum
wrangle_note_edit(PG_FUNCTION_ARGS)
{
	Oid table;

	if (!CALLED_AS_TRIGGER(fcinfo))
		elog(ERROR, "note_edit was not called as a trigger");
	table = RelationGetRelid(((TriggerData *) fcinfo->context)->tg_relation);
	if (table != table_in_work)
		change_log_add_marker(table);
	return PointerGetDatum(NULL);
}
