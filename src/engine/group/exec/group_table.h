/*
 * A hash table that numbers groups from 0, in the order of their first rows.
 */
#ifndef WRANGLE_GROUP_TABLE_H
#define WRANGLE_GROUP_TABLE_H

#include "engine/group/exec/group_keys.h"

typedef struct GroupSlot
{
	uint32 hash;
	uint32 group; /* its number plus 1, or 0 in an empty slot */
} GroupSlot;

typedef struct GroupTable
{
	Batch *groups; /* a row for each, which starts with its keys */
	GroupKeys *keys;
	GroupSlot *slots;
	uint32 nslots; /* a power of two */
} GroupTable;

/* A table is never given more groups than this, however much memory it has. */
#define GROUP_TABLE_MAX_GROUPS (1 << 28)

/* It keeps the layout's columns of each group's first row. */
extern GroupTable *group_table_create(const RowLayout *layout,
									  GroupKeys *keys);
extern void group_table_clear(GroupTable *table);
extern Size group_table_size(const GroupTable *table);

/* Gives each row its group's number, and adds the groups that are new. */
extern void group_table_find(GroupTable *table, const BatchView *rows,
							 uint32 *groups);

/* The same, but a row that has no group yet gets NO_GROUP. */
#define NO_GROUP PG_UINT32_MAX
extern void group_table_look_up(GroupTable *table, const BatchView *rows,
								uint32 *groups);

#endif
