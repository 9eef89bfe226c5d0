/*
 * Keeps rows until their groups are complete.
 *
 * Each row is stored with its group's number, so it need not be hashed again.
 * A key whose equal values are also identical is not stored at all, but read
 * back from the table.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "miscadmin.h"

#include "engine/group/exec/group_node.h"
#include "engine/group/exec/kept_rows.h"
#include "engine/rows/spill.h"

struct KeptRows
{
	GroupTable *table;
	List *stored;	  /* the columns in the file, before the group's number */
	List *from_table; /* the keys that are not */

	EngineUsage *usage;
	SpillFile *file;
	int64 next_block; /* to be read, or SPILL_NO_BLOCK while rows are added */
	Batch *block;
	BatchView adding; /* rows on their way to the block */
	BatchView lent;
	Datum group_numbers[BATCH_STEP_ROWS];
};

KeptRows *
kept_rows_create(const RowLayout *layout, const Bitmapset *wanted,
				 GroupTable *table, EngineUsage *usage)
{
	KeptRows *kept = palloc0(sizeof(KeptRows));
	Oid *types = palloc((layout->ncolumns + 1) * sizeof(Oid));
	int count = 0;

	kept->table = table;
	kept->usage = usage;
	kept->lent = view_create(layout->ncolumns);
	for (int c = -1; (c = bms_next_member(wanted, c)) >= 0;)
		if (table != NULL && group_key_is_exact(table->keys, c))
		{
			kept->from_table = lappend_int(kept->from_table, c);
			kept->lent.columns[c] = *columns_create(1, BATCH_STEP_ROWS);
		}
		else
		{
			kept->stored = lappend_int(kept->stored, c);
			types[count++] = layout->types[c].oid;
		}
	if (table != NULL)
		types[count++] = INT4OID;

	kept->block =
		batch_create(row_layout_create(count, types), BATCH_STEP_ROWS);
	kept->adding = view_create(count);
	kept->file = spill_create(usage);
	spill_hold(kept->file, (Size) work_mem * 1024);
	kept->next_block = SPILL_NO_BLOCK;
	return kept;
}

static void
write_block(KeptRows *kept)
{
	if (kept->block->count > 0)
		spill_write_batch(kept->file, kept->block);
	batch_clear(kept->block);
	kept->usage->sort_memory =
		Max(kept->usage->sort_memory,
			Min(spill_end(kept->file), (int64) work_mem * 1024));
}

void
kept_rows_add(KeptRows *kept, const BatchView *rows, const uint32 *groups)
{
	BatchView *adding = &kept->adding;
	Size block_size = batch_step_size((Size) work_mem * 1024);
	ListCell *cell;

	adding->count = rows->count;
	foreach(cell, kept->stored)
		adding->columns[foreach_current_index(cell)] =
			rows->columns[lfirst_int(cell)];
	if (kept->table != NULL)
	{
		for (int row = 0; row < rows->count; row++)
			kept->group_numbers[row] = groups[row];
		adding->columns[adding->ncolumns - 1] =
			column_without_nulls(kept->group_numbers);
	}
	while (adding->count > 0)
	{
		batch_take_rows(
			kept->block, adding,
			Min(adding->count, BATCH_STEP_ROWS - kept->block->count),
			block_size);
		if (kept->block->count == BATCH_STEP_ROWS ||
			kept->block->arena.size > block_size)
			write_block(kept);
	}
}

BatchView *
kept_rows_next(KeptRows *kept, uint32 *groups)
{
	Batch *block = kept->block;
	ListCell *cell;
	int count;

	if (kept->next_block == SPILL_NO_BLOCK)
	{
		write_block(kept);
		kept->next_block = 0;
	}
	if (kept->next_block == spill_end(kept->file))
		return NULL;
	batch_clear(block);
	kept->next_block =
		spill_read_block(kept->file, kept->next_block, block).end;
	count = kept->lent.count = block->count;

	foreach(cell, kept->stored)
		kept->lent.columns[lfirst_int(cell)] =
			block->columns[foreach_current_index(cell)];
	if (kept->table == NULL)
	{
		memset(groups, 0, count * sizeof(uint32));
		return &kept->lent;
	}
	for (int row = 0; row < count; row++)
		groups[row] = DatumGetUInt32(
			block->columns[list_length(kept->stored)].values[row]);
	foreach(cell, kept->from_table)
		column_gather(&kept->lent.columns[lfirst_int(cell)],
					  kept->table->groups->columns[lfirst_int(cell)], groups,
					  count);
	return &kept->lent;
}

bool
kept_rows_are_none(const KeptRows *kept)
{
	return kept->block->count == 0 && spill_end(kept->file) == 0;
}

void
kept_rows_clear(KeptRows *kept)
{
	batch_clear(kept->block);
	spill_rewind(kept->file);
	kept->next_block = SPILL_NO_BLOCK;
}

void
kept_rows_close(KeptRows *kept)
{
	spill_discard(kept->file);
}
