/*
 * The state of a recipe between two steps.
 */
#ifndef WRANGLE_RECIPE_COMPILER_H
#define WRANGLE_RECIPE_COMPILER_H

#include "recipe/query/flow.h"
#include "recipe/syntax/parser.h"
#include "sqlgen/source/source.h"

/*
 * What a formula gives.  A missing text is ''.  Any other missing value is
 * NULL in "sql", and only "missing" tells it from a null.
 */
typedef struct Value
{
	Sql *sql;			 /* of UNKNOWNOID for a bare string or NULL */
	Sql *missing;		 /* a boolean that is never NULL; absent if false */
	const char *literal; /* the text of a string or number literal */
	const char *name;	 /* of the column, if it is one */
	StepColumn *origin; /* the source's text column that its values are from */
	bool is_cell;		/* it comes from PREV or NEXT */
	bool is_plain_text; /* it is known to hold no numbers or dates */
	bool is_only_blank; /* it is '' or NULL(), or chooses among those */
} Value;

typedef struct RecipeColumn
{
	StepColumn step; /* only its name is used */
	Value value;
	bool is_chosen; /* scratch, for working on a set of columns */
} RecipeColumn;

typedef struct RecipeKey
{
	Sql *value; /* a slot */
	Sql *item;	/* for ORDER BY: a template whose first part is the key */
} RecipeKey;

typedef struct Compiler
{
	Flow flow;
	List *columns;
	List *latest_sort;		  /* its RecipeKeys */
	List *sort_keys;		  /* of every sort so far, the latest first */
	List *source_keys;		  /* the source's own order; NIL if it has none */
	Sql *source_number;		  /* $sourcerownumber, if it has */
	bool has_loose_collation; /* so different texts may be equal */
	Span blame;				  /* where an error raised now points */
	int operations; /* counted so far, to refuse a recipe that is too big */
	MemoryContext scratch;
} Compiler;

#endif
