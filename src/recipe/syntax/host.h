/*
 * What the lexer, the parser and pattern/ need from the program around them.
 * They use nothing else of the server, so that a fuzzer can run them alone.
 */
#ifndef WRANGLE_RECIPE_HOST_H
#define WRANGLE_RECIPE_HOST_H

#include <stddef.h>

#include "recipe/syntax/span.h"

typedef enum Rejection
{
	REJECT_SYNTAX,
	REJECT_UNSUPPORTED,
	REJECT_LIMIT
} Rejection;

/* Zeroed memory that the host frees when it is done with the recipe. */
extern void *host_alloc(size_t size);

/* A copy of UTF-8 text in the host's own encoding. */
extern char *host_text(const char *start, const char *end);

/* The code point of the letter in its other case; or the same one. */
extern int host_other_case(int code);

/* Spells a limit, for a message. */
#define DIGITS(number) #number
#define AS_TEXT(macro) DIGITS(macro)

/* The hint may be NULL. */
extern _Noreturn void host_reject(Rejection reason, Span at, const char *hint,
								  const char *problem);

#endif
