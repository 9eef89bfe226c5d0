/*
 * Sets of characters, as ranges of Unicode code points.
 */
#include <stdlib.h>

#include "recipe/pattern/char_set.h"
#include "recipe/pattern/room.h"

/* No later character has another letter case. */
#define LAST_CASED_CHARACTER 0x1E943

void
char_set_add(CharSet *set, int first, int last)
{
	if (last < FIRST_CHARACTER)
		return;
	set->ranges = array_make_room(set->ranges, set->count, &set->capacity,
								  sizeof(CharRange));
	set->ranges[set->count++] =
		(CharRange){first < FIRST_CHARACTER ? FIRST_CHARACTER : first, last};
}

void
char_set_add_all(CharSet *set, CharSet other)
{
	for (int i = 0; i < other.count; i++)
		char_set_add(set, other.ranges[i].first, other.ranges[i].last);
}

void
char_set_add_other_cases(CharSet *set)
{
	char_set_tidy(set);
	for (int i = set->count - 1; i >= 0; i--)
	{
		CharRange range = set->ranges[i];

		for (int c = range.first; c <= range.last && c <= LAST_CASED_CHARACTER;
			 c++)
		{
			int other = host_other_case(c);

			if (other < range.first || other > range.last)
				char_set_add(set, other, other);
		}
	}
}

static int
compare_ranges(const void *a, const void *b)
{
	return ((const CharRange *) a)->first - ((const CharRange *) b)->first;
}

void
char_set_tidy(CharSet *set)
{
	CharRange *kept = set->ranges;

	if (set->count < 2)
		return;
	qsort(set->ranges, set->count, sizeof(CharRange), compare_ranges);
	for (int i = 1; i < set->count; i++)
	{
		if (set->ranges[i].first > kept->last + 1)
			*++kept = set->ranges[i];
		else if (set->ranges[i].last > kept->last)
			kept->last = set->ranges[i].last;
	}
	set->count = (int) (kept - set->ranges) + 1;
}

CharSet
char_set_complement(CharSet set)
{
	CharSet others = {0};
	int next = FIRST_CHARACTER;

	for (int i = 0; i < set.count; i++)
	{
		if (set.ranges[i].first > next)
			char_set_add(&others, next, set.ranges[i].first - 1);
		next = set.ranges[i].last + 1;
	}
	if (next <= LAST_CHARACTER)
		char_set_add(&others, next, LAST_CHARACTER);
	return others;
}

static int
compare_with_range(const void *character, const void *range)
{
	int c = *(const int *) character;

	return (c > ((const CharRange *) range)->last) -
		   (c < ((const CharRange *) range)->first);
}

bool
char_set_has(CharSet set, int character)
{
	return set.count > 0 && bsearch(&character, set.ranges, set.count,
									sizeof(CharRange), compare_with_range);
}
