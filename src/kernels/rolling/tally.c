/*
 * A window's distinct values, each an entry with its count.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "lib/rbtree.h"
#include "miscadmin.h"
#include "utils/typcache.h"

#include "kernels/rolling/tally.h"
#include "kernels/tools/kept.h"

#define TABLE_MIN_ENTRIES 16

typedef struct TallySlot
{
	Entry *entry;
	uint32 hash;
	char status;
} TallySlot;

typedef struct TallyNode
{
	RBTNode node;
	Entry *entry;
} TallyNode;

static inline uint32
hash_entry(const Tally *tally, const Entry *entry)
{
	uint64 key = entry->keyed.key;

	if (tally->hash != NULL)
		return DatumGetUInt32(FunctionCall1Coll(tally->hash, tally->collation,
												entry->keyed.value));
	return murmurhash32((uint32) key ^ murmurhash32((uint32) (key >> 32)));
}

static inline int
compare_entries(const Tally *tally, const Entry *a, const Entry *b)
{
	return a == b
			   ? 0
			   : value_order_compare(&tally->pool->order, a->keyed, b->keyed);
}

#define SH_PREFIX tally_table
#define SH_ELEMENT_TYPE TallySlot
#define SH_KEY_TYPE Entry *
#define SH_KEY entry
#define SH_HASH_KEY(table, key) hash_entry((table)->private_data, key)
#define SH_EQUAL(table, a, b)                                                 \
	(compare_entries((table)->private_data, a, b) == 0)
#define SH_STORE_HASH
#define SH_GET_HASH(table, slot) (slot)->hash
#define SH_SCOPE static inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

static int
compare_nodes(const RBTNode *a, const RBTNode *b, void *tally)
{
	return compare_entries(tally, ((const TallyNode *) a)->entry,
						   ((const TallyNode *) b)->entry);
}

static void
keep_existing_node(RBTNode *existing, const RBTNode *added, void *tally)
{
}

static RBTNode *
allocate_node(void *tally)
{
	return MemoryContextAlloc(((Tally *) tally)->pool->pieces,
							  sizeof(TallyNode));
}

static void
free_node(RBTNode *node, void *tally)
{
	pfree(node);
}

static RBTree *
create_tree(Tally *tally)
{
	return rbt_create(sizeof(TallyNode), compare_nodes, keep_existing_node,
					  allocate_node, free_node, tally);
}

void
tally_init(Tally *tally, EntryPool *pool, const KernelCall *call)
{
	TypeCacheEntry *type = lookup_type_cache(
		call->value.type.oid, TYPECACHE_EQ_OPR | TYPECACHE_HASH_PROC);

	tally->pool = pool;
	tally->collation = call->collation;
	if (pool->order.ordinals == ORDINAL_NONE)
	{
		if (!OidIsValid(type->hash_proc))
		{
			tally->tree = create_tree(tally);
			return;
		}
		tally->hash = palloc(sizeof(FmgrInfo));
		fmgr_info(type->hash_proc, tally->hash);
	}
	tally->table =
		tally_table_create(CurrentMemoryContext, TABLE_MIN_ENTRIES, tally);
}

/* The caller clears the pool, which holds the tree's nodes too. */
void
tally_clear(Tally *tally)
{
	MemoryContext caller = MemoryContextSwitchTo(tally->pool->kernel->memory);

	if (tally->tree != NULL)
	{
		pfree(tally->tree);
		tally->tree = create_tree(tally);
	}
	else if (tally->table->size > 8 * Max(tally->distinct, TABLE_MIN_ENTRIES))
	{
		/* Small partitions must not pay for wiping a large one's table. */
		tally_table_destroy(tally->table);
		tally->table =
			tally_table_create(CurrentMemoryContext, TABLE_MIN_ENTRIES, tally);
	}
	else
		tally_table_reset(tally->table);
	tally->distinct = 0;
	MemoryContextSwitchTo(caller);
}

/*
 * Where the entry equal to the probe is noted; if none is, the probe itself.
 */
static Entry **
find_or_insert(Tally *tally, Entry *probe)
{
	TallyNode node = {.entry = probe};
	bool unused;

	if (tally->tree != NULL)
		return &((TallyNode *) rbt_insert(tally->tree, &node.node, &unused))
					->entry;

	/* A table that is at most half full keeps its runs short. */
	if (unlikely(tally->table->members >= tally->table->size / 2))
		tally_table_grow(tally->table, tally->table->size * 2);
	return &tally_table_insert(tally->table, probe, &unused)->entry;
}

/*
 * Counts a value that enters the window, and points the item to its entry.  Of
 * equal values the entry shows the latest, which is the last to leave.
 */
Entry *
tally_add(Tally *tally, const Window *window, WindowValue *item,
		  int64 position)
{
	EntryPool *pool = tally->pool;
	Entry probe = {.keyed = value_order_key(&pool->order, item->value)};
	Entry **found = find_or_insert(tally, &probe);
	Entry *entry = *found;

	CHECK_FOR_INTERRUPTS();
	if (entry == &probe)
	{
		entry = *found = entry_create(pool, probe.keyed);
		entry->count = 0;
		tally->distinct++;
	}
	else if (position >= window->end &&
			 !datumIsEqual(entry->keyed.value, item->value,
						   pool->type->by_value, pool->type->length))
	{
		kept_free(pool->type, entry->keyed.value);
		entry_set(pool, entry, probe.keyed);
	}
	entry->count++;
	return item->entry = entry;
}

/* Removes and destroys an entry. */
void
tally_forget(Tally *tally, Entry *entry)
{
	TallyNode node = {.entry = entry};

	CHECK_FOR_INTERRUPTS();
	if (tally->tree != NULL)
		rbt_delete(tally->tree, rbt_find(tally->tree, &node.node));
	else
		tally_table_delete(tally->table, entry);
	entry_destroy(tally->pool, entry);
	tally->distinct--;
}

/* A new array of all the entries, in no order. */
Entry **
tally_list(const Tally *tally)
{
	Entry **entries =
		palloc_extended(tally->distinct * sizeof(Entry *), MCXT_ALLOC_HUGE);
	RBTreeIterator nodes;
	tally_table_iterator slots;

	if (tally->tree != NULL)
	{
		rbt_begin_iterate(tally->tree, LeftRightWalk, &nodes);
		for (int64 i = 0; i < tally->distinct; i++)
			entries[i] = ((TallyNode *) rbt_iterate(&nodes))->entry;
		return entries;
	}
	tally_table_start_iterate(tally->table, &slots);
	for (int64 i = 0; i < tally->distinct; i++)
		entries[i] = tally_table_iterate(tally->table, &slots)->entry;
	return entries;
}
