/*
 * Copies the rows of a view, which is only lent: into a batch, or into columns
 * that go on sharing the lender's by-reference values.
 */
#include "postgres.h"

#include "engine/scan/copy.h"

/* As batch_adopt(), but without a library call for a short value. */
static inline Datum
adopt(Batch *batch, const ValueType *type, Datum value)
{
	const char *from = DatumGetPointer(value);
	Size size, padded;
	char *copy;

	if (type->length > 0)
		size = type->length;
	else if (type->length == -1 && VARATT_IS_1B(from) && !VARATT_IS_1B_E(from))
		size = VARSIZE_1B(from);
	else if (type->length == -1 && VARATT_IS_4B_U(from))
		size = VARSIZE_4B(from);
	else
		return batch_adopt(batch, type, value);

	padded = TYPEALIGN(sizeof(uint64), size);
	copy = arena_alloc(&batch->arena, padded);
	batch->longest_value = Max(batch->longest_value, padded);
	memset(copy + padded - sizeof(uint64), 0, sizeof(uint64));

	/* Two copies that overlap cover each size, and read nothing beyond it. */
	if (size >= 4 && size <= 8)
	{
		memcpy(copy, from, 4);
		memcpy(copy + size - 4, from + size - 4, 4);
	}
	else if (size > 8 && size <= 16)
	{
		memcpy(copy, from, 8);
		memcpy(copy + size - 8, from + size - 8, 8);
	}
	else
		memcpy(copy, from, size);
	return PointerGetDatum(copy);
}

/*
 * Copies the by-reference values of the view's first rows, until the batch's
 * arena passes the limit.  Returns how many rows that were.
 */
static int
copy_references(Batch *batch, const BatchView *rows, int count,
				Size arena_limit)
{
	const RowLayout *layout = batch->layout;
	int row = 0;

	do
	{
		for (int i = 0; i < layout->nreferences; i++)
		{
			int c = layout->references[i];
			const BatchColumn *from = &rows->columns[c];

			batch->columns[c].values[batch->count + row] =
				from->nulls[row]
					? 0
					: adopt(batch, &layout->types[c], from->values[row]);
		}
	} while (++row < count && batch->arena.size <= arena_limit);
	return row;
}

void
batch_take_rows(Batch *batch, BatchView *rows, int count, Size arena_limit)
{
	batch_reserve(batch, count);
	if (batch->layout->nreferences > 0)
		count = copy_references(batch, rows, count, arena_limit);
	for (int c = 0; c < rows->ncolumns; c++)
	{
		const BatchColumn *from = &rows->columns[c];
		BatchColumn *to = &batch->columns[c];

		if (batch->layout->types[c].by_value)
			memcpy(to->values + batch->count, from->values,
				   count * sizeof(Datum));
		memcpy(to->nulls + batch->count, from->nulls, count);
		if (from->has_nulls && !to->has_nulls)
			to->has_nulls = memchr(from->nulls, true, count) != NULL;
	}
	batch->count += count;
	view_skip(rows, count);
}

void
batch_append_listed(Batch *batch, const BatchView *view, const uint32 *rows,
					int count)
{
	batch_reserve(batch, count);
	for (int c = 0; c < batch->layout->ncolumns && count > 0; c++)
	{
		const ValueType *type = &batch->layout->types[c];
		const BatchColumn from = view->columns[c];
		BatchColumn to = column_from(batch->columns[c], batch->count);

		for (int i = 0; i < count; i++)
		{
			to.nulls[i] = from.has_nulls && from.nulls[rows[i]];
			to.values[i] =
				type->by_value || to.nulls[i]
					? from.values[rows[i]]
					: batch_adopt(batch, type, from.values[rows[i]]);
			to.has_nulls |= to.nulls[i];
		}
		batch->columns[c].has_nulls = to.has_nulls;
	}
	batch->count += count;
}

BatchColumn *
columns_create(int ncolumns, int rows)
{
	BatchColumn *columns = palloc0(ncolumns * sizeof(BatchColumn));

	for (int c = 0; c < ncolumns; c++)
	{
		columns[c].values =
			palloc_extended(rows * sizeof(Datum), MCXT_ALLOC_HUGE);
		columns[c].nulls = palloc(rows);
	}
	return columns;
}

void
columns_destroy(BatchColumn *columns, int ncolumns)
{
	for (int c = 0; c < ncolumns; c++)
	{
		pfree(columns[c].values);
		pfree(columns[c].nulls);
	}
	pfree(columns);
}

void
column_gather(BatchColumn *to, BatchColumn from, const uint32 *places,
			  int count)
{
	Datum *values = to->values;
	bool *nulls = to->nulls;

	for (int row = 0; row < count; row++)
		values[row] = from.values[places[row]];
	to->has_nulls = from.has_nulls;
	if (!from.has_nulls)
		memset(nulls, false, count);
	else
		for (int row = 0; row < count; row++)
			nulls[row] = from.nulls[places[row]];
}
