/*
 * Choosing where to look at a text column, and how much of it to read.
 *
 * A column that comes unchanged from a table is looked at there, so that
 * nested steps need not run their sources.  A first pass reads a sample.  Only
 * what that leaves open, such as whether the day or the month comes first, is
 * read further, and only until it is settled.
 */
#include "postgres.h"

#include "access/relation.h"
#include "catalog/pg_am.h"
#include "catalog/pg_inherits.h"
#include "catalog/pg_type.h"
#include "parser/parsetree.h"
#include "rewrite/rewriteHandler.h"
#include "storage/bufmgr.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"

#include "sqlgen/text/look.h"
#include "sqlgen/write/sql_text.h"
#include "sqlgen/text/survey_query.h"

/* The sample: pages from all over a table, or else a source's first rows. */
#define SAMPLE_PAGES 64
#define SAMPLE_ROWS 15000

typedef struct Look
{
	StepColumn *column;
	TextSurvey survey;
	TextVerdict verdict;
	bool saw_all_rows;	 /* of the place that the verdict is from */
	bool is_from_source; /* and not from its table */

	/* Where the column comes from, if that is a table. */
	Oid table;
	AttrNumber table_column; /* 0 if it is computed */
} Look;

/* A FROM item to look at. */
typedef struct Place
{
	const char *from;
	Oid table; /* InvalidOid for the source itself */
} Place;

/* The analyzer has traced each result to a relation; views are left to us. */
static void
find_origin(Look *look, Query *query, AttrNumber result)
{
	List *views = NIL;

	for (;;)
	{
		TargetEntry *target = get_tle_by_resno(query->targetList, result);
		Relation view;

		if (target == NULL || target->resorigcol <= 0 ||
			list_member_oid(views, target->resorigtbl))
			return;
		result = target->resorigcol;
		if (get_rel_relkind(target->resorigtbl) != RELKIND_VIEW)
		{
			look->table = target->resorigtbl;
			look->table_column = result;
			return;
		}
		views = lappend_oid(views, target->resorigtbl);
		view = relation_open(target->resorigtbl, AccessShareLock);
		query = copyObject(get_view_query(view));
		relation_close(view, NoLock);
	}
}

/* The size of a table and its parts, or 0 if it cannot be sampled. */
static double
count_pages(Oid table)
{
	double pages = 0;
	ListCell *cell;

	if (!OidIsValid(table))
		return 0;
	foreach(cell, find_all_inheritors(table, AccessShareLock, NULL))
	{
		Relation part = relation_open(lfirst_oid(cell), AccessShareLock);
		bool has_pages = RELKIND_HAS_STORAGE(part->rd_rel->relkind) &&
						 part->rd_rel->relam == HEAP_TABLE_AM_OID &&
						 !RELATION_IS_OTHER_TEMP(part);
		bool is_only_parent =
			part->rd_rel->relkind == RELKIND_PARTITIONED_TABLE;

		if (has_pages)
			pages += RelationGetNumberOfBlocks(part);
		relation_close(part, NoLock);
		if (!has_pages && !is_only_parent)
			return 0;
	}
	return pages;
}

/* Returns the number of rows read, or -1 if the query could not be run. */
static int64
run_pass(Place place, const char *clause, List *looks, bool stops_when_settled)
{
	List *items = NIL;
	List *surveys = NIL;
	ListCell *cell;

	foreach(cell, looks)
	{
		Look *look = lfirst(cell);
		char *value =
			OidIsValid(place.table) && look->table_column > 0
				? sql_name(get_attname(place.table, look->table_column, false))
				: look_column_sql(look->column);

		items = lappend(items, psprintf("(%s)::pg_catalog.text", value));
		surveys = lappend(surveys, &look->survey);
	}
	return survey_query(psprintf("SELECT %s FROM %s %s", sql_join(items, ", "),
								 place.from, clause),
						surveys, stops_when_settled);
}

static bool
read_until_settled(Place place, List *looks)
{
	double pages = count_pages(place.table);
	bool spreads = pages > SAMPLE_PAGES;
	List *unsettled = NIL;
	int64 rows = run_pass(
		place,
		spreads ? psprintf("TABLESAMPLE pg_catalog.system (%g) REPEATABLE (0)",
						   100.0 * SAMPLE_PAGES / pages)
				: psprintf("LIMIT %d", SAMPLE_ROWS),
		looks, false);
	ListCell *cell;

	if (rows < 0)
		return false;
	foreach(cell, looks)
	{
		Look *look = lfirst(cell);

		look->saw_all_rows = !spreads && rows < SAMPLE_ROWS;
		if (!look->saw_all_rows && !text_survey_is_settled(&look->survey))
			unsettled = lappend(unsettled, look);
	}
	return unsettled == NIL || run_pass(place, "", unsettled, true) >= 0;
}

/* Gives each Look a new verdict, unless the place cannot be read. */
static void
look_in(Place place, List *looks)
{
	ListCell *cell;

	foreach(cell, looks)
	{
		TextSurvey *survey = &((Look *) lfirst(cell))->survey;

		*survey = (TextSurvey){.use = survey->use, .markers = survey->markers};
	}
	if (looks == NIL || !read_until_settled(place, looks))
		return;
	foreach(cell, looks)
	{
		Look *look = lfirst(cell);

		look->is_from_source = !OidIsValid(place.table);
		if (look->survey.rows > 0)
			look->verdict = text_survey_verdict(&look->survey);
	}
}

static void
look_in_tables(List *looks)
{
	List *tables = NIL;
	ListCell *table_cell;
	ListCell *cell;

	foreach(cell, looks)
		if (OidIsValid(((Look *) lfirst(cell))->table))
			tables =
				list_append_unique_oid(tables, ((Look *) lfirst(cell))->table);
	foreach(table_cell, tables)
	{
		Oid table = lfirst_oid(table_cell);
		List *of_table = NIL;

		foreach(cell, looks)
			if (((Look *) lfirst(cell))->table == table)
				of_table = lappend(of_table, lfirst(cell));
		look_in((Place){sql_relation(table), table}, of_table);
	}
}

/*
 * The table's verdict holds for any of its rows if they all agree.  If not,
 * the source may have kept just the rows that differ.  A sample cannot rule
 * that out, so the source is looked at unless it would have to run to its end
 * first.
 */
static bool
needs_source(const StepSource *source, const Look *look)
{
	if (look->table == source->relation && OidIsValid(look->table))
		return false;
	if (!OidIsValid(look->verdict.type))
		return true;
	return !source->has_all_rows &&
		   (look->verdict.has_misfits || look->verdict.ambiguous_value ||
			(!look->saw_all_rows && source->streams));
}

/*
 * The readers of numbers and dates refuse what a sample has missed, but text
 * has no reader.  So a sample that is no fair one of the source leaves it
 * open.
 */
static bool
may_have_missed_numbers(const StepSource *source, const Look *look)
{
	return look->verdict.type == TEXTOID && !look->verdict.has_misfits &&
		   !look->saw_all_rows &&
		   (look->is_from_source || !source->has_all_rows);
}

static Look *
find_look(const StepColumn *column, TextUse use)
{
	ListCell *cell;

	foreach(cell, column->looks)
		if (((Look *) lfirst(cell))->survey.use == use)
			return lfirst(cell);
	return NULL;
}

void
look_at_columns(StepSource *source, List *columns, TextUse use, List *markers)
{
	Query *query = NULL;
	List *looks = NIL;
	List *remaining = NIL;
	ListCell *cell;

	foreach(cell, columns)
	{
		StepColumn *column = lfirst(cell);
		Look *look;

		if (!column_type_is_text(column->type) || find_look(column, use))
			continue;
		look = palloc0(sizeof(Look));
		look->column = column;
		look->survey = (TextSurvey){.use = use, .markers = markers};
		column->looks = lappend(column->looks, look);
		if (column->is_declared_text && use != USE_AS_AMOUNT &&
			use != USE_AS_DATE)
		{
			look->verdict.type = TEXTOID;
			continue;
		}
		if (query == NULL)
			query = source_query(source);
		if (column->expression == NULL)
			find_origin(look, query,
						column_position(source->columns, column) + 1);
		else if (source->relation == source->table)
			look->table = source->table;
		looks = lappend(looks, look);
	}

	look_in_tables(looks);
	foreach(cell, looks)
		if (needs_source(source, lfirst(cell)))
			remaining = lappend(remaining, lfirst(cell));
	look_in((Place){source->from, InvalidOid}, remaining);
	foreach(cell, looks)
		if (may_have_missed_numbers(source, lfirst(cell)))
			((Look *) lfirst(cell))->verdict.type = InvalidOid;
}

const TextVerdict *
look_at_column(StepSource *source, StepColumn *column, TextUse use)
{
	Assert(column_type_is_text(column->type));
	look_at_columns(source, list_make1(column), use, NIL);
	return &find_look(column, use)->verdict;
}

StepColumn *
look_computed_column(StepSource *source, char *sql, Oid type, const char *name)
{
	StepColumn *column;
	ListCell *cell;

	foreach(cell, source->computed_columns)
		if (strcmp(((StepColumn *) lfirst(cell))->expression, sql) == 0)
			return lfirst(cell);
	column = column_make(name, type, -1, InvalidOid);
	column->expression = sql;
	source->computed_columns = lappend(source->computed_columns, column);
	return column;
}

char *
look_column_sql(const StepColumn *column)
{
	return column->expression ? column->expression : sql_name(column->name);
}
