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
} Lexer;

extern Lexer lexer_start(const char *script);
extern Token lexer_next(Lexer *lexer);

/* The end of the unsigned number at "start"; "start" if there is none. */
extern const char *lexer_skip_number(const char *start);

#endif
