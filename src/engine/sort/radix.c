/*
 * A radix sort of 64-bit words.
 *
 * Words that fit the processor's cache are sorted by a few digits, from the
 * lowest up.  Those digits are the highest in which the words differ, which on
 * a wide key tell nearly all of them apart.  The few that still tie are then
 * sorted in the same way by their lower bits.  More words than fit the cache
 * are first split by their highest digit.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"

#include "engine/sort/radix.h"

#define FEW_WORDS 24
#define IN_CACHE_MAX (160 * 1024)
#define MAX_DIGIT_BITS 12
#define SPLIT_BITS 8
#define MAX_PASSES 3

/*
 * Puts each word after as many as are lower.  That makes more comparisons than
 * an insertion sort, but none is a branch that the processor can mispredict.
 */
static inline void
sort_few(uint64 *words, int count)
{
	uint64 copy[FEW_WORDS];

	for (int i = 0; i < count; i++)
		copy[i] = words[i];
	for (int i = 0; i < count; i++)
	{
		int lower = 0;

		for (int j = 0; j < count; j++)
			lower += copy[j] < copy[i];
		words[lower] = copy[i];
	}
}

/*
 * Orders the words by one digit, given how many have each of its values.
 * Leaves each value's end in counts[].
 */
static void
distribute(const uint64 *from, uint64 *to, int count, int shift, uint64 mask,
		   uint32 *counts)
{
	uint32 start = 0;

	for (uint64 digit = 0; digit <= mask; digit++)
	{
		uint32 size = counts[digit];

		counts[digit] = start;
		start += size;
	}
	for (int i = 0; i < count; i++)
	{
		uint64 word = from[i];

		to[counts[(word >> shift) & mask]++] = word;
	}
}

/* Not inlined, so that its counters stay out of the recursion's frames. */
static pg_noinline void
sort_from_lowest_digit(uint64 *words, uint64 *scratch, int count, int low_bit,
					   int digit_bits, int passes)
{
	uint32 counts[MAX_PASSES][1 << MAX_DIGIT_BITS];
	uint64 mask = (UINT64CONST(1) << digit_bits) - 1;
	uint64 *from = words, *to = scratch;

	for (int pass = 0; pass < passes; pass++)
		memset(counts[pass], 0, sizeof(uint32) << digit_bits);
	for (int i = 0; i < count; i++)
	{
		uint64 digits = words[i] >> low_bit;

		counts[0][digits & mask]++;
		if (passes > 1)
			counts[1][(digits >> digit_bits) & mask]++;
		if (passes > 2)
			counts[2][(digits >> 2 * digit_bits) & mask]++;
	}
	for (int pass = 0; pass < passes; pass++)
	{
		uint64 *sorted = to;

		distribute(from, to, count, low_bit + pass * digit_bits, mask,
				   counts[pass]);
		to = from;
		from = sorted;
	}
	if (from != words)
		memcpy(words, from, count * sizeof(uint64));
}

static void
split_by_highest_digit(uint64 *words, uint64 *scratch, int count, int low_bit,
					   int high_bit)
{
	int shift = Max(high_bit - SPLIT_BITS, low_bit);
	uint64 mask = (UINT64CONST(1) << (high_bit - shift)) - 1;
	uint32 counts[1 << SPLIT_BITS] = {0};
	uint32 start = 0;

	for (int i = 0; i < count; i++)
		counts[(words[i] >> shift) & mask]++;
	distribute(words, scratch, count, shift, mask, counts);
	for (uint64 digit = 0; digit <= mask; start = counts[digit++])
	{
		int size = (int) (counts[digit] - start);

		memcpy(words + start, scratch + start, size * sizeof(uint64));
		radix_sort(words + start, scratch + start, size, low_bit);
	}
}

/*
 * Sorts the words.  Their bits below low_bit must ascend already, with no two
 * the same, as row numbers do.  The scratch array is as long.
 */
void
radix_sort(uint64 *words, uint64 *scratch, int count, int low_bit)
{
	uint64 differing = 0;
	bool unsorted = false;
	int high_bit, digit_bits, passes, bits;

	if (count <= FEW_WORDS)
	{
		sort_few(words, count);
		return;
	}

	CHECK_FOR_INTERRUPTS();
	for (int i = 1; i < count; i++)
	{
		differing |= words[i] ^ words[i - 1];
		unsorted |= words[i] < words[i - 1];
	}
	if (!unsorted)
		return;
	differing = differing >> low_bit << low_bit;
	low_bit = pg_rightmost_one_pos64(differing);
	high_bit = pg_leftmost_one_pos64(differing) + 1;
	if (count > IN_CACHE_MAX)
	{
		split_by_highest_digit(words, scratch, count, low_bit, high_bit);
		return;
	}

	/* A digit with many more values than there are words would waste time. */
	digit_bits = Min(pg_leftmost_one_pos32(count) + 1, MAX_DIGIT_BITS);
	bits = Min(high_bit - low_bit, MAX_PASSES * digit_bits);
	passes = (bits + digit_bits - 1) / digit_bits;
	sort_from_lowest_digit(words, scratch, count, high_bit - bits,
						   (bits + passes - 1) / passes, passes);
	if (high_bit - bits == low_bit)
		return;
	for (TieRange ties = {0};
		 radix_next_ties(words, count, high_bit - bits, &ties);)
		radix_sort(words + ties.start, scratch, ties.end - ties.start,
				   low_bit);
}
