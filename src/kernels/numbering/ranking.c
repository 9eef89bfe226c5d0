/*
 * Core's ranking functions, as seeking kernels.  They need only know where
 * partitions and groups of peers start and end, so each loop runs on across
 * partitions without a branch.
 */
#include "postgres.h"

#include "kernels/frames/groups.h"
#include "kernels/registry.h"

typedef enum RankKind
{
	RANK_ROW_NUMBER,
	RANK_WITH_GAPS,
	RANK_DENSE,
	RANK_PERCENT,
	RANK_CUMULATIVE,
	RANK_NTILE
} RankKind;

typedef struct Ranking
{
	Kernel kernel;
	int64 partition_start;
	int64 rank; /* of the last row; for ntile, zero until buckets are known */
	GroupSearch partition, peers;

	/* For ntile */
	RowCursor buckets;
	int64 bucket_rows; /* the first "larger_buckets" have one more */
	int64 larger_buckets;
	int64 bucket_end;
} Ranking;

static pg_attribute_always_inline void
number_rows(Ranking *state, const RowTask *step, RankKind kind)
{
	const bool *starts_partition = step->starts[GROUP_PARTITION];
	const bool *starts_peers = step->starts[GROUP_PEERS];
	Datum *results = step->results;
	int64 first = step->first, start = state->partition_start;
	int64 rank = state->rank;
	int64 ends[STEP_ROWS], peer_ends[STEP_ROWS];

	if (kind == RANK_PERCENT || kind == RANK_CUMULATIVE)
		group_ends(state->kernel.call->store, &state->partition, step, ends);
	if (kind == RANK_CUMULATIVE)
		group_ends(state->kernel.call->store, &state->peers, step, peer_ends);

	for (int i = 0, count = step->count; i < count; i++)
	{
		start = starts_partition[i] ? first + i : start;
		if (kind == RANK_DENSE)
			rank = starts_partition[i] ? 1 : rank + starts_peers[i];
		else if (kind == RANK_ROW_NUMBER)
			rank = first + i - start + 1;
		else
			rank ^=
				(rank ^ (first + i - start + 1)) & -(int64) starts_peers[i];

		if (kind == RANK_PERCENT)
			results[i] = Float8GetDatum((float8) (rank - 1) /
										(float8) Max(ends[i] - start - 1, 1));
		else if (kind == RANK_CUMULATIVE)
			results[i] = Float8GetDatum((float8) (peer_ends[i] - start) /
										(float8) (ends[i] - start));
		else
			results[i] = Int64GetDatum(rank);
	}
	state->partition_start = start;
	state->rank = rank;
}

/*
 * Core reads the argument at a partition's first row.  While it is NULL, so is
 * the result, and the next row is tried.
 */
static void
size_buckets(Ranking *state, int64 row, int64 partition_rows)
{
	NullableDatum argument = row_cursor_read(&state->buckets, row, row + 1);
	int32 buckets = DatumGetInt32(argument.value);

	if (argument.isnull)
		return;
	if (buckets <= 0)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_ARGUMENT_FOR_NTILE),
				 errmsg("argument of ntile must be greater than zero")));
	state->bucket_rows = partition_rows / buckets;
	state->larger_buckets = partition_rows % buckets;
	state->rank = 1;
	state->bucket_end = row + state->bucket_rows + (state->larger_buckets > 0);
}

static void
deal_into_buckets(Ranking *state, const RowTask *step)
{
	int64 ends[STEP_ROWS];

	group_ends(state->kernel.call->store, &state->partition, step, ends);
	for (int i = 0; i < step->count; i++)
	{
		int64 row = step->first + i;

		if (step->starts[GROUP_PARTITION][i])
		{
			state->partition_start = row;
			state->rank = 0;
		}
		if (state->rank == 0)
		{
			size_buckets(state, row, ends[i] - state->partition_start);
			step->nulls[i] = state->rank == 0;
		}
		else if (row == state->bucket_end)
			state->bucket_end +=
				state->bucket_rows + (++state->rank <= state->larger_buckets);
		step->results[i] = Int32GetDatum((int32) state->rank);
	}
}

static int
compute_ranks(Kernel *kernel, const RowTask *task)
{
	Ranking *state = (Ranking *) kernel;

	memset(task->nulls, false, task->count);
	for (int done = 0; done < task->count; done += STEP_ROWS)
	{
		RowTask step = row_task_step(task, done);

		switch ((RankKind) kernel->call->def->variant)
		{
			case RANK_ROW_NUMBER:
				number_rows(state, &step, RANK_ROW_NUMBER);
				break;
			case RANK_WITH_GAPS:
				number_rows(state, &step, RANK_WITH_GAPS);
				break;
			case RANK_DENSE:
				number_rows(state, &step, RANK_DENSE);
				break;
			case RANK_PERCENT:
				number_rows(state, &step, RANK_PERCENT);
				break;
			case RANK_CUMULATIVE:
				number_rows(state, &step, RANK_CUMULATIVE);
				break;
			case RANK_NTILE:
				deal_into_buckets(state, &step);
				break;
		}
	}
	kernel->oldest_row = task->first + task->count;
	return task->count;
}

static Kernel *
create_ranking(const KernelCall *call)
{
	Ranking *state = palloc0(sizeof(Ranking));

	state->kernel.compute = compute_ranks;
	state->partition.kind = GROUP_PARTITION;
	state->peers.kind = GROUP_PEERS;
	if (call->def->variant == RANK_NTILE)
		state->buckets = row_cursor_make(call->store, 0, NULL);
	return &state->kernel;
}

#define RANKING(name, kind, peers)                                            \
	{                                                                         \
		name, create_ranking, kind, .is_core = true, .uses_peers = (peers)    \
	}

const KernelDef core_ranking_kernels[] = {
	RANKING("row_number", RANK_ROW_NUMBER, false),
	RANKING("rank", RANK_WITH_GAPS, true),
	RANKING("dense_rank", RANK_DENSE, true),
	RANKING("percent_rank", RANK_PERCENT, true),
	RANKING("cume_dist", RANK_CUMULATIVE, true),
	RANKING("ntile", RANK_NTILE, false),
	{NULL}};
