/*
 * A radix sort of 64-bit words.
 */
#ifndef WRANGLE_RADIX_H
#define WRANGLE_RADIX_H

extern void radix_sort(uint64 *words, uint64 *scratch, int count, int low_bit);

typedef struct TieRange
{
	int start;
	int end;
} TieRange;

/*
 * Moves on to the next two or more neighbours that are equal from low_bit up;
 * false if there are none.  Start with a range of zeros.
 */
static inline bool
radix_next_ties(const uint64 *words, int count, int low_bit, TieRange *ties)
{
	int i = ties->end + 1;

	while (i < count && (words[i] ^ words[i - 1]) >> low_bit != 0)
		i++;
	if (i >= count)
		return false;
	ties->start = i - 1;
	while (i < count && (words[i] ^ words[i - 1]) >> low_bit == 0)
		i++;
	ties->end = i;
	return true;
}

#endif
