/*
 * Decides whether an error message may show a row's values.
 *
 * A view reads tables with its owner's rights, and may pass on only some of
 * their rows and columns.  So, as with core's unique violations, values are
 * shown only to someone who could read those tables directly and whole.
 *
 * A function cannot find the plan that calls it, so executor hooks record the
 * running plan.  They keep it on the error context stack, which unwinds by
 * itself after an error.  A plan that calls one of our functions loads the
 * library as it starts, so the hooks are in place before it runs.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/acl.h"
#include "utils/lsyscache.h"
#include "utils/rls.h"

#include "compat.h"
#include "values/disclosure.h"

typedef struct RunningPlan
{
	ErrorContextCallback link;
	PlannedStmt *plan;
	const char *closed_table; /* set once a value has been withheld */
} RunningPlan;

static ExecutorRun_hook_type next_run;
static ExecutorFinish_hook_type next_finish;

static void
explain_withholding(void *arg)
{
	RunningPlan *running = arg;

	if (running->closed_table != NULL)
		errcontext(
			"values are hidden from a role that may not read all of \"%s\"",
			running->closed_table);
}

static void
enter_plan(RunningPlan *running, QueryDesc *query)
{
	*running =
		(RunningPlan){{error_context_stack, explain_withholding, running},
					  query->plannedstmt};
	error_context_stack = &running->link;
}

static void
run_plan(EXECUTOR_RUN_PARAMETERS)
{
	RunningPlan running;

	enter_plan(&running, query);
	next_run(EXECUTOR_RUN_ARGUMENTS);
	error_context_stack = running.link.previous;
}

/* A WITH that writes does the rest of its work here. */
static void
finish_plan(QueryDesc *query)
{
	RunningPlan running;

	enter_plan(&running, query);
	next_finish(query);
	error_context_stack = running.link.previous;
}

void
disclosure_install(void)
{
	next_run = ExecutorRun_hook ? ExecutorRun_hook : standard_ExecutorRun;
	next_finish =
		ExecutorFinish_hook ? ExecutorFinish_hook : standard_ExecutorFinish;
	ExecutorRun_hook = run_plan;
	ExecutorFinish_hook = finish_plan;
}

static bool
uses_borrowed_rights(const RTEPermissionInfo *access)
{
	Oid reader = GetUserId();

	return (access->requiredPerms & ACL_SELECT) &&
		   OidIsValid(access->checkAsUser) && access->checkAsUser != reader &&
		   (pg_class_aclcheck(access->relid, reader, ACL_SELECT) !=
				ACLCHECK_OK ||
			check_enable_rls(access->relid, reader, true) == RLS_ENABLED);
}

bool
disclosure_is_allowed(void)
{
	ErrorContextCallback *link = error_context_stack;
	RunningPlan *running;
	ListCell *cell;

	while (link != NULL && link->callback != explain_withholding)
		link = link->previous;
	if (link == NULL)
		return true;

	running = link->arg;
	foreach(cell, planned_permissions(running->plan))
	{
		RTEPermissionInfo *access = lfirst(cell);

		if (uses_borrowed_rights(access))
		{
			running->closed_table = get_rel_name(access->relid);
			return false;
		}
	}
	return true;
}
