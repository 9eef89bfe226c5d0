/*
 * Creating and finding triggers.
 */
#include "postgres.h"

#include "access/relation.h"
#include "access/xact.h"
#include "catalog/pg_trigger.h"
#include "commands/trigger.h"
#include "nodes/makefuncs.h"
#include "catalog/namespace.h"
#include "catalog/pg_proc.h"
#include "utils/builtins.h"
#include "utils/syscache.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"

#include "maintain/triggers.h"

Oid
trigger_function(char *name)
{
	return GetSysCacheOid3(
		PROCNAMEARGSNSP, Anum_pg_proc_oid, CStringGetDatum(name),
		PointerGetDatum(buildoidvector(NULL, 0)),
		ObjectIdGetDatum(get_namespace_oid("wrangle", true)));
}

/* ALTER TABLE ENABLE ALWAYS would need ownership, and this only TRIGGER. */
void
trigger_create(CreateTrigStmt *statement, Oid relation, Oid from)
{
	char *function = strVal(llast(statement->funcname));
	Oid number = OidIsValid(from) ? from : relation;

	do
		statement->trigname = psprintf("wrangle_%s_%u", function, number++);
	while (OidIsValid(get_trigger_oid(relation, statement->trigname, true)));
	statement->relation =
		makeRangeVar(get_namespace_name(get_rel_namespace(relation)),
					 get_rel_name(relation), -1);
	statement->timing = TRIGGER_TYPE_AFTER;
	statement->isconstraint = OidIsValid(from);
	CreateTriggerFiringOn(statement, NULL, relation, from, InvalidOid,
						  InvalidOid, InvalidOid, InvalidOid, NULL, false,
						  false, TRIGGER_FIRES_ALWAYS);
	CommandCounterIncrement();
}

List *
triggers_calling(Oid relid, Oid function)
{
	Relation relation = relation_open(relid, AccessShareLock);
	TriggerDesc *triggers = CopyTriggerDesc(relation->trigdesc);
	List *found = NIL;

	relation_close(relation, NoLock);
	for (int i = 0; triggers != NULL && i < triggers->numtriggers; i++)
		if (triggers->triggers[i].tgfoid == function)
			found = lappend(found, &triggers->triggers[i]);
	return found;
}
