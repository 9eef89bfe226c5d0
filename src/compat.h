/*
 * Every difference between the supported PostgreSQL versions.  Other files
 * are written in the newest spelling, which this header gives older servers.
 */
#ifndef WRANGLE_COMPAT_H
#define WRANGLE_COMPAT_H

#if PG_VERSION_NUM < 150000
#error "wrangle needs PostgreSQL 15 or later"
#endif

/* From 19 on, a window function must refuse or honour IGNORE NULLS. */
#if PG_VERSION_NUM >= 190000
#error "this release of wrangle supports PostgreSQL up to 18"
#endif

#include "fmgr.h"

#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#else
/* The library hides its symbols, so a SQL-callable one must be exported. */
#undef PG_FUNCTION_INFO_V1
#define PG_FUNCTION_INFO_V1(name)                                             \
	extern PGDLLEXPORT Datum name(PG_FUNCTION_ARGS);                          \
	extern PGDLLEXPORT const Pg_finfo_record *pg_finfo_##name(void);          \
	const Pg_finfo_record *pg_finfo_##name(void)                              \
	{                                                                         \
		static const Pg_finfo_record version_1 = {1};                         \
		return &version_1;                                                    \
	}                                                                         \
	extern int no_such_variable
#endif

/* The JSON parser's callbacks can report an error from 16 on. */
#if PG_VERSION_NUM >= 160000
#define JsonActionResult JsonParseErrorType
#define JSON_ACTION_RETURN return JSON_SUCCESS
#else
#define JsonActionResult void
#define JSON_ACTION_RETURN return
#endif

/* From 18 on, a grouped query reads its keys from a FROM item of their own. */
#if PG_VERSION_NUM >= 180000
#define query_has_group_item(query) ((query)->hasGroupRTE)
#define explain_relation_count(es) ((es)->rtable_size)
#else
#define query_has_group_item(query) false
#define explain_relation_count(es) list_length((es)->rtable)
#define flatten_group_exprs(root, query, node) (node)
#endif

#if PG_VERSION_NUM >= 180000
#define collation_is_c(collation)                                             \
	(pg_newlocale_from_collation(collation)->collate_is_c)
#else
#define collation_is_c(collation) lc_collate_is_c(collation)
#endif

/* From 18 on, NOT NULL can be NOT VALID, and so leave old rows as they are. */
#if PG_VERSION_NUM >= 180000
#define column_has_no_nulls(columns, index)                                   \
	(TupleDescCompactAttr(columns, index)->attnullability == ATTNULLABLE_VALID)
#else
#define column_has_no_nulls(columns, index)                                   \
	(TupleDescAttr(columns, index)->attnotnull)
#endif

/* The counter behind a table's seq_tup_read */
#if PG_VERSION_NUM >= 160000
#define tuples_returned_by(table)                                             \
	((table)->pgstat_info->counts.tuples_returned)
#else
#define tuples_returned_by(table)                                             \
	((table)->pgstat_info->t_counts.t_tuples_returned)
#endif

/* Intervals can be infinite from 17 on. */
#if PG_VERSION_NUM < 170000
#define INTERVAL_NOT_FINITE(interval) false
#endif

#if PG_VERSION_NUM < 160000
/* Only functions are checked. */
#define object_aclcheck(catalog, function, role, mode)                        \
	pg_proc_aclcheck(function, role, mode)
#endif

#if PG_VERSION_NUM >= 170000
#define window_path_run_condition(path) ((path)->runCondition)
#define window_function_run_condition(function, query)                        \
	((function)->runCondition)
#else
#include "optimizer/pathnode.h"
#define create_windowagg_path(root, rel, input, target, functions, condition, \
							  window, qual, is_top)                           \
	create_windowagg_path(root, rel, input, target, functions, window, qual,  \
						  is_top)
#define window_function_run_condition(function, query)                        \
	(list_nth_node(WindowClause, (query)->windowClause,                       \
				   (function)->winref - 1)                                    \
		 ->runCondition)
#define window_path_run_condition(path) ((path)->winclause->runCondition)
#endif

#if PG_VERSION_NUM >= 180000
#include "commands/explain_format.h"
#include "commands/explain_state.h"
#define path_inherit_disabled_nodes(path, input)                              \
	((path)->disabled_nodes = (input)->disabled_nodes)
#define path_disabled_nodes(path) ((path)->disabled_nodes)
#else
#define path_disabled_nodes(path) 0
#define path_inherit_disabled_nodes(path, input) ((void) 0)
#endif

/* Plans a subquery in FROM for all its rows, and scans it. */
#if PG_VERSION_NUM >= 170000
#define plan_subquery(root, query)                                            \
	subquery_planner((root)->glob, query, root, false, 0, NULL)
#else
#define plan_subquery(root, query)                                            \
	subquery_planner((root)->glob, query, root, false, 0)
#endif

#if PG_VERSION_NUM >= 160000
#define subquery_scan_path(root, rel, path, pathkeys)                         \
	create_subqueryscan_path(root, rel, path, false, pathkeys,                \
							 (rel)->lateral_relids)
#else
#define subquery_scan_path(root, rel, path, pathkeys)                         \
	create_subqueryscan_path(root, rel, path, pathkeys, (rel)->lateral_relids)
#endif

/* Gives a query's only table the rights that it had in the query "from". */
#if PG_VERSION_NUM >= 160000
#define query_copy_permissions(query, table, from)                            \
	((query)->rteperminfos = list_make1(copyObjectImpl(                       \
		 list_nth((from)->rteperminfos, (int) (table)->perminfoindex - 1))),  \
	 (table)->perminfoindex = 1)
#else
#define query_copy_permissions(query, table, from) ((void) 0)
#endif

#if PG_VERSION_NUM >= 180000
#define sort_clause_set_reverse(clause, value)                                \
	((clause)->reverse_sort = (value))
#else
#define sort_clause_set_reverse(clause, value) ((void) 0)
#endif

#if PG_VERSION_NUM < 170000
#include "common/jsonapi.h"
#define makeJsonLexContextCstringLen(lex, json, length, encoding, escapes)    \
	makeJsonLexContextCstringLen(json, length, encoding, escapes)
#endif

#if PG_VERSION_NUM >= 160000
#define planned_permissions(plan) ((plan)->permInfos)
#else
#include "optimizer/optimizer.h"
#define flatten_join_alias_vars(root, query, node)                            \
	flatten_join_alias_vars(query, node)
#define RTEPermissionInfo RangeTblEntry
#define planned_permissions(plan) ((plan)->rtable)
#endif

#if PG_VERSION_NUM >= 180000
#define EXECUTOR_RUN_PARAMETERS                                               \
	QueryDesc *query, ScanDirection direction, uint64 count
#define EXECUTOR_RUN_ARGUMENTS query, direction, count
#define executor_run_to_end(query) ExecutorRun(query, ForwardScanDirection, 0)
#else
#define EXECUTOR_RUN_PARAMETERS                                               \
	QueryDesc *query, ScanDirection direction, uint64 count, bool once
#define EXECUTOR_RUN_ARGUMENTS query, direction, count, once
#define executor_run_to_end(query)                                            \
	ExecutorRun(query, ForwardScanDirection, 0, true)
#endif

#endif
