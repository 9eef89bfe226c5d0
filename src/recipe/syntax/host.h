/*
 * What the lexer and the parser need from the program around them.  They use
 * nothing else of the server, so that a fuzzer can run them alone.
 */
#ifndef WRANGLE_RECIPE_HOST_H
#define WRANGLE_RECIPE_HOST_H

#include <stddef.h>

#include "recipe/syntax/span.h"

typedef enum Rejection
{
	REJECT_SYNTAX,
	REJECT_LIMIT
} Rejection;

/* Zeroed memory that the host frees when it is done with the recipe. */
extern void *host_alloc(size_t size);

/* A copy of UTF-8 text in the host's own encoding. */
extern char *host_text(const char *start, const char *end);

/* The hint may be NULL. */
extern _Noreturn void host_reject(Rejection reason, Span at, const char *hint,
								  const char *problem);

#endif
