/*
 * Cuts a merge into ranges of keys that can be merged independently.
 *
 * While runs are written, the keys of each block's last row are kept as a
 * FENCE, along with the position of the next block.  Sorted, the fences of all
 * runs are an even sample of the rows, however skewed or ordered the input
 * was. Every so many of them end a SLICE.  A slice's merge starts each run at
 * its last fence in the slices before, so it reads little that it does not
 * need.
 *
 * Rows with equal keys always fall in one slice.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "engine/sort/batch_sort.h"
#include "engine/sort/slices.h"

/*
 * Each slice reads up to one fence's worth of every run in vain, so it should
 * have many more than that.
 */
#define SLICE_FENCES_PER_RUN 12
#define MIN_SLICE_FENCES 128

struct Fences
{
	BatchKeys keys; /* as they are in the runs' rows */

	/* A column for each key, then the position, then the run's number */
	Batch *rows;
	Size memory;
	int64 blocks;
	int64 spacing; /* one block in so many gets a fence */
};

#define POSITION_COLUMN(fences) ((fences)->rows->columns[(fences)->keys.count])
#define RUN_COLUMN(fences) ((fences)->rows->columns[(fences)->keys.count + 1])

/* Past "memory", the fences that are noted grow sparser. */
Fences *
fences_create(BatchKeys keys, Size memory)
{
	Fences *fences = palloc(sizeof(Fences));
	Oid *types = palloc((keys.count + 2) * sizeof(Oid));

	for (int i = 0; i < keys.count; i++)
		types[i] = keys.keys[i].type->oid;
	types[keys.count] = types[keys.count + 1] = INT8OID;
	*fences =
		(Fences){.keys = keys,
				 .rows = batch_create(row_layout_create(keys.count + 2, types),
									  PG_INT32_MAX),
				 .memory = memory,
				 .spacing = 1};
	return fences;
}

/* Lists every step'th fence from "first" on.  The caller frees the rows. */
static RowList
list_fences(const Fences *fences, int first, int step)
{
	uint32 *rows = palloc(fences->rows->count * sizeof(uint32));
	int count = 0;

	for (int row = first; row < fences->rows->count; row += step)
		rows[count++] = row;
	return (RowList){fences->rows, rows, count};
}

static void
drop_every_other(Fences *fences)
{
	MemoryContext caller =
		MemoryContextSwitchTo(GetMemoryChunkContext(fences));
	RowList kept = list_fences(fences, 1, 2);
	Batch *rows = batch_create(fences->rows->layout, PG_INT32_MAX);

	batch_append(rows, kept);
	pfree(unconstify(uint32 *, kept.rows));
	batch_destroy(fences->rows);
	fences->rows = rows;
	fences->spacing *= 2;
	MemoryContextSwitchTo(caller);
}

/* Call this for each block of a run, with the position at which it ends. */
void
fences_note_block(Fences *fences, RowList block, int64 end)
{
	Batch *rows = fences->rows;
	uint32 last = block.rows[block.count - 1];
	int row = rows->count;

	if (++fences->blocks % fences->spacing != 0)
		return;
	batch_reserve(rows, 1);
	for (int i = 0; i < fences->keys.count; i++)
	{
		const BatchKey *key = &fences->keys.keys[i];
		const BatchColumn *from = &block.batch->columns[key->spec.column];
		BatchColumn *to = &rows->columns[i];

		to->has_nulls |= to->nulls[row] = from->has_nulls && from->nulls[last];
		to->values[row] =
			to->nulls[row] || key->type->by_value
				? from->values[last]
				: batch_adopt(rows, key->type, from->values[last]);
	}
	POSITION_COLUMN(fences).values[row] = Int64GetDatum(end);
	RUN_COLUMN(fences).values[row] = Int64GetDatum(0);
	POSITION_COLUMN(fences).nulls[row] = RUN_COLUMN(fences).nulls[row] = false;
	rows->count++;
	if (batch_size(rows) > fences->memory)
		drop_every_other(fences);
}

/* Writes the fences out as one block, and frees them. */
void
fences_write(Fences *fences, SpillFile *file)
{
	spill_write_block(file, list_fences(fences, 0, 1), SPILL_NO_BLOCK);
	batch_destroy(fences->rows);
}

/*
 * Adds what fences_write() wrote.  The file's runs are the last of "runs",
 * from first_run on, in the order of their positions.  A fence is marked as in
 * no run if its run has since been merged into another.
 */
void
fences_read(Fences *fences, SpillFile *file, int64 position, List *runs,
			int first_run)
{
	int row = fences->rows->count, number = first_run;

	spill_read_block(file, position, fences->rows);
	for (; row < fences->rows->count; row++)
	{
		int64 end = DatumGetInt64(POSITION_COLUMN(fences).values[row]);
		const SortedRun *run;

		while ((run = list_nth(runs, number))->end < end)
			number++;
		RUN_COLUMN(fences).values[row] =
			Int64GetDatum(run->start < end ? number : -1);
	}
}

/* Shows the fences' keys in the columns that they have in the runs' rows. */
static Batch *
keys_as_rows(const Fences *fences, const RowLayout *layout)
{
	Batch *batch = palloc(sizeof(Batch));

	*batch = *fences->rows;
	batch->layout = layout;
	batch->columns = palloc0(layout->ncolumns * sizeof(BatchColumn));
	for (int i = 0; i < fences->keys.count; i++)
		batch->columns[fences->keys.keys[i].spec.column] =
			fences->rows->columns[i];
	return batch;
}

/*
 * Moves each run's start up to the fences, and returns the fences at which
 * slices end.  "starts" holds those of the first slice.
 */
static RowList
find_ends(const Fences *fences, RowList sorted, int per_slice, int nruns,
		  int64 *starts)
{
	uint32 *ends = palloc((sorted.count / per_slice + 1) * sizeof(uint32));
	int count = 0, in_slice = 0;

	memcpy(starts + nruns, starts, nruns * sizeof(int64));
	starts += nruns;
	for (int i = 0; i + 1 < sorted.count; i++)
	{
		uint32 row = sorted.rows[i];
		int64 run = DatumGetInt64(RUN_COLUMN(fences).values[row]);

		if (run < 0)
			continue;
		starts[run] = DatumGetInt64(POSITION_COLUMN(fences).values[row]);
		if (++in_slice < per_slice ||
			keys_compare(fences->keys, sorted.batch, row, sorted.batch,
						 sorted.rows[i + 1]) == 0)
			continue;
		ends[count++] = row;
		in_slice = 0;
		memcpy(starts + nruns, starts, nruns * sizeof(int64));
		starts += nruns;
	}
	return (RowList){fences->rows, ends, count};
}

/*
 * Every process that has read the same fences gets the same slices.  Only the
 * fences that end a slice are kept.
 */
Slices *
slices_create(Fences *fences, List *runs, const RowLayout *layout,
			  int max_slices)
{
	Slices *slices = palloc(sizeof(Slices));
	int nruns = list_length(runs), nfences = fences->rows->count;
	int per_slice = Max(Max(SLICE_FENCES_PER_RUN * nruns, MIN_SLICE_FENCES),
						nfences / max_slices + 1);
	Batch *ends = batch_create(fences->rows->layout, max_slices);

	slices->runs = runs;
	slices->starts =
		palloc((Size) (nfences / per_slice + 2) * nruns * sizeof(int64));
	for (int i = 0; i < nruns; i++)
		slices->starts[i] = ((SortedRun *) list_nth(runs, i))->start;
	if (nfences > per_slice)
	{
		BatchSort *sort = batch_sort_create(fences->keys);
		RowList sorted = batch_sort(sort, keys_as_rows(fences, layout));

		batch_append(
			ends, find_ends(fences, sorted, per_slice, nruns, slices->starts));
		batch_sort_destroy(sort);
	}
	batch_destroy(fences->rows);
	fences->rows = ends;
	slices->ends = keys_as_rows(fences, layout);
	slices->count = ends->count + 1;
	return slices;
}

Merge *
slices_begin_merge(const Slices *slices, int slice, BatchKeys keys,
				   Size memory, EngineUsage *usage)
{
	int nruns = list_length(slices->runs);
	KeyRange range = {slices->ends, slice - 1,
					  slice + 1 < slices->count ? slice : -1};
	List *rests = NIL;
	Merge *merge;

	for (int i = 0; i < nruns; i++)
	{
		SortedRun rest = *(SortedRun *) list_nth(slices->runs, i);

		rest.start = slices->starts[(Size) slice * nruns + i];
		if (rest.start < rest.end)
			rests = lappend(
				rests, memcpy(palloc(sizeof(SortedRun)), &rest, sizeof(rest)));
	}
	merge =
		merge_begin(rests, slices->ends->layout, keys, range, memory, usage);
	list_free_deep(rests);
	return merge;
}
