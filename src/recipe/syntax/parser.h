/*
 * A recipe's syntax tree.  The parser knows the shape of a step; what verbs,
 * parameters and functions mean is the compiler's business.
 */
#ifndef WRANGLE_RECIPE_PARSER_H
#define WRANGLE_RECIPE_PARSER_H

#include <stdbool.h>

#include "recipe/syntax/host.h"

#define RECIPE_MAX_BYTES (256 * 1024)
#define RECIPE_MAX_STEPS 1000
#define RECIPE_MAX_DEPTH 250
#define RECIPE_MAX_DATASETS 100 /* in one step */

typedef enum TermKind
{
	TERM_WORD, /* a column, or a keyword such as true or day */
	TERM_BRACED,
	TERM_VARIABLE,
	TERM_NUMBER,
	TERM_STRING,
	TERM_REGEX,
	TERM_PATTERN,
	TERM_STAR,
	TERM_RANGE, /* a~b: two parts */
	TERM_LIST,
	TERM_DATASET, /* a dataset's name; in dataset.column, that is its part */
	TERM_ALIAS,	  /* name = value: two parts */
	TERM_MAP,	  /* {'key': a, b}: a list for each key, which is its text */
	TERM_CALL	  /* an operator too: a + b is ADD(a, b) */
} TermKind;

typedef struct Term
{
	TermKind kind;
	Span at;
	const char *text;	/* the name or the literal's value */
	Span text_at;		/* of a call: its name or operator */
	struct Term *parts; /* the first argument or item */
	int part_count;
	int depth;
	struct Term *next; /* among its parent's parts */
} Term;

typedef struct VerbParameter
{
	const char *name;
	Span at;
	Term *values; /* a TERM_LIST of what stands between the commas */
	struct VerbParameter *next;
} VerbParameter;

typedef struct Step
{
	const char *verb;
	Span at;
	VerbParameter *parameters;
	struct Step *next;
} Step;

typedef void (*VerbCheck)(const Step *step, void *context);

/*
 * Returns the first step, or NULL for a recipe that has none.  check_verb
 * sees each step before its parameters are read, so that an unknown verb is
 * refused by name, whatever syntax follows it.
 */
extern Step *parser_read_recipe(const char *script, VerbCheck check_verb,
								void *context);

#endif
