/*
 * A step's columns, and the rules by which users name them.
 *
 * A quoted name is exact.  An unquoted one matches exactly or, failing that,
 * in any letter case or, failing that too, without the spaces around a
 * column's name.  Only one column may match.
 */
#ifndef WRANGLE_COLUMNS_H
#define WRANGLE_COLUMNS_H

#include "access/attnum.h"
#include "nodes/pg_list.h"

/* Lists hold pointers to this, or to a struct that begins with it. */
typedef struct StepColumn
{
	char *name;
	Oid type;
	int32 typmod;
	Oid collation;
	/* The column of the source's table that this one repeats, or 0. */
	AttrNumber table_column;
	char *expression; /* SQL, if it is computed from the source's columns */
	bool is_declared_text; /* a nested call of typed said it is text */
	bool is_change;		   /* a nested call of delta_kpi added it */
	List *looks;		   /* what text/look.c has learned of its values */
} StepColumn;

extern StepColumn *column_make(const char *name, Oid type, int32 typmod,
							   Oid collation);

/* Strips spaces, no-break spaces and a byte order mark from around a name. */
extern char *column_trim_name(const char *name);

/* NULL if no column matches; an error if several do. */
extern StepColumn *column_find(List *columns, const char *name, bool quoted);

/* As column_find, but no match is an error that suggests the nearest name. */
extern StepColumn *column_require(List *columns, const char *name,
								  bool quoted);

/* The column whose name is the most like this one; NULL if there are none. */
extern StepColumn *column_nearest(List *columns, const char *name);

/*
 * The columns that a comma-separated list names, each once.  An unquoted name
 * may hold spaces and symbols.  "argument" names the list in errors.
 */
extern List *column_list(List *columns, const char *names,
						 const char *argument);

/* The same, where the argument must name exactly one. */
extern StepColumn *column_named(List *columns, const char *name,
								const char *argument);

/* Splits a list of any strings, by the same rules of commas and quotes. */
extern List *column_split_list(const char *list, const char *argument);

/* Its place in the list, from 0. */
extern int column_position(List *columns, const StepColumn *column);

/* The stem, with a number after it if a column has that name already. */
extern char *column_unused_name(List *columns, char *stem);

/* Refuses a generated name that exists already or would be cut short. */
extern void column_check_new_name(List *columns, const char *name);

/* Refuses a result with more columns than a table or view can have. */
extern void column_check_count(int count);

/* Is it text, varchar, citext or the like, or a domain over one? */
extern bool column_type_is_text(Oid type);

/* Is it an integer, a float, numeric or money, or a domain over one? */
extern bool column_type_is_number(Oid type);

/*
 * Refuses a type that has no useful order.  "what" names the value in the
 * error, as in: column "shape".
 */
extern void column_check_sortable(Oid type, const char *what);

#endif
