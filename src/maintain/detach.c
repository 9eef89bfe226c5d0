/*
 * Taking our triggers off a partition that was detached.
 *
 * PostgreSQL does that for most triggers, but takes one that names another
 * table for part of a foreign key, and leaves it.  The partition could then
 * not be attached again.
 */
#include "postgres.h"

#include "access/xact.h"
#include "catalog/dependency.h"
#include "catalog/namespace.h"
#include "catalog/pg_class.h"
#include "catalog/pg_trigger.h"
#include "commands/event_trigger.h"
#include "fmgr.h"
#include "utils/lsyscache.h"

#include "compat.h"
#include "maintain/triggers.h"

static void
drop_inherited_triggers(Oid table)
{
	ListCell *cell;

	foreach(cell, triggers_calling(table, trigger_function("log_change")))
	{
		const Trigger *trigger = lfirst(cell);
		ObjectAddress address = {TriggerRelationId, trigger->tgoid};

		if (!trigger->tgisclone)
			continue;
		deleteDependencyRecordsForClass(TriggerRelationId, trigger->tgoid,
										TriggerRelationId,
										DEPENDENCY_PARTITION_PRI);
		deleteDependencyRecordsForClass(TriggerRelationId, trigger->tgoid,
										RelationRelationId,
										DEPENDENCY_PARTITION_SEC);
		CommandCounterIncrement();
		performDeletion(&address, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
	}
}

/* The event trigger that runs after ALTER TABLE. */
PG_FUNCTION_INFO_V1(wrangle_forget_detached);
Datum
wrangle_forget_detached(PG_FUNCTION_ARGS)
{
	Node *statement;
	ListCell *cell;

	if (!CALLED_AS_EVENT_TRIGGER(fcinfo))
		elog(ERROR, "forget_detached was not called as an event trigger");
	statement = ((EventTriggerData *) fcinfo->context)->parsetree;
	if (!IsA(statement, AlterTableStmt))
		PG_RETURN_NULL();
	foreach(cell, ((AlterTableStmt *) statement)->cmds)
	{
		AlterTableCmd *command = lfirst(cell);
		Oid table = InvalidOid;

		if (command->subtype == AT_DetachPartition ||
			command->subtype == AT_DetachPartitionFinalize)
			table =
				RangeVarGetRelid(castNode(PartitionCmd, command->def)->name,
								 AccessShareLock, true);
		if (OidIsValid(table) && !get_rel_relispartition(table))
			drop_inherited_triggers(table);
	}
	PG_RETURN_NULL();
}
