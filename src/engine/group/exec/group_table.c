/*
 * A hash table that numbers groups, with linear probing.
 *
 * It works on a view at a time, in steps whose loads do not depend on each
 * other, so that the processor overlaps their cache misses.  Each row first
 * takes the first group that has its hash.  The keys are then compared column
 * by column, and only the rare row that took another's group looks further.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "engine/group/exec/group_table.h"

#define MIN_SLOTS (4 * BATCH_STEP_ROWS)

/* Up to this size the slots stay in the cache, and are kept sparse. */
#define CACHED_SLOTS (32 * 1024)

GroupTable *
group_table_create(const RowLayout *layout, GroupKeys *keys)
{
	GroupTable *table = palloc(sizeof(GroupTable));

	*table = (GroupTable){.groups = batch_create(layout, PG_INT32_MAX),
						  .keys = keys,
						  .slots = palloc0(MIN_SLOTS * sizeof(GroupSlot)),
						  .nslots = MIN_SLOTS};
	return table;
}

void
group_table_clear(GroupTable *table)
{
	batch_clear(table->groups);

	/* The last growth may have left little memory for anything but slots. */
	if (table->nslots > MIN_SLOTS &&
		table->nslots * sizeof(GroupSlot) > get_hash_memory_limit() / 4)
	{
		table->nslots = MIN_SLOTS;
		table->slots = repalloc(table->slots, MIN_SLOTS * sizeof(GroupSlot));
	}
	memset(table->slots, 0, table->nslots * sizeof(GroupSlot));
}

Size
group_table_size(const GroupTable *table)
{
	return batch_size(table->groups) + table->nslots * sizeof(GroupSlot);
}

static void
grow(GroupTable *table)
{
	uint32 mask = 2 * table->nslots - 1;
	GroupSlot *slots = MemoryContextAllocExtended(
		GetMemoryChunkContext(table), ((Size) mask + 1) * sizeof(GroupSlot),
		MCXT_ALLOC_HUGE | MCXT_ALLOC_ZERO);

	for (uint32 i = 0; i < table->nslots; i++)
	{
		GroupSlot slot = table->slots[i];
		uint32 place = slot.hash & mask;

		if (slot.group == 0)
			continue;
		while (slots[place].group != 0)
			place = (place + 1) & mask;
		slots[place] = slot;
	}
	pfree(table->slots);
	table->slots = slots;
	table->nslots = mask + 1;
}

/*
 * Returns the slot of the row's group, or the empty one where it belongs. This
 * looks at every group with the row's hash, and not only at the first.
 */
static GroupSlot *
find_slot(GroupTable *table, const BatchView *rows, int row, uint32 hash)
{
	for (uint32 place = hash;; place++)
	{
		GroupSlot *slot = &table->slots[place & (table->nslots - 1)];
		uint32 group = slot->group - 1;
		RowPairs pair = {1, rows->columns, row, table->groups->columns,
						 &group};
		bool differs;

		if (slot->group == 0 ||
			(slot->hash == hash &&
			 !group_keys_differ(table->keys, pair, &differs)))
			return slot;
	}
}

/* The first slot that is empty or has the row's hash */
static inline uint32
first_place(const GroupSlot *slots, uint32 mask, const uint32 *hashes, int row,
			int count)
{
	uint32 hash = hashes[row], place = hash & mask;

	if (mask >= CACHED_SLOTS && row + PREFETCH_DISTANCE < count)
		__builtin_prefetch(&slots[hashes[row + PREFETCH_DISTANCE] & mask]);
	while (slots[place].hash != hash && slots[place].group != 0)
		place = (place + 1) & mask;
	return place;
}

static void
find_by_hash(GroupTable *table, const BatchView *rows, const uint32 *hashes,
			 uint32 *groups)
{
	GroupSlot *slots = table->slots;
	uint32 mask = table->nslots - 1, known = table->groups->count;
	uint32 new_rows[BATCH_STEP_ROWS];
	int count = rows->count, added = 0;

	for (int row = 0; row < count; row++)
	{
		uint32 place = first_place(slots, mask, hashes, row, count);

		if (slots[place].group == 0)
		{
			new_rows[added++] = row;
			slots[place] = (GroupSlot){hashes[row], known + added};
		}
		groups[row] = slots[place].group - 1;
	}
	batch_append_listed(table->groups, rows, new_rows, added);
}

void
group_table_find(GroupTable *table, const BatchView *rows, uint32 *groups)
{
	uint32 most = table->groups->count + rows->count;
	uint32 hashes[BATCH_STEP_ROWS];
	bool differs[BATCH_STEP_ROWS];

	if (most > (table->nslots < CACHED_SLOTS ? table->nslots / 3
											 : table->nslots / 8 * 5))
		grow(table);
	group_keys_hash(table->keys, rows, hashes);
	find_by_hash(table, rows, hashes, groups);
	if (!group_keys_differ(table->keys,
						   (RowPairs){rows->count, rows->columns, 0,
									  table->groups->columns, groups},
						   differs))
		return;
	for (uint32 row = 0; row < (uint32) rows->count; row++)
	{
		GroupSlot *slot;

		if (!differs[row])
			continue;
		slot = find_slot(table, rows, (int) row, hashes[row]);
		if (slot->group == 0)
		{
			batch_append_listed(table->groups, rows, &row, 1);
			*slot = (GroupSlot){hashes[row], table->groups->count};
		}
		groups[row] = slot->group - 1;
	}
}

/* The table must have a group, which stands in for those that are missing. */
static void
look_up_by_hash(GroupTable *table, const uint32 *hashes, int count,
				uint32 *groups, bool *is_missing)
{
	const GroupSlot *slots = table->slots;
	uint32 mask = table->nslots - 1;

	for (int row = 0; row < count; row++)
	{
		uint32 place = first_place(slots, mask, hashes, row, count);

		is_missing[row] = slots[place].group == 0;
		groups[row] = slots[place].group - !is_missing[row];
	}
}

void
group_table_look_up(GroupTable *table, const BatchView *rows, uint32 *groups)
{
	uint32 hashes[BATCH_STEP_ROWS];
	bool differs[BATCH_STEP_ROWS], is_missing[BATCH_STEP_ROWS];

	if (table->groups->count == 0)
	{
		for (int row = 0; row < rows->count; row++)
			groups[row] = NO_GROUP;
		return;
	}
	group_keys_hash(table->keys, rows, hashes);
	look_up_by_hash(table, hashes, rows->count, groups, is_missing);
	group_keys_differ(table->keys,
					  (RowPairs){rows->count, rows->columns, 0,
								 table->groups->columns, groups},
					  differs);
	for (int row = 0; row < rows->count; row++)
		if (unlikely(differs[row] & !is_missing[row]))
			groups[row] = find_slot(table, rows, row, hashes[row])->group - 1;
		else
			groups[row] = is_missing[row] ? NO_GROUP : groups[row];
}
