/*
 * Stretches of a recipe, and the line and column at which they start.
 */
#ifndef WRANGLE_RECIPE_SYNTAX_SPAN_H
#define WRANGLE_RECIPE_SYNTAX_SPAN_H

/* A stretch of a recipe, which is NUL-terminated and valid UTF-8. */
typedef struct Span
{
	const char *script;
	const char *start;
	const char *end;
} Span;

/* The line and the column, in characters, where a span starts; from 1. */
typedef struct SpanPosition
{
	int line;
	int column;
	Span whole_line;
} SpanPosition;

extern SpanPosition span_locate(Span at);

#endif
