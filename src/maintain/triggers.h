/*
 * Creating and finding the triggers that maintained tables rest on.
 */
#ifndef WRANGLE_MAINTAIN_TRIGGERS_H
#define WRANGLE_MAINTAIN_TRIGGERS_H

#include "nodes/parsenodes.h"
#include "utils/reltrigger.h"

/* The OID of a trigger function in schema wrangle, or InvalidOid. */
extern Oid trigger_function(char *name);

/*
 * Creates an AFTER trigger that also fires for replicated rows.  The statement
 * need only have its function, arguments, level and events.  "from" is the
 * table of a constraint trigger, or InvalidOid.
 */
extern void trigger_create(CreateTrigStmt *statement, Oid relation, Oid from);

/* Copies of the relation's Triggers that call this function. */
extern List *triggers_calling(Oid relid, Oid function);

#endif
