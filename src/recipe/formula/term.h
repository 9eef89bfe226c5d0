/*
 * Reading the terms that are names: columns, ranges of columns and keywords.
 */
#ifndef WRANGLE_RECIPE_FORMULA_TERM_H
#define WRANGLE_RECIPE_FORMULA_TERM_H

#include "recipe/formula/scope.h"

/* A list of words to choose from. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The RecipeColumn that a name, or a string that holds one, refers to. */
extern RecipeColumn *term_column(Compiler *compiler, Term *term);

/* The same among other columns than the recipe's, such as a dataset's. */
extern RecipeColumn *term_column_among(Compiler *compiler, List *columns,
									   Term *term);

/* The Dataset of dataset.column, or NULL if it means the recipe's own rows. */
extern Dataset *term_dataset(Scope *scope, Term *term);

/* The RecipeColumn of dataset.column, or of a name alone. */
extern RecipeColumn *term_dataset_column(Scope *scope, Term *term);

/* Returns the name with _ in place of each space and symbol. */
extern char *term_plain_name(const char *name);

/* The RecipeColumns of a list of names, ranges and stars, each once. */
extern List *term_columns(Compiler *compiler, Term *list);

/* The text of a keyword, which may be quoted.  "what" is for the error. */
extern const char *term_keyword(Compiler *compiler, Term *term,
								const char *what);

/* These read a literal, and refuse any other term.  A count is from 1. */
extern const char *term_string(Compiler *compiler, Term *term);
extern int term_count(Compiler *compiler, Term *term);

/* A parameter's values may stand in brackets: [a, b] is the same as a, b. */
extern Term *term_unwrap(Term *values);

/* Is the term this word, in any letter case? */
extern bool term_is_word(const Term *term, const char *word);

extern bool term_is_source_number(const Term *term);

#endif
