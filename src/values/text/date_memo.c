/*
 * Remembers dates in a hash table in which a newcomer replaces the occupant.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "values/text/date_memo.h"

#define PLACE_BITS 13

/* A short column is read sooner than the table is made. */
#define READS_BEFORE_TABLE 1000

/* Three words that may overlap hold a text of 8 to 24 bytes. */
typedef struct DateKey
{
	uint64 words[3];
	uint64 length;
} DateKey;

typedef struct RememberedDate
{
	DateKey key;
	Timestamp local;
	int offset;
	uint32 fields;
} RememberedDate;

static inline bool
make_key(TextField field, DateKey *key)
{
	const Size word = sizeof(uint64);
	Size length = text_field_length(field);

	if (length < word || length > sizeof(key->words))
		return false;
	memcpy(&key->words[0], field.start, word);
	memcpy(&key->words[1], field.start + (length - word) / 2, word);
	memcpy(&key->words[2], field.end - word, word);
	key->length = length;
	return true;
}

static inline bool
same_key(DateKey a, DateKey b)
{
	return ((a.words[0] ^ b.words[0]) | (a.words[1] ^ b.words[1]) |
			(a.words[2] ^ b.words[2]) | (a.length ^ b.length)) == 0;
}

static inline Size
place_of(DateKey key)
{
	const uint64 odd = UINT64CONST(0x9E3779B97F4A7C15);
	uint64 hash = 0;

	for (size_t i = 0; i < lengthof(key.words); i++)
		hash = (hash ^ hash >> 32 ^ key.words[i] ^ key.words[i] >> 32) * odd;
	return hash >> (64 - PLACE_BITS);
}

bool
date_memo_read(DateMemo *memo, TextField field, DateText *date)
{
	RememberedDate *entry;
	DateKey key;

	if (memo->dates == NULL && ++memo->reads == READS_BEFORE_TABLE)
		memo->dates = MemoryContextAllocZero(
			GetMemoryChunkContext(memo), sizeof(RememberedDate) << PLACE_BITS);
	if (memo->dates == NULL || !make_key(field, &key))
		return date_text_read(field, memo->formats, true, date);

	entry = &memo->dates[place_of(key)];
	if (same_key(entry->key, key))
	{
		date->local = entry->local;
		date->offset = entry->offset;
		date->fields = entry->fields;
		return true;
	}
	if (!date_text_read(field, memo->formats, true, date))
		return false;
	*entry = (RememberedDate){key, date->local, date->offset, date->fields};
	return true;
}
