/*
 * Core's ranking functions, for the engine.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"

typedef enum RankKind
{
	RANK_WITH_GAPS,
	RANK_DENSE,
	RANK_PERCENT
} RankKind;

typedef struct Ranking
{
	Kernel kernel;
	int64 rank;	   /* of the last row */
	int64 buckets; /* for ntile */
} Ranking;

static void
start_ranking(Kernel *kernel)
{
	((Ranking *) kernel)->rank = 0;
}

static int
feed_row_number(Kernel *kernel, const KernelRows *rows)
{
	for (int row = 0; row < rows->count; row++)
		kernel_emit_int64(kernel, kernel->fed + row + 1, 1);
	return rows->count;
}

/* Where the row's peers end, or else the batch does. */
static inline int
end_of_peers(const KernelRows *rows, int row)
{
	do
		row++;
	while (row < rows->count && !rows->starts_peers[row]);
	return row;
}

static int
feed_rank(Kernel *kernel, const KernelRows *rows)
{
	Ranking *state = (Ranking *) kernel;
	RankKind kind = kernel->call->def->variant;
	float8 others = (float8) Max(kernel->partition_rows - 1, 1);

	for (int row = 0, end; row < rows->count; row = end)
	{
		end = end_of_peers(rows, row);
		if (rows->starts_peers[row] || state->rank == 0)
			state->rank =
				(kind == RANK_DENSE ? state->rank : kernel->fed + row) + 1;
		if (kind == RANK_PERCENT)
			kernel_emit_float8(kernel, (float8) (state->rank - 1) / others,
							   end - row);
		else
			kernel_emit_int64(kernel, state->rank, end - row);
	}
	return rows->count;
}

/* Peers share the result, which is known once the last of them has passed. */
static inline void
emit_cume_dist(Kernel *kernel, int64 rows_passed)
{
	kernel_emit_float8(kernel,
					   (float8) rows_passed / (float8) kernel->partition_rows,
					   rows_passed - kernel->emitted);
}

static int
feed_cume_dist(Kernel *kernel, const KernelRows *rows)
{
	for (int row = 0; row < rows->count; row++)
		if (rows->starts_peers[row])
			emit_cume_dist(kernel, kernel->fed + row);
	return rows->count;
}

static void
finish_cume_dist(Kernel *kernel)
{
	emit_cume_dist(kernel, kernel->fed);
}

/* The rows that do not divide evenly go to the first buckets, one each. */
static int
feed_ntile(Kernel *kernel, const KernelRows *rows)
{
	Ranking *state = (Ranking *) kernel;
	int64 size = kernel->partition_rows / state->buckets;
	int64 larger = kernel->partition_rows % state->buckets;
	int64 end = kernel->fed + rows->count;

	while (kernel->emitted < end)
	{
		int64 bucket_end = state->rank * size + Min(state->rank, larger);

		if (kernel->emitted == bucket_end)
			state->rank++;
		else
			kernel_emit_result(kernel, RESULT_VALUE,
							   Int32GetDatum((int32) state->rank),
							   Min(bucket_end, end) - kernel->emitted);
	}
	return rows->count;
}

static Kernel *
create_ranking(int (*feed)(Kernel *, const KernelRows *))
{
	Ranking *state = palloc0(sizeof(Ranking));

	state->kernel.start = start_ranking;
	state->kernel.feed = feed;
	return &state->kernel;
}

static Kernel *
create_row_number(const KernelCall *call)
{
	return create_ranking(feed_row_number);
}

static Kernel *
create_rank(const KernelCall *call)
{
	return create_ranking(feed_rank);
}

static Kernel *
create_cume_dist(const KernelCall *call)
{
	Kernel *kernel = create_ranking(feed_cume_dist);

	kernel->finish = finish_cume_dist;
	return kernel;
}

static Kernel *
create_ntile(const KernelCall *call)
{
	Kernel *kernel = create_ranking(feed_ntile);

	((Ranking *) kernel)->buckets = option_at_least(call, "buckets", 1);
	return kernel;
}

static int64
holds_no_rows(const KernelCall *call)
{
	return 0;
}

static int64
ntile_rows_held(const KernelCall *call)
{
	if (!option_is_given(call, "buckets"))
		return -1;
	return option_integer(call, "buckets") > 0 ? 0 : -1;
}

const KernelDef core_ranking_kernels[] = {
	{"row_number", create_row_number, .rows_held = holds_no_rows},
	{"rank", create_rank, RANK_WITH_GAPS, .rows_held = holds_no_rows,
	 .uses_peers = true},
	{"dense_rank", create_rank, RANK_DENSE, .rows_held = holds_no_rows,
	 .uses_peers = true},
	{"percent_rank", create_rank, RANK_PERCENT, .rows_held = holds_no_rows,
	 .uses_peers = true, .uses_partition_rows = true},
	{"cume_dist", create_cume_dist, .rows_held = holds_no_rows,
	 .uses_peers = true, .uses_partition_rows = true},
	{"ntile", create_ntile, .arguments = {"buckets"},
	 .rows_held = ntile_rows_held, .uses_partition_rows = true},
	{NULL},
};
