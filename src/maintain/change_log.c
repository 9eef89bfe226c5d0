/*
 * Reading and writing wrangle.change_log and wrangle.last_refresh.
 */
#include "postgres.h"

#include "access/table.h"
#include "access/tableam.h"
#include "access/xact.h"
#include "catalog/namespace.h"
#include "commands/event_trigger.h"
#include "access/heapam.h"
#include "miscadmin.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/rel.h"
#include "utils/snapmgr.h"
#include "utils/syscache.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "maintain/change_log.h"

/* Both tables have three columns, of which the first is the table's OID. */
#define ENTRY_COLUMNS 3

/* Core would have to move a longer key out of line, so it becomes a marker. */
#define MAX_KEY_BYTES 1800

/* Refreshing one key costs about as much as rebuilding this many rows. */
#define ROWS_FOR_EACH_KEY 20
#define FEW_KEYS 50000

/* What this transaction has logged for one table. */
typedef struct Logged
{
	Oid table;
	int64 keys;
	TransactionId marker; /* the subtransaction that added one */
} Logged;

/* These lie in TopTransactionContext, and go with it. */
static List *logged_tables;
static Oid log_relation;

static void
forget_transaction(void *unused)
{
	logged_tables = NIL;
	log_relation = InvalidOid;
}

static Logged *
logged_for(Oid table)
{
	MemoryContext caller;
	Logged *logged;
	ListCell *cell;

	foreach(cell, logged_tables)
		if (((Logged *) lfirst(cell))->table == table)
			return lfirst(cell);
	caller = MemoryContextSwitchTo(TopTransactionContext);
	if (logged_tables == NIL)
	{
		MemoryContextCallback *ending = palloc0(sizeof(MemoryContextCallback));

		ending->func = forget_transaction;
		MemoryContextRegisterResetCallback(TopTransactionContext, ending);
	}
	logged = palloc0(sizeof(Logged));
	logged->table = table;
	logged_tables = lappend(logged_tables, logged);
	MemoryContextSwitchTo(caller);
	return logged;
}

static Oid
own_relation(const char *name)
{
	Oid relation =
		get_relname_relid(name, get_namespace_oid("wrangle", false));

	if (!OidIsValid(relation))
		elog(ERROR, "table wrangle.%s is missing", name);
	return relation;
}

static void
insert_entry(Oid into, Oid table, Datum second, Datum third)
{
	Relation relation = table_open(into, RowExclusiveLock);
	Datum values[ENTRY_COLUMNS] = {ObjectIdGetDatum(table), second, third};
	bool nulls[ENTRY_COLUMNS] = {false};
	HeapTuple tuple =
		heap_form_tuple(RelationGetDescr(relation), values, nulls);

	simple_heap_insert(relation, tuple);
	heap_freetuple(tuple);
	table_close(relation, NoLock);
}

typedef enum Removal
{
	KEEP_ENTRIES,
	REMOVE_OR_FAIL, /* if another transaction has removed one */
	REMOVE_IF_FREE
} Removal;

static void
remove_entry(Relation relation, HeapTuple tuple, Snapshot snapshot,
			 Removal removal)
{
	TM_FailureData failure;
	TM_Result result = table_tuple_delete(
		relation, &tuple->t_self, GetCurrentCommandId(true), snapshot,
		InvalidSnapshot, removal == REMOVE_OR_FAIL, &failure, false);

	if (result != TM_Ok && removal == REMOVE_OR_FAIL)
		ereport(
			ERROR, errcode(ERRCODE_T_R_SERIALIZATION_FAILURE),
			errmsg("could not serialize access due to a concurrent refresh"),
			errhint("Try again in a new transaction."));
}

static bool
is_dropped(Oid table)
{
	return !SearchSysCacheExists1(RELOID, ObjectIdGetDatum(table));
}

/* Visits the table's entries or, for InvalidOid, those of dropped tables. */
static int64
scan_entries(const char *name, Oid table, Snapshot snapshot, Removal removal,
			 void (*visit)(const Datum *values, void *context), void *context)
{
	Relation relation = table_open(own_relation(name), removal == KEEP_ENTRIES
														   ? AccessShareLock
														   : RowExclusiveLock);
	TableScanDesc scan = table_beginscan(relation, snapshot, 0, NULL);
	int64 count = 0;
	HeapTuple tuple;

	while ((tuple = heap_getnext(scan, ForwardScanDirection)) != NULL)
	{
		Datum values[ENTRY_COLUMNS];
		bool nulls[ENTRY_COLUMNS];

		heap_deform_tuple(tuple, RelationGetDescr(relation), values, nulls);
		if (OidIsValid(table) ? DatumGetObjectId(values[0]) != table
							  : !is_dropped(DatumGetObjectId(values[0])))
			continue;
		count++;
		if (visit != NULL)
			visit(values, context);
		if (removal != KEEP_ENTRIES)
			remove_entry(relation, tuple, snapshot, removal);
	}
	table_endscan(scan);
	table_close(relation, NoLock);
	return count;
}

void
log_key_append(StringInfo key, Form_pg_attribute column, Datum value,
			   bool isnull)
{
	Size size;
	char *end;

	if (!isnull && column->attlen == -1)
		value = PointerGetDatum(PG_DETOAST_DATUM_PACKED(value));
	size = datumEstimateSpace(value, isnull, column->attbyval, column->attlen);
	appendBinaryStringInfo(key, (char *) &column->atttypid, sizeof(Oid));
	enlargeStringInfo(key, size);
	end = key->data + key->len;
	datumSerialize(value, isnull, column->attbyval, column->attlen, &end);
	key->len += size;
}

bool
log_key_read(bytea *key, TupleDesc columns, Datum *values, bool *nulls)
{
	char *next = VARDATA_ANY(key);
	const char *end = next + VARSIZE_ANY_EXHDR(key);

	for (int i = 0; i < columns->natts; i++)
	{
		if (next == end || memcmp(next, &TupleDescAttr(columns, i)->atttypid,
								  sizeof(Oid)) != 0)
			return false;
		next += sizeof(Oid);
		values[i] = datumRestore(&next, &nulls[i]);
	}
	return next == end;
}

static void
add_to_log(Oid table, int watch, const char *key, int length)
{
	bytea *packed = palloc(VARHDRSZ + length);

	SET_VARSIZE(packed, VARHDRSZ + length);
	memcpy(VARDATA(packed), key, length);
	if (!OidIsValid(log_relation))
		log_relation = own_relation("change_log");
	insert_entry(log_relation, table, Int32GetDatum(watch),
				 PointerGetDatum(packed));
}

void
change_log_add(Oid table, int watch, const StringInfoData *key)
{
	if (key->len > MAX_KEY_BYTES)
		change_log_add_marker(table);
	else
	{
		logged_for(table)->keys++;
		add_to_log(table, watch, key->data, key->len);
	}
}

/* A subtransaction that was rolled back is no longer current. */
bool
change_log_has_marker(Oid table)
{
	TransactionId marker = logged_for(table)->marker;

	return TransactionIdIsValid(marker) &&
		   TransactionIdIsCurrentTransactionId(marker);
}

void
change_log_add_marker(Oid table)
{
	if (change_log_has_marker(table))
		return;
	add_to_log(table, LOG_EVERYTHING, "", 0);
	logged_for(table)->marker = GetCurrentTransactionId();
}

int64
change_log_added_keys(Oid table)
{
	return logged_for(table)->keys;
}

int64
change_log_most_keys(Oid source)
{
	HeapTuple row = SearchSysCache1(RELOID, ObjectIdGetDatum(source));
	int64 rows = 0;

	if (HeapTupleIsValid(row))
	{
		rows = (int64) ((Form_pg_class) GETSTRUCT(row))->reltuples;
		ReleaseSysCache(row);
	}
	return Max(rows / ROWS_FOR_EACH_KEY, FEW_KEYS);
}

typedef struct Taker
{
	LogVisitor visit;
	void *context;
} Taker;

static void
show_entry(const Datum *values, void *context)
{
	Taker *taker = context;

	taker->visit(DatumGetInt32(values[1]),
				 (bytea *) DatumGetPointer(values[2]), taker->context);
}

void
change_log_take(Oid table, Snapshot snapshot, LogVisitor visit, void *context)
{
	*logged_for(table) = (Logged){table};
	scan_entries("change_log", table, snapshot, REMOVE_OR_FAIL, show_entry,
				 &(Taker){visit, context});
}

int64
change_log_count(Oid table, Snapshot snapshot)
{
	return scan_entries("change_log", table, snapshot, KEEP_ENTRIES, NULL,
						NULL);
}

static void
read_last_refresh(const Datum *values, void *last)
{
	*(LastRefresh *) last = (LastRefresh){DatumGetInt64(values[1]),
										  DatumGetTimestampTz(values[2])};
}

LastRefresh
last_refresh_read(Oid table, Snapshot snapshot)
{
	LastRefresh last = {FINGERPRINT_UNKNOWN};

	/* Two refreshes that both found no record may each have written one. */
	if (scan_entries("last_refresh", table, snapshot, KEEP_ENTRIES,
					 read_last_refresh, &last) > 1)
		last.fingerprint = FINGERPRINT_UNKNOWN;
	return last;
}

void
last_refresh_write(Oid table, Snapshot snapshot, int64 fingerprint)
{
	scan_entries("last_refresh", table, snapshot, REMOVE_OR_FAIL, NULL, NULL);
	insert_entry(own_relation("last_refresh"), table,
				 Int64GetDatum(fingerprint),
				 TimestampTzGetDatum(GetCurrentTimestamp()));
}

/* The event trigger that runs after tables have been dropped. */
PG_FUNCTION_INFO_V1(wrangle_forget_dropped);
Datum
wrangle_forget_dropped(PG_FUNCTION_ARGS)
{
	Snapshot snapshot;

	if (!CALLED_AS_EVENT_TRIGGER(fcinfo))
		elog(ERROR, "forget_dropped was not called as an event trigger");
	CommandCounterIncrement();
	snapshot = RegisterSnapshot(GetLatestSnapshot());
	if (scan_entries("last_refresh", InvalidOid, snapshot, REMOVE_IF_FREE,
					 NULL, NULL) > 0)
		scan_entries("change_log", InvalidOid, snapshot, REMOVE_IF_FREE, NULL,
					 NULL);
	UnregisterSnapshot(snapshot);
	PG_RETURN_NULL();
}
