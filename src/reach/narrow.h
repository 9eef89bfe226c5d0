/*
 * Making a chain read only some of its table's rows.
 *
 * Those rows are described in SQL, which never names the table: the reader of
 * a view may lack the right to look it up.  It names these relations instead,
 * which read the table with the rights and policies that the chain did:
 *
 *	wrangle_rows		all rows
 *	wrangle_counted_N	those that count for the Nth link, from 0
 *
 * Each has the columns of narrow_columns_sql, the ids and wrangle_date.
 */
#ifndef WRANGLE_NARROW_H
#define WRANGLE_NARROW_H

#include "utils/queryenvironment.h"

#include "reach/chain.h"

typedef struct Narrowing
{
	Chain *chain;
	List *uses;	   /* each Var by which the lowest level reads the table */
	List *columns; /* one of them for each column */
	QueryEnvironment *relations; /* others that the SQL may name, or NULL */
	Node *bounds[2];			 /* what $1 and $2 stand for */
} Narrowing;

/* NULL if the chain reads its table's rows whole, as in to_json(t). */
extern Narrowing *narrow_begin(Chain *chain);

/* The table's columns that the chain reads, with commas between them. */
extern char *narrow_columns_sql(const Narrowing *narrowing);

/* It finds no name outside pg_catalog, unless that has its schema. */
extern Query *narrow_analyze(const Narrowing *narrowing, const char *sql);

/*
 * Changes the chain's query to read this SELECT of narrow_columns_sql in place
 * of its table.  The chain is of no use afterwards.
 */
extern void narrow_finish(Narrowing *narrowing, const char *sql);

/* The name of the nth id, from 0, and the first so many with a comma each. */
extern char *narrow_id_name(int number);
extern char *narrow_id_list(int count);

#endif
