/*
 * Runs of equal values: run_id and streak.  Equality is that of GROUP BY.
 */
#include "postgres.h"

#include "utils/typcache.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"
#include "kernels/tools/kept.h"
#include "values/ordinal.h"

typedef enum RunResult
{
	RUN_NUMBER,
	RUN_POSITION
} RunResult;

typedef struct RunState
{
	Kernel kernel;
	OrdinalKind ordinal_kind;
	FmgrInfo equals;
	KeptValue value; /* the first of the current run */
	int64 counters[RUN_POSITION + 1];
} RunState;

static void
start_run(Kernel *kernel)
{
	((RunState *) kernel)->counters[RUN_NUMBER] = 0;
}

static inline bool
values_equal(RunState *state, Datum a, Datum b)
{
	if (state->ordinal_kind != ORDINAL_NONE)
		return ordinal_of(state->ordinal_kind, a) ==
			   ordinal_of(state->ordinal_kind, b);
	return DatumGetBool(FunctionCall2Coll(
		&state->equals, state->kernel.call->collation, a, b));
}

static int
feed_run(Kernel *kernel, const KernelRows *rows)
{
	RunState *state = (RunState *) kernel;
	RunResult result = kernel->call->def->variant;
	int64 number_before = state->counters[RUN_NUMBER];
	Datum value = state->value.value;
	bool isnull = state->value.isnull;

	for (int row = 0; row < rows->count; row++)
	{
		if (state->counters[RUN_NUMBER] == 0 ||
			rows->value.nulls[row] != isnull ||
			(!isnull && !values_equal(state, value, rows->value.datums[row])))
		{
			value = rows->value.datums[row];
			isnull = rows->value.nulls[row];
			state->counters[RUN_NUMBER]++;
			state->counters[RUN_POSITION] = 0;
		}
		state->counters[RUN_POSITION]++;
		kernel_emit_int64(kernel, state->counters[result], 1);
	}
	if (state->counters[RUN_NUMBER] != number_before)
		kept_set_nullable(kernel, &state->value, &kernel->call->value.type,
						  value, isnull);
	return rows->count;
}

static Kernel *
create_run(const KernelCall *call)
{
	RunState *state = palloc0(sizeof(RunState));
	Oid type = call->value.type.oid;
	TypeCacheEntry *entry = lookup_type_cache(type, TYPECACHE_EQ_OPR_FINFO);

	if (!OidIsValid(entry->eq_opr))
		argument_refuse_type(call, "value", type, "comparable for equality",
							 "Cast it to a type that is, such as text.");
	fmgr_info_copy(&state->equals, &entry->eq_opr_finfo, CurrentMemoryContext);
	state->ordinal_kind = ordinal_kind(type);
	state->kernel.start = start_run;
	state->kernel.feed = feed_run;
	return &state->kernel;
}

const KernelDef run_kernels[] = {
	{"run_id", create_run, RUN_NUMBER},
	{"streak", create_run, RUN_POSITION},
	{NULL},
};
