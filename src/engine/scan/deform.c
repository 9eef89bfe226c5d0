/*
 * Takes the heap tuples of a page apart, one attribute of all tuples at a
 * time.
 *
 * Core walks along one tuple, so each step waits for the one before, and asks
 * anew what kind of attribute comes next.  Here each loop does one simple
 * thing to independent tuples, which the processor overlaps.
 *
 * Each tuple has a cursor into its data.  While attributes have a fixed width
 * and no NULLs on this page, the cursors stand still and only a common offset
 * grows, so such an attribute costs nothing unless it is wanted.
 */
#include "postgres.h"

#include "access/tupmacs.h"
#include "storage/bufpage.h"

#include "engine/scan/deform.h"

#define BITMAP_BYTES ((MaxHeapAttributeNumber + 7) / 8)

typedef struct Attribute
{
	int length; /* -1 for a varlena */
	int alignment;
	bool by_value;
	BatchColumn *column; /* NULL if it is not wanted */

	/* What a tuple has that is older than the attribute */
	Datum missing_value;
	bool missing_is_null;
} Attribute;

struct Deformer
{
	int nattributes; /* up to the last one wanted */
	Attribute *attributes;
	Datum stand_in; /* can be read as any type; see read_sparse() */

	/* The tuples at hand */
	int count;
	const char *cursors[DEFORM_MAX_ROWS];
	HeapTupleHeader tuples[DEFORM_MAX_ROWS];
	int least_stored; /* so many attributes are stored in all */
	bits8 present_in_all[BITMAP_BYTES];
	int offset;			  /* of the next attribute from each cursor */
	int cursor_alignment; /* that all cursors are known to have */
};

Deformer *
deformer_create(TupleDesc table, List *attributes, BatchColumn *columns)
{
	Deformer *deformer = palloc(sizeof(Deformer));
	ListCell *cell;

	deformer->nattributes = 0;
	foreach(cell, attributes)
		deformer->nattributes = Max(deformer->nattributes, lfirst_int(cell));
	deformer->attributes = palloc(deformer->nattributes * sizeof(Attribute));

	deformer->stand_in = 0;
	SET_VARSIZE_1B(&deformer->stand_in, VARHDRSZ_SHORT);

	/* A dropped attribute keeps its length and alignment. */
	for (int a = 0; a < deformer->nattributes; a++)
	{
		Form_pg_attribute form = TupleDescAttr(table, a);
		Attribute *attribute = &deformer->attributes[a];

		*attribute = (Attribute){form->attlen,
								 (int) att_align_nominal(1, form->attalign),
								 form->attbyval};
		attribute->missing_value =
			getmissingattr(table, a + 1, &attribute->missing_is_null);
	}
	foreach(cell, attributes)
	{
		BatchColumn *column = &columns[foreach_current_index(cell)];

		if (lfirst_int(cell) < 0)
			continue;
		*column = (BatchColumn){palloc(DEFORM_MAX_ROWS * sizeof(Datum)),
								palloc0(DEFORM_MAX_ROWS)};
		deformer->attributes[lfirst_int(cell) - 1].column = column;
	}
	return deformer;
}

/* One of two addresses, chosen without a branch. */
static inline const char *
choose(bool condition, const void *if_true, const void *if_false)
{
	uintptr_t difference = (uintptr_t) if_true - (uintptr_t) if_false;

	return (const char *) ((uintptr_t) if_false +
						   (difference & -(uintptr_t) condition));
}

/* A byte of the bitmap of the attributes that are not NULL */
static inline bits8
present_bits(HeapTupleHeader tuple, int byte)
{
	static const bits8 all_present = 0xFF;

	return *choose(tuple->t_infomask & HEAP_HASNULL, tuple->t_bits + byte,
				   &all_present);
}

/* Sets the cursors, and finds which attributes some tuple lacks. */
static void
read_headers(Deformer *deformer, Page page, const OffsetNumber *offsets)
{
	int count = deformer->count;
	int least_stored = deformer->nattributes;
	int flags = 0;

	for (int i = 0; i < count; i++)
	{
		HeapTupleHeader tuple = (HeapTupleHeader) PageGetItem(
			page, PageGetItemId(page, offsets[i]));

		flags |= tuple->t_infomask;
		least_stored = Min(least_stored, (int) HeapTupleHeaderGetNatts(tuple));
		deformer->cursors[i] = (char *) tuple + tuple->t_hoff;
		deformer->tuples[i] = tuple;
	}
	for (int byte = 0; byte < BITMAPLEN(least_stored); byte++)
	{
		bits8 present = 0xFF;

		if (flags & HEAP_HASNULL)
			for (int i = 0; i < count; i++)
				present &= present_bits(deformer->tuples[i], byte);
		deformer->present_in_all[byte] = present;
	}
	deformer->least_stored = least_stored;
	deformer->offset = 0;
	deformer->cursor_alignment = MAXIMUM_ALIGNOF;
}

/* A tuple's data starts fully aligned, so addresses align as offsets do. */
static inline const char *
align_address(const char *address, int alignment)
{
	return address + (-(uintptr_t) address & (alignment - 1));
}

/*
 * Padding is zeros, and a varlena with a one-byte header has none before it.
 */
static inline const char *
find_varlena(const char *address, int alignment, const char **end)
{
	if (likely(VARATT_IS_1B(address) && !VARATT_IS_1B_E(address)))
		*end = address + VARSIZE_1B(address);
	else
	{
		if (!VARATT_NOT_PAD_BYTE(address))
			address = align_address(address, alignment);
		*end = address + VARSIZE_ANY(address);
	}
	return address;
}

/* An attribute of fixed width that every tuple has. */
static void
read_fixed(Deformer *deformer, const Attribute *attribute)
{
	const char **cursors = deformer->cursors;
	int count = deformer->count;
	int alignment = attribute->alignment;
	int offset = deformer->offset;
	Datum *values;

	if (alignment > deformer->cursor_alignment)
	{
		for (int i = 0; i < count; i++)
			cursors[i] = align_address(cursors[i] + offset, alignment);
		deformer->cursor_alignment = alignment;
		offset = 0;
	}
	offset = TYPEALIGN(alignment, offset);
	deformer->offset = offset + attribute->length;
	if (attribute->column == NULL)
		return;

	values = attribute->column->values;
	if (!attribute->by_value)
		for (int i = 0; i < count; i++)
			values[i] = PointerGetDatum(cursors[i] + offset);
	else if (attribute->length == sizeof(int64))
		for (int i = 0; i < count; i++)
			values[i] = fetch_att(cursors[i] + offset, true, sizeof(int64));
	else if (attribute->length == sizeof(int32))
		for (int i = 0; i < count; i++)
			values[i] = fetch_att(cursors[i] + offset, true, sizeof(int32));
	else
		for (int i = 0; i < count; i++)
			values[i] =
				fetch_att(cursors[i] + offset, true, attribute->length);
}

/* A varlena that every tuple has. */
static void
read_varlena(Deformer *deformer, const Attribute *attribute, Datum *values)
{
	const char **cursors = deformer->cursors;
	int count = deformer->count;
	int alignment = attribute->alignment;
	int offset = deformer->offset;

	for (int i = 0; i < count; i++)
		values[i] = PointerGetDatum(
			find_varlena(cursors[i] + offset, alignment, &cursors[i]));
	deformer->offset = 0;
	deformer->cursor_alignment = 1;
}

/*
 * Any attribute.  The processor cannot guess which values are NULL, so those
 * go the same way as the others, and read a stand-in.
 */
static void
read_sparse(Deformer *deformer, int number, Datum *values, bool *nulls)
{
	const Attribute attribute = deformer->attributes[number];
	const char **cursors = deformer->cursors;
	int count = deformer->count;
	int offset = deformer->offset;

	for (int i = 0; i < count; i++)
	{
		HeapTupleHeader tuple = deformer->tuples[i];
		const char *cursor = cursors[i] + offset, *start, *end;
		bool present;

		if (unlikely(number >= (int) HeapTupleHeaderGetNatts(tuple)))
		{
			values[i] = attribute.missing_value;
			nulls[i] = attribute.missing_is_null;
			continue;
		}
		present = present_bits(tuple, number / 8) >> (number % 8) & 1;
		start = choose(present, cursor, &deformer->stand_in);
		if (attribute.length == -1)
			start = find_varlena(start, attribute.alignment, &end);
		else
		{
			start = align_address(start, attribute.alignment);
			end = att_addlength_pointer(start, attribute.length, start);
		}
		values[i] = fetch_att(start, attribute.by_value, attribute.length);
		nulls[i] = !present;
		cursors[i] = choose(present, end, cursor);
	}
	deformer->offset = 0;
	deformer->cursor_alignment = 1;
}

void
deform_tuples(Deformer *deformer, Page page, const OffsetNumber *offsets,
			  int count)
{
	Datum unwanted_values[DEFORM_MAX_ROWS];
	bool unwanted_nulls[DEFORM_MAX_ROWS];
	BatchColumn unwanted = {unwanted_values, unwanted_nulls};

	if (deformer->nattributes == 0)
		return;
	deformer->count = count;
	read_headers(deformer, page, offsets);
	for (int a = 0; a < deformer->nattributes; a++)
	{
		const Attribute *attribute = &deformer->attributes[a];
		BatchColumn *column =
			attribute->column ? attribute->column : &unwanted;

		if (a >= deformer->least_stored ||
			att_isnull(a, deformer->present_in_all) || attribute->length < -1)
		{
			read_sparse(deformer, a, column->values, column->nulls);
			column->has_nulls = true;
			continue;
		}
		if (column->has_nulls && attribute->column != NULL)
			memset(column->nulls, false, DEFORM_MAX_ROWS);
		column->has_nulls = false;
		if (attribute->length > 0)
			read_fixed(deformer, attribute);
		else
			read_varlena(deformer, attribute, column->values);
	}
}
