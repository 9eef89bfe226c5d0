/*
 * The checks of privileges that core's nodes would have made.
 */
#ifndef WRANGLE_PRIVILEGES_H
#define WRANGLE_PRIVILEGES_H

#include "catalog/objectaccess.h"
#include "catalog/pg_proc.h"
#include "utils/acl.h"
#include "utils/lsyscache.h"

#include "compat.h"

static inline void
check_role_may_execute(Oid role, Oid function, ObjectType kind)
{
	AclResult result =
		object_aclcheck(ProcedureRelationId, function, role, ACL_EXECUTE);

	if (result != ACLCHECK_OK)
		aclcheck_error(result, kind, get_func_name(function));
	InvokeFunctionExecuteHook(function);
}

#endif
