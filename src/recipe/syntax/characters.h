/*
 * Stepping over a recipe's UTF-8 characters and line ends.
 */
#ifndef WRANGLE_RECIPE_SYNTAX_CHARACTERS_H
#define WRANGLE_RECIPE_SYNTAX_CHARACTERS_H

#include <stdbool.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static const char *const line_ends[] = {"\r\n", "\n", "\r", NULL};

/* The length of the first of "choices" that stands at "at", or 0. */
static inline size_t
match(const char *at, const char *const *choices)
{
	for (; *choices; choices++)
		if (**choices == *at && strncmp(at, *choices, strlen(*choices)) == 0)
			return strlen(*choices);
	return 0;
}

static inline bool
continues_character(char c)
{
	return (c & 0xC0) == 0x80;
}

static inline const char *
skip_line(const char *at)
{
	return at + strcspn(at, "\r\n");
}

#endif
