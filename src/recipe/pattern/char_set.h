/*
 * Sets of characters, as ranges of Unicode code points.
 */
#ifndef WRANGLE_RECIPE_PATTERN_CHAR_SET_H
#define WRANGLE_RECIPE_PATTERN_CHAR_SET_H

#include <stdbool.h>

/* Text cannot hold the character 0, so no set does. */
#define FIRST_CHARACTER 1
#define LAST_CHARACTER 0x10FFFF

typedef struct CharRange
{
	int first;
	int last;
} CharRange;

/* All zeros is the empty set. */
typedef struct CharSet
{
	CharRange *ranges;
	int count;
	int capacity;
} CharSet;

/* These leave the set untidy. */
extern void char_set_add(CharSet *set, int first, int last);
extern void char_set_add_all(CharSet *set, CharSet other);
extern void char_set_add_other_cases(CharSet *set);

/* Sorts and merges the ranges.  The functions below need that. */
extern void char_set_tidy(CharSet *set);

extern CharSet char_set_complement(CharSet set);
extern bool char_set_has(CharSet set, int character);

#endif
