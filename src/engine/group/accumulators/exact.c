/*
 * Accumulators for counts, and for the sums, averages and variances of
 * integers and numeric.  They give the same digits as core's.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/fmgroids.h"

#include "engine/group/accumulators/accumulator.h"
#include "values/exact_statistics.h"
#include "values/number.h"

static const ValueType numeric_type = {.length = -1};

/* count */

static void
add_count(Accumulator *self, GroupedRows input)
{
	if (input.groups == NULL)
		*(int64 *) input.states += input.count;
	else
		for (int i = 0; i < input.count; i++)
			++*(int64 *) state_of_row(&input, input.rows[i]);
}

static void
merge_count(Accumulator *self, void *state, const void *other, char **extra)
{
	*(int64 *) state += *(const int64 *) other;
}

static Datum
finish_count(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	return Int64GetDatum(*(int64 *) state);
}

/* sum and avg of smallint and integer, whose total fits 64 bits as in core */

typedef struct SmallSum
{
	int64 count;
	int64 sum;
} SmallSum;

static void
add_small(Accumulator *self, GroupedRows input)
{
	const Datum *values = argument_values(self, &input, 0);

	if (self->type.oid == INT4OID)
		FOR_EACH_ROW(
			input, SmallSum,
			(state->count++, state->sum += DatumGetInt32(values[row])));
	else
		FOR_EACH_ROW(
			input, SmallSum,
			(state->count++, state->sum += DatumGetInt16(values[row])));
}

static void
merge_small(Accumulator *self, void *state, const void *other, char **extra)
{
	((SmallSum *) state)->count += ((const SmallSum *) other)->count;
	((SmallSum *) state)->sum += ((const SmallSum *) other)->sum;
}

static Datum
finish_small(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	SmallSum *small = state;

	*isnull = small->count == 0;
	if (*isnull || self->call->aggtype == INT8OID)
		return Int64GetDatum(small->sum);
	return exact_mean((LongDecimal){small->sum, 0}, small->count, arena);
}

/*
 * sum and avg of bigint and numeric.  Terms are added up in "units" while they
 * fit, and all others in "rest", which also takes NaN and the infinities.  The
 * total's scale is the greatest among the terms.
 */

typedef struct Total
{
	int128 units;
	uint64 count : 56;
	uint64 scale : 8;
	Datum rest; /* a numeric, or 0 */
} Total;

static pg_noinline Datum
add_to_rest(Accumulator *self, Datum rest, Datum term)
{
	Datum sum =
		rest == 0 ? term : DirectFunctionCall2(numeric_add, rest, term);
	MemoryContext caller = MemoryContextSwitchTo(self->memory);

	sum = PointerGetDatum(PG_DETOAST_DATUM_COPY(sum));
	MemoryContextSwitchTo(caller);
	if (rest != 0)
		pfree(DatumGetPointer(rest));

	/* The square of a very long number takes a tenth of a second. */
	CHECK_FOR_INTERRUPTS();
	return sum;
}

static pg_noinline void
add_unusual_term(Accumulator *self, Total *total, LongDecimal term)
{
	LongDecimal sum = {total->units, total->scale}, scaled = term;
	int scale = Max(sum.scale, term.scale);

	if (long_decimal_rescale(&sum, scale) &&
		long_decimal_rescale(&scaled, scale) &&
		!__builtin_add_overflow(sum.units, scaled.units, &sum.units))
	{
		total->units = sum.units;
		total->scale = scale;
		return;
	}

	/* Starting afresh lets the terms that follow fit again. */
	sum = (LongDecimal){total->units, total->scale};
	total->rest = add_to_rest(self, total->rest, long_decimal_as_numeric(sum));
	total->units = term.units;
	total->scale = term.scale;
}

static inline void
add_term(Accumulator *self, Total *total, LongDecimal term)
{
	int128 sum;

	if (likely(term.scale == total->scale &&
			   !__builtin_add_overflow(total->units, term.units, &sum)))
		total->units = sum;
	else
		add_unusual_term(self, total, term);
}

static inline void
add_numeric(Accumulator *self, Total *total, Datum value)
{
	LongDecimal term;

	total->count++;
	if (likely(long_decimal_from_numeric(value, &term)))
		add_term(self, total, term);
	else
		total->rest = add_to_rest(self, total->rest, value);
}

static void
add_total(Accumulator *self, GroupedRows input)
{
	const Datum *values = argument_values(self, &input, 0);

	if (self->type.oid == NUMERICOID)
		FOR_EACH_ROW(input, Total, add_numeric(self, state, values[row]));
	else
		FOR_EACH_ROW(
			input, Total,
			(state->count++, state->units += DatumGetInt64(values[row])));
}

static void
write_total(Accumulator *self, void *state, StringInfo out)
{
	Total *total = state;

	if (total->rest != 0)
		state_write_datum(out, total->rest, false, false, -1);
}

static void
merge_total(Accumulator *self, void *state, const void *other, char **extra)
{
	Total *total = state;
	const Total *more = other;
	bool isnull;

	total->count += more->count;
	add_term(self, total, (LongDecimal){more->units, more->scale});
	if (more->rest != 0)
		total->rest =
			add_to_rest(self, total->rest, datumRestore(extra, &isnull));
}

static Datum
total_as_numeric(const Total *total)
{
	Datum sum =
		long_decimal_as_numeric((LongDecimal){total->units, total->scale});

	return total->rest == 0
			   ? sum
			   : DirectFunctionCall2(numeric_add, sum, total->rest);
}

static Datum
finish_total(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	Total *total = state;
	LongDecimal sum = {total->units, total->scale};
	bool is_mean = self->final_function == F_NUMERIC_AVG ||
				   self->final_function == F_NUMERIC_POLY_AVG;
	Datum result;

	*isnull = total->count == 0;
	if (*isnull)
		return 0;
	if (total->rest == 0)
		return is_mean ? exact_mean(sum, total->count, arena)
					   : long_decimal_to_numeric(sum, arena);
	result = total_as_numeric(total);
	if (is_mean)
		result = DirectFunctionCall2(numeric_div, result,
									 numeric_of_integer(total->count));
	return arena_copy(arena, &numeric_type, result);
}

/* Variances and standard deviations of integers and numeric */

typedef struct Spread
{
	Total sum;
	Total squares;
} Spread;

static inline void
add_with_square(Accumulator *self, Spread *spread, Datum value)
{
	Decimal term = {0};

	if (self->type.oid != NUMERICOID)
		term.units = number_as_integer(self->type.oid, value);
	else if (unlikely(!decimal_from_numeric(value, &term)))
	{
		add_numeric(self, &spread->sum, value);
		add_numeric(self, &spread->squares,
					DirectFunctionCall2(numeric_mul, value, value));
		return;
	}
	spread->sum.count++;
	add_term(self, &spread->sum, (LongDecimal){term.units, term.scale});
	add_term(self, &spread->squares,
			 (LongDecimal){(int128) term.units * term.units, 2 * term.scale});
}

static void
add_spread(Accumulator *self, GroupedRows input)
{
	const Datum *values = argument_values(self, &input, 0);

	FOR_EACH_ROW(input, Spread, add_with_square(self, state, values[row]));
}

static void
write_spread(Accumulator *self, void *state, StringInfo out)
{
	write_total(self, &((Spread *) state)->sum, out);
	write_total(self, &((Spread *) state)->squares, out);
}

static void
merge_spread(Accumulator *self, void *state, const void *other, char **extra)
{
	Spread *spread = state;
	const Spread *more = other;

	merge_total(self, &spread->sum, &more->sum, extra);
	merge_total(self, &spread->squares, &more->squares, extra);
}

static Datum
finish_spread(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	const Total *sum = &((Spread *) state)->sum;
	const Total *squares = &((Spread *) state)->squares;
	Oid final = self->final_function;
	bool is_population_root =
		final == F_NUMERIC_STDDEV_POP || final == F_NUMERIC_POLY_STDDEV_POP;
	bool is_sample_root =
		final == F_NUMERIC_STDDEV_SAMP || final == F_NUMERIC_POLY_STDDEV_SAMP;
	int64 count = sum->count;
	int64 freedom = count - (is_sample_root || final == F_NUMERIC_VAR_SAMP ||
							 final == F_NUMERIC_POLY_VAR_SAMP);
	LongDecimal decimal = {squares->units, squares->scale};
	Datum variance;

	*isnull = freedom <= 0;
	if (*isnull)
		return 0;
	if (sum->rest == 0 && squares->rest == 0 &&
		exact_variance((LongDecimal){sum->units, sum->scale}, &decimal, count,
					   freedom))
		variance = long_decimal_as_numeric(decimal);
	else
		variance = exact_variance_of_numerics(
			total_as_numeric(sum), total_as_numeric(squares), count, freedom);
	return arena_copy(arena, &numeric_type,
					  is_population_root || is_sample_root
						  ? exact_deviation(variance)
						  : variance);
}

const AccumulatorMethods *
exact_accumulator(Accumulator *self, Oid transition)
{
	static const AccumulatorMethods count = {.state_size = sizeof(int64),
											 .add = add_count,
											 .merge = merge_count,
											 .finish = finish_count};
	static const AccumulatorMethods small = {.state_size = sizeof(SmallSum),
											 .add = add_small,
											 .merge = merge_small,
											 .finish = finish_small};
	static const AccumulatorMethods total = {.state_size = sizeof(Total),
											 .add = add_total,
											 .write_extra = write_total,
											 .merge = merge_total,
											 .finish = finish_total};
	static const AccumulatorMethods spread = {.state_size = sizeof(Spread),
											  .add = add_spread,
											  .write_extra = write_spread,
											  .merge = merge_spread,
											  .finish = finish_spread};

	switch (transition)
	{
		case F_INT8INC:
		case F_INT8INC_ANY:
		case F_INT8INC_FLOAT8_FLOAT8:
			return &count;
		case F_INT2_SUM:
		case F_INT4_SUM:
		case F_INT2_AVG_ACCUM:
		case F_INT4_AVG_ACCUM:
			return &small;
		case F_INT8_AVG_ACCUM:
		case F_NUMERIC_AVG_ACCUM:
			return &total;
		case F_INT2_ACCUM:
		case F_INT4_ACCUM:
		case F_INT8_ACCUM:
		case F_NUMERIC_ACCUM:
			return &spread;
		default:
			return NULL;
	}
}
