/*
 * Compiling formulas, and the keys that group and order their windows.
 */
#ifndef WRANGLE_RECIPE_FORMULA_H
#define WRANGLE_RECIPE_FORMULA_H

#include "recipe/formula/cast.h"

/* What a formula sees besides the columns. */
typedef struct Scope
{
	Compiler *compiler;
	bool allows_windows;
	List *group;	/* of Sql: the items of PARTITION BY */
	List *order;	/* of SortKey */
	Column *target; /* $col */
	List *read;		/* the Columns that formulas have read so far */
} Scope;

extern Value formula_compile(Scope *scope, Term *term);
extern Value formula_condition(Scope *scope, Term *term);
extern Value formula_read(Scope *scope, Column *column);

/* The Column that a name, or a string that holds one, refers to. */
extern Column *formula_column(Compiler *compiler, Term *term);

/* The Columns of a list of names, ranges and stars, each once. */
extern List *formula_columns(Compiler *compiler, Term *list);

/* The text of a keyword, which may be quoted.  "what" is for the error. */
extern const char *formula_keyword(Compiler *compiler, Term *term,
								   const char *what);

/* Is the term this word, in any letter case? */
extern bool formula_is_word(const Term *term, const char *word);

extern bool formula_is_source_number(const Term *term);

#endif
