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
is_digit(char c)
{
	return c >= '0' && c <= '9';
}

/* Writes up to four bytes, and returns their end. */
static inline char *
put_utf8(char *out, int code)
{
	static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
	int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

	*out++ = (char) (leads[more] | code >> 6 * more);
	while (more-- > 0)
		*out++ = (char) (0x80 | (code >> 6 * more & 0x3F));
	return out;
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
