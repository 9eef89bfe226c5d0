/*
 * Splits a recipe into tokens.
 */
#ifndef WRANGLE_RECIPE_LEXER_H
#define WRANGLE_RECIPE_LEXER_H

#include <stdbool.h>

#include "recipe/syntax/host.h"

typedef enum TokenKind
{
	TOKEN_END,
	TOKEN_SYMBOL,
	TOKEN_WORD,
	TOKEN_BRACED,	/* {a b} */
	TOKEN_DATASET,	/* price list.csv, with the dot if a column follows */
	TOKEN_VARIABLE, /* $col */
	TOKEN_NUMBER,
	TOKEN_STRING,
	TOKEN_REGEX,  /* /a+/ */
	TOKEN_PATTERN /* `{digit}` */
} TokenKind;

typedef struct Token
{
	TokenKind kind;
	Span at;
	const char *text; /* without quotes and escapes, in the host's encoding */
	bool starts_line;
} Token;

typedef struct Lexer
{
	const char *script;
	const char *next;
	bool at_line_start;
	bool after_operand; /* so a slash divides, and opens no regex */

	/*
	 * In a step that reads other datasets, their names.  These can hold any
	 * character, so they must be known before a dataset.column is read.
	 */
	const Token *datasets;
	int dataset_count;
} Lexer;

extern Lexer lexer_start(const char *script);
extern Token lexer_next(Lexer *lexer);

/*
 * Returns the place just after the next "with:" from "at" on, or NULL if there
 * is none.
 */
extern const char *lexer_find_with(const char *at);

/*
 * Reads the name of a dataset.  Unless it is quoted, it ends at the line's
 * end, at the step's next parameter or, "in_list", at a comma.
 */
extern Token lexer_next_dataset(Lexer *lexer, bool in_list);

/* Consumes a comma, if that comes next. */
extern bool lexer_skip_comma(Lexer *lexer);

#endif
