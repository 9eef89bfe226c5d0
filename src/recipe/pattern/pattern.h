/*
 * Translates what a recipe searches for into a regular expression of
 * PostgreSQL's that finds the same text under any collation.  What cannot be
 * translated is refused.
 *
 * This folder uses nothing of the server except through syntax/host.h, so
 * test/fuzz can run it alone.
 */
#ifndef WRANGLE_RECIPE_PATTERN_H
#define WRANGLE_RECIPE_PATTERN_H

#include <stdbool.h>

#include "recipe/syntax/parser.h"

#define PATTERN_MAX_BYTES 20000
#define PATTERN_MAX_DEPTH 100
#define PATTERN_MAX_COUNT 1000 /* in a{n} */

/* A string, a /regex/ or a `pattern`.  It is absent if "text" is NULL. */
typedef struct PatternText
{
	TermKind kind;
	const char *text; /* in UTF-8, without its quotes */
	Span at;
} PatternText;

/* What must stand right beside a match. */
typedef struct PatternBound
{
	PatternText pattern;
	bool is_included; /* it is part of the match */
} PatternBound;

typedef struct PatternRequest
{
	PatternText on;
	PatternBound start;
	PatternBound end;
	PatternText replacement; /* a string, which may name the groups of "on" */
	bool ignores_case;
	bool only_tests; /* it does not matter where a match ends */
} PatternRequest;

/* Its texts are in the host's encoding. */
typedef struct Translation
{
	const char *regex;
	const char *replacement; /* as regexp_replace takes it */
	const char *literal;	 /* the one text that matches; or NULL */
} Translation;

extern Translation pattern_translate(const PatternRequest *request);

#endif
