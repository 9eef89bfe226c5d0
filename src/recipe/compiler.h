/*
 * The recipe compiler's state: the columns and the row order that the steps so
 * far have produced.  README defines the terms.
 */
#ifndef WRANGLE_RECIPE_COMPILER_H
#define WRANGLE_RECIPE_COMPILER_H

#include "utils/jsonb.h"

#include "recipe/query/flow.h"
#include "recipe/syntax/parser.h"
#include "sqlgen/source/source.h"

/* A column of a dataset, which some value repeats unchanged. */
typedef struct Origin
{
	StepSource *source;
	StepColumn *column;
	Slot *input;	/* the slot that reads it */
	bool is_padded; /* an outer join may have added NULLs to its values */
} Origin;

/*
 * A compiled formula.
 *
 * Recipes tell a missing value, such as an empty field, from a null.  A
 * missing text is ''.  A missing value of any other type is NULL in "sql", and
 * only the condition "missing" tells it from a null.  That condition is always
 * true or false.
 */
typedef struct Value
{
	Sql *sql;			 /* of UNKNOWNOID for a bare string or NULL */
	Sql *missing;		 /* an SQL condition; NULL if it is never missing */
	const char *literal; /* the text of a string or number literal */
	const char *name;	 /* of the column, if it is one */
	Origin *origin;		 /* where its values are from, or NULL */

	/*
	 * A date that was read from text has a "spelling", the pattern for to_char
	 * that makes it such text again.  Text that was written from a date may
	 * have one too, with the "date_format" that reads it without a look.
	 */
	const char *spelling;
	const char *date_format;

	/* The zone whose clocks show a local time, if known, as it is for NOW() */
	const char *zone;

	bool is_cell;		/* it comes from PREV or NEXT */
	bool is_plain_text; /* it is known to hold no numbers or dates */
	bool is_only_blank; /* it is '' or NULL(), or chooses among those */
} Value;

typedef struct RecipeColumn
{
	StepColumn base; /* lets column_find() search these by name */
	Value value;
	bool numbers_rows; /* it is an identity column, or an integer key */
	bool is_chosen;	   /* a mark, set only while picking out columns */
} RecipeColumn;

typedef struct RecipeKey
{
	Sql *value;	 /* a slot */
	Sql *sorted; /* the slot itself, or the slot as read or checked */
	const char *direction; /* the SQL that follows it, such as " DESC" */
} RecipeKey;

typedef struct Compiler
{
	Flow flow;
	List *columns;
	List *latest_sort; /* the RecipeKeys of the last sort step */
	List *sort_keys;   /* of every sort so far, the latest first */
	List *source_keys; /* the rows' own order, or what breaks ties */
	bool has_order;	   /* those keys are more than a tie-break */
	List *groups; /* the Values of a grouping, until they are read as keys */
	Sql *source_number; /* $sourcerownumber; NULL if the rows have none */
	bool has_loose_collation; /* a column's is nondeterministic */
	bool reads_source_number; /* some step so far has used it */

	/* Text that does not fit its use is null, not an error. */
	bool nulls_misfits;
	Jsonb *datasets;		 /* names and their sources, or NULL */
	struct Preview *preview; /* see data/preview.h */
	Span blame;				 /* where an error raised now points */
	int operations; /* counted so far, to refuse a recipe that is too big */

	/* This is reset after each use, such as finding an expression's type. */
	MemoryContext scratch;
} Compiler;

#endif
