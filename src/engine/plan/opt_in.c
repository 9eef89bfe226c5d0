/*
 * Which statements the engine may take.
 *
 * A statement invites the engine by calling one of our window functions, or
 * the marker use_engine().  Both have planner support functions, whose first
 * call loads this library in time for create_upper_paths_hook.
 */
#include "postgres.h"

#include "fmgr.h"
#include "lib/ilist.h"
#include "nodes/makefuncs.h"
#include "nodes/supportnodes.h"

#include "compat.h"
#include "engine/plan/opt_in.h"

int engine_mode = ENGINE_AUTO;

/*
 * The statements being planned that hold an invitation.  Planning nests, so
 * there can be several.  Each entry goes when its planner's memory does.
 */
typedef struct Invitation
{
	PlannerGlobal *statement;
	dlist_node link;
	MemoryContextCallback withdrawal;
} Invitation;

static dlist_head invitations = DLIST_STATIC_INIT(invitations);

static bool
has_invitation(PlannerGlobal *statement)
{
	dlist_iter iter;

	dlist_foreach(iter, &invitations)
		if (dlist_container(Invitation, link, iter.cur)->statement ==
			statement)
			return true;
	return false;
}

static void
withdraw_invitation(void *invitation)
{
	dlist_delete(&((Invitation *) invitation)->link);
}

static void
invite_engine(PlannerInfo *root)
{
	Invitation *invitation;

	/* Expressions are also simplified outside any real planner run. */
	if (root == NULL || root->planner_cxt == NULL ||
		has_invitation(root->glob))
		return;

	invitation = MemoryContextAlloc(root->planner_cxt, sizeof(Invitation));
	invitation->statement = root->glob;
	invitation->withdrawal.func = withdraw_invitation;
	invitation->withdrawal.arg = invitation;
	MemoryContextRegisterResetCallback(root->planner_cxt,
									   &invitation->withdrawal);
	dlist_push_head(&invitations, &invitation->link);
}

bool
engine_is_invited(PlannerInfo *root)
{
	return engine_mode == ENGINE_ALL ||
		   (engine_mode == ENGINE_AUTO && has_invitation(root->glob));
}

/*
 * The planner asks for a window function's cost just before our hook runs. Our
 * aggregates have this support function too, for their use under a window.
 */
PG_FUNCTION_INFO_V1(wrangle_window_support);
Datum
wrangle_window_support(PG_FUNCTION_ARGS)
{
	Node *request = (Node *) PG_GETARG_POINTER(0);

	if (IsA(request, SupportRequestCost))
		invite_engine(((SupportRequestCost *) request)->root);
	PG_RETURN_POINTER(NULL);
}

/* The marker simplifies to true, so it costs nothing and blocks no filter. */
PG_FUNCTION_INFO_V1(wrangle_use_engine_support);
Datum
wrangle_use_engine_support(PG_FUNCTION_ARGS)
{
	Node *request = (Node *) PG_GETARG_POINTER(0);

	if (!IsA(request, SupportRequestSimplify))
		PG_RETURN_POINTER(NULL);
	invite_engine(((SupportRequestSimplify *) request)->root);
	PG_RETURN_POINTER(makeBoolConst(true, false));
}

PG_FUNCTION_INFO_V1(wrangle_use_engine);
Datum
wrangle_use_engine(PG_FUNCTION_ARGS)
{
	PG_RETURN_BOOL(true);
}
