/*
 * A stable radix sort of 64-bit words.
 *
 * Words that fit the processor's cache, and differ in few bits, are sorted
 * from the lowest digit up.  Others are first split by their highest digit,
 * which also ends the work early on wide keys.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"

#include "engine/sort/radix.h"

#define INSERTION_SORT_MAX 24
#define IN_CACHE_MAX 65536
#define MAX_DIGIT_BITS 12
#define SPLIT_BITS 8
#define MAX_PASSES 3

static void
insertion_sort(uint64 *words, int count, int low_bit)
{
	for (int i = 1; i < count; i++)
	{
		uint64 word = words[i];
		int j = i;

		for (; j > 0 && words[j - 1] >> low_bit > word >> low_bit; j--)
			words[j] = words[j - 1];
		words[j] = word;
	}
}

/* Orders the words by one digit, and leaves each value's end in ends[]. */
static void
distribute(const uint64 *from, uint64 *to, int count, int shift, int bits,
		   uint32 *ends)
{
	uint64 mask = (UINT64CONST(1) << bits) - 1;
	uint32 start = 0;

	memset(ends, 0, sizeof(uint32) << bits);
	for (int i = 0; i < count; i++)
		ends[(from[i] >> shift) & mask]++;
	for (uint64 digit = 0; digit <= mask; digit++)
	{
		uint32 size = ends[digit];

		ends[digit] = start;
		start += size;
	}
	for (int i = 0; i < count; i++)
		to[ends[(from[i] >> shift) & mask]++] = from[i];
}

/* Not inlined, so that its counters stay out of the recursion's frames. */
static pg_noinline void
sort_from_lowest_digit(uint64 *words, uint64 *scratch, int count, int low_bit,
					   int bits, int passes)
{
	uint32 ends[1 << MAX_DIGIT_BITS];
	uint64 *from = words, *to = scratch;

	for (; passes > 0; passes--)
	{
		int digit_bits = bits / passes;
		uint64 *sorted = to;

		distribute(from, to, count, low_bit, digit_bits, ends);
		to = from;
		from = sorted;
		low_bit += digit_bits;
		bits -= digit_bits;
	}
	if (from != words)
		memcpy(words, from, count * sizeof(uint64));
}

static void
split_by_highest_digit(uint64 *words, uint64 *scratch, int count, int low_bit,
					   int high_bit)
{
	int bits = Min(SPLIT_BITS, high_bit - low_bit);
	uint32 ends[1 << SPLIT_BITS];
	uint32 start = 0;

	distribute(words, scratch, count, high_bit - bits, bits, ends);
	for (int digit = 0; digit < 1 << bits; start = ends[digit++])
	{
		int size = (int) (ends[digit] - start);

		memcpy(words + start, scratch + start, size * sizeof(uint64));
		radix_sort(words + start, scratch + start, size, low_bit);
	}
}

/* Sorts by the bits from low_bit up.  The scratch array is as long. */
void
radix_sort(uint64 *words, uint64 *scratch, int count, int low_bit)
{
	uint64 differing = 0;
	bool unsorted = false;
	int high_bit, digit_bits, passes;

	if (count <= INSERTION_SORT_MAX)
	{
		insertion_sort(words, count, low_bit);
		return;
	}

	CHECK_FOR_INTERRUPTS();
	for (int i = 1; i < count; i++)
	{
		differing |= words[i] ^ words[i - 1];
		unsorted |= words[i] < words[i - 1];
	}
	differing = differing >> low_bit << low_bit;
	if (!unsorted || differing == 0)
		return;

	low_bit = pg_rightmost_one_pos64(differing);
	high_bit = pg_leftmost_one_pos64(differing) + 1;
	digit_bits = Min(pg_leftmost_one_pos32(count) + 1, MAX_DIGIT_BITS);
	passes = (high_bit - low_bit + digit_bits - 1) / digit_bits;
	if (count <= IN_CACHE_MAX && passes <= MAX_PASSES)
		sort_from_lowest_digit(words, scratch, count, low_bit,
							   high_bit - low_bit, passes);
	else
		split_by_highest_digit(words, scratch, count, low_bit, high_bit);
}
