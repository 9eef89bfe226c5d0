/*
 * Putting triggers on the sources, and noticing the changes that fire none:
 * TRUNCATE, partitions that come and go, a rewrite of a table, a trigger that
 * was off for a while, and a view or function that was replaced.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/htup_details.h"
#include "access/table.h"
#include "access/twophase.h"
#include "access/xact.h"
#include "catalog/namespace.h"
#include "catalog/objectaccess.h"
#include "catalog/pg_inherits.h"
#include "catalog/pg_trigger.h"
#include "commands/trigger.h"
#include "common/hashfn.h"
#include "executor/spi.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "utils/acl.h"
#include "utils/lsyscache.h"
#include "utils/builtins.h"
#include "utils/rel.h"
#include "utils/snapmgr.h"
#include "utils/syscache.h"

#include "maintain/change_log.h"
#include "maintain/triggers.h"
#include "maintain/watch.h"
#include "sqlgen/write/sql_text.h"

List *
watch_parts(const Watch *watch)
{
	return watch->has_children
			   ? find_all_inheritors(watch->source, AccessShareLock, NULL)
			   : list_make1_oid(watch->source);
}

/* The trigger's arguments, as Strings. */
static List *
trigger_arguments(const Watch *watch)
{
	List *arguments = list_make1(makeString(psprintf("%d", watch->number)));
	ListCell *cell;

	foreach(cell, watch->columns)
		arguments = lappend(
			arguments,
			makeString(get_attname(watch->source, lfirst_int(cell), false)));
	return arguments;
}

/* Core's error would puzzle someone who has just read the table. */
static void
check_trigger_right(Oid part)
{
	if (pg_class_aclcheck(part, GetUserId(), ACL_TRIGGER) != ACLCHECK_OK)
		ereport(
			ERROR, errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
			errmsg("permission denied for table %s", get_rel_name(part)),
			errdetail("A maintained table puts a trigger on each source."),
			errhint("Have its owner run: GRANT SELECT, TRIGGER ON %s TO %s;",
					sql_relation(part),
					sql_name(GetUserNameFromId(GetUserId(), false))));
}

/*
 * A partition gets its parent's trigger by itself, and a plain child does not.
 */
void
watch_install(const Watch *watch, Oid table)
{
	ListCell *cell;

	foreach(cell, watch_parts(watch))
	{
		CreateTrigStmt *trigger = makeNode(CreateTrigStmt);

		check_trigger_right(lfirst_oid(cell));
		if (lfirst_oid(cell) != watch->source &&
			get_rel_relispartition(lfirst_oid(cell)))
			continue;
		trigger->funcname =
			list_make2(makeString("wrangle"), makeString("log_change"));
		trigger->args = trigger_arguments(watch);
		trigger->row = true;
		trigger->events =
			TRIGGER_TYPE_INSERT | TRIGGER_TYPE_UPDATE | TRIGGER_TYPE_DELETE;
		trigger_create(trigger, lfirst_oid(cell), table);
	}
}

static Trigger *
find_trigger(Oid part, Oid table, List *arguments)
{
	ListCell *cell;

	foreach(cell, triggers_calling(part, trigger_function("log_change")))
	{
		Trigger *trigger = lfirst(cell);
		List *own = NIL;

		for (int i = 0; i < trigger->tgnargs; i++)
			own = lappend(own, makeString(trigger->tgargs[i]));
		if (trigger->tgconstrrelid == table && equal(own, arguments))
			return trigger;
	}
	ereport(
		ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
		errmsg("changes to \"%s\" are not logged for \"%s\"",
			   get_rel_name(part), get_rel_name(table)),
		errdetail(
			"It was replaced or added since then, or its trigger was dropped."),
		errhint("Drop table %s, and call wrangle.maintain again.",
				quote_identifier(get_rel_name(table))));
}

static void
add_number(Fingerprint *fingerprint, uint32 number)
{
	fingerprint->hash = hash_combine64(fingerprint->hash,
									   hash_bytes_uint32_extended(number, 0));
}

static TransactionId
note_writer(Fingerprint *fingerprint, HeapTuple row)
{
	TransactionId writer = HeapTupleHeaderGetRawXmin(row->t_data);

	if (!HeapTupleHeaderXminFrozen(row->t_data))
		fingerprint->writers = lappend_oid(fingerprint->writers, writer);
	return writer;
}

/* Turning a trigger off and on again leaves a new version of its row. */
static void
add_trigger(Fingerprint *fingerprint, const Trigger *trigger)
{
	Relation catalog = table_open(TriggerRelationId, AccessShareLock);
	HeapTuple row = get_catalog_object_by_oid(catalog, Anum_pg_trigger_oid,
											  trigger->tgoid);

	add_number(fingerprint, trigger->tgoid);
	if (HeapTupleIsValid(row))
	{
		add_number(fingerprint, note_writer(fingerprint, row));
		add_number(fingerprint, ItemPointerGetOffsetNumber(&row->t_self));
	}
	table_close(catalog, AccessShareLock);
}

static void
add_part(Fingerprint *fingerprint, Oid part, Oid table, List *arguments)
{
	Trigger *trigger = find_trigger(part, table, arguments);
	HeapTuple row = SearchSysCacheCopy1(RELOID, ObjectIdGetDatum(part));

	if (!HeapTupleIsValid(row))
		elog(ERROR, "cache lookup failed for relation %u", part);
	note_writer(fingerprint, row);
	add_number(fingerprint, ((Form_pg_class) GETSTRUCT(row))->relfilenode);
	add_trigger(fingerprint, trigger);
	if (trigger->tgenabled != TRIGGER_FIRES_ALWAYS)
		fingerprint->disabled = part;
}

static bool
add_function(Oid function, void *fingerprint)
{
	HeapTuple row =
		function < FirstNormalObjectId
			? NULL
			: SearchSysCacheCopy1(PROCOID, ObjectIdGetDatum(function));

	if (HeapTupleIsValid(row))
		add_number(fingerprint, HeapTupleHeaderGetRawXmin(row->t_data));
	return false;
}

static bool
add_functions(Node *node, void *fingerprint)
{
	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, add_functions, fingerprint,
								 0);
	check_functions_in_node(node, add_function, fingerprint);
	return expression_tree_walker(node, add_functions, fingerprint);
}

/*
 * Hashes the tree without the fields that tell a view from another with the
 * same query, since dbt makes each view anew on every run.  A table's OID is
 * not missed, as that of its trigger stands for it.
 */
static int64
hash_tree(const Query *query)
{
	const char *field = "";
	char *rest = NULL;
	uint64 hash = 0;

	for (char *word = strtok_r(nodeToString(query), " ", &rest); word != NULL;
		 field = word, word = strtok_r(NULL, " ", &rest))
		if (strcmp(field, ":relid") != 0 &&
			strcmp(field, ":resorigtbl") != 0 &&
			strcmp(field, ":stmt_len") != 0)
			hash = hash_bytes_extended((unsigned char *) word,
									   (int) strlen(word), hash);
	return (int64) hash;
}

Fingerprint
watch_fingerprint(Oid table, Query *query, List *watches)
{
	Fingerprint fingerprint = {hash_tree(query)};
	ListCell *watch;
	ListCell *part;

	add_functions((Node *) query, &fingerprint);
	foreach(watch, watches)
		foreach(part, watch_parts(lfirst(watch)))
			add_part(&fingerprint, lfirst_oid(part), table,
					 trigger_arguments(lfirst(watch)));
	return fingerprint;
}

static bool
has_prepared_transactions(void)
{
	bool has_any;

	if (max_prepared_xacts == 0)
		return false;
	SPI_connect();
	SPI_execute(
		"SELECT FROM pg_prepared_xacts WHERE database = current_database()",
		true, 1);
	has_any = SPI_processed > 0;
	SPI_finish();
	return has_any;
}

/*
 * The catalog is always read as it is now, so it can be ahead of the snapshot.
 * And a transaction that was prepared before a crash has lost its entries.
 */
int64
watch_fingerprint_to_record(const Fingerprint *fingerprint, Snapshot snapshot,
							bool is_new)
{
	ListCell *cell;

	if (OidIsValid(fingerprint->disabled))
		return FINGERPRINT_UNKNOWN;
	if (!is_new)
		return fingerprint->hash;
	foreach(cell, fingerprint->writers)
		if (!TransactionIdIsCurrentTransactionId(lfirst_oid(cell)) &&
			XidInMVCCSnapshot(lfirst_oid(cell), snapshot))
			return FINGERPRINT_UNKNOWN;
	return has_prepared_transactions() ? FINGERPRINT_UNKNOWN
									   : fingerprint->hash;
}

/*
 * TRUNCATE gives a table a new file, unless the file is new in this
 * transaction. Only this backend can do that, so it marks the log through a
 * hook.
 */
static object_access_hook_type next_access_hook;

static void
mark_truncation(ObjectAccessType access, Oid catalog, Oid object, int column,
				void *arg)
{
	ListCell *cell;

	if (next_access_hook != NULL)
		next_access_hook(access, catalog, object, column, arg);
	if (access != OAT_TRUNCATE)
		return;
	foreach(cell, triggers_calling(object, trigger_function("log_change")))
		change_log_add_marker(((Trigger *) lfirst(cell))->tgconstrrelid);
}

void
watch_truncations(void)
{
	static bool is_installed;

	if (is_installed)
		return;
	next_access_hook = object_access_hook;
	object_access_hook = mark_truncation;
	is_installed = true;
}
