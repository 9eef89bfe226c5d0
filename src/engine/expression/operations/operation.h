/*
 * An operation is a fast way to compute one of core's strict functions of one
 * or two arguments, for ordinary values.  It never raises an error.  Where the
 * function might, or where the case is rare, it gives up on the row, and the
 * function itself is called.
 *
 * Each file here has the operations of one family of types, and a table of the
 * functions that they stand for.  One operation serves all widths of a type.
 */
#ifndef WRANGLE_OPERATION_H
#define WRANGLE_OPERATION_H

#include "catalog/pg_type.h"
#include "utils/fmgroids.h"

#include "engine/expression/term.h"
#include "values/time_zone.h"

/* An argument or a result.  A numeric is in decimal form (see term.h). */
typedef struct Operand
{
	Datum value;
	int scale;
} Operand;

/* One use of an operation.  A sole argument is also the second. */
typedef struct Operation
{
	Term **arguments;
	int second; /* the place of the second argument */
	Oid types[2];
	Oid result_type;
	int widths[2]; /* the types' lengths */
	int result_width;
	Oid collation;
	int option;
	const void *detail; /* what "prepare" found */
	Zone *zone;			/* the connection's, if a type is timestamptz */
	Arena *arena;		/* for results */
} Operation;

/*
 * Stores the term's results, lists the rows that it gave up, and counts them.
 */
typedef int (*OperationLoop)(const Operation *operation, Term *term,
							 Selection selection, uint16 *left);

typedef struct OperationEntry
{
	Oid function; /* a table ends with InvalidOid */
	OperationLoop loop;
	int option;

	/* Looks at constant arguments or the collation; false to stand back. */
	bool (*prepare)(Operation *operation);
} OperationEntry;

extern const OperationEntry integer_operations[];
extern const OperationEntry float_operations[];
extern const OperationEntry numeric_operations[];
extern const OperationEntry time_operations[];
extern const OperationEntry byte_operations[];

/*
 * NULL if the function has no operation.  The caller may still replace the
 * terms in the array.
 */
extern OperationLoop operation_prepare(Operation *operation, Oid function,
									   Oid collation, Term **arguments);

static inline Operand
operand_at(const Datum *values, const int8 *scales, int row)
{
	return (Operand){values[row], scales ? scales[row] : 0};
}

/*
 * Defines an OperationLoop.  The body that follows computes one row's *result
 * from a and b, and returns false to give up.  It is inlined in the loop, and
 * sees a copy of the Operation that the compiler can keep in registers.
 */
#define DEFINE_OPERATION(name)                                                \
	static pg_attribute_always_inline bool name##_row(                        \
		const Operation *op, Operand a, Operand b, Operand *result);          \
	static int name(const Operation *operation, Term *term,                   \
					Selection selection, uint16 *left)                        \
	{                                                                         \
		return operation_loop(name##_row, *operation, term, selection, left); \
	}                                                                         \
	static pg_attribute_always_inline bool name##_row(                        \
		const Operation *op, Operand a, Operand b, Operand *result)

static pg_attribute_always_inline int
operation_loop(bool (*compute)(const Operation *, Operand, Operand, Operand *),
			   Operation operation, Term *term, Selection selection,
			   uint16 *left)
{
	const Term *first = operation.arguments[0];
	const Term *second = operation.arguments[operation.second];
	const Datum *a = first->result.values, *b = second->result.values;
	const int8 *a_scales = first->scales, *b_scales = second->scales;
	Datum *values = term->values;
	int8 *scales = term->scales;
	int nleft = 0;

	for (int i = 0; i < selection.count; i++)
	{
		int row = selection_row(selection, i);
		Operand result = {0};

		if (unlikely(!compute(&operation, operand_at(a, a_scales, row),
							  operand_at(b, b_scales, row), &result)))
			left[nleft++] = (uint16) row;
		values[row] = result.value;
		scales[row] = (int8) result.scale;
	}
	return nleft;
}

/* A comparison's option is the set of orders for which it is true. */
#define IF_LESS 1
#define IF_EQUAL 2
#define IF_GREATER 4

/* The six entries for functions that are named as in F_DATE_LT_TIMESTAMP */
#define COMPARISONS(prefix, suffix, loop)                                     \
	{prefix##LT##suffix, loop, IF_LESS},                                      \
		{prefix##LE##suffix, loop, IF_LESS | IF_EQUAL},                       \
		{prefix##EQ##suffix, loop, IF_EQUAL},                                 \
		{prefix##NE##suffix, loop, IF_LESS | IF_GREATER},                     \
		{prefix##GE##suffix, loop, IF_EQUAL | IF_GREATER},                    \
	{                                                                         \
		prefix##GT##suffix, loop, IF_GREATER                                  \
	}

/* The same with arithmetic, in a file that has operations of these names */
#define BINARY(prefix)                                                        \
	COMPARISONS(prefix, , compare), {prefix##PL, add},                        \
		{prefix##MI, subtract}, {prefix##MUL, multiply},                      \
	{                                                                         \
		prefix##DIV, divide                                                   \
	}

static inline bool
give_comparison(const Operation *op, bool is_less, bool is_greater,
				Operand *result)
{
	result->value = (op->option >> (1 + is_greater - is_less)) & 1;
	return true;
}

/* A Datum's bits beyond its type's width mean nothing. */
static inline int64
integer_of(Datum value, int width)
{
	int spare_bits = 64 - 8 * width;

	return (int64) ((uint64) value << spare_bits) >> spare_bits;
}

/* False if the result's type is too narrow. */
static inline bool
give_integer(const Operation *op, int64 value, Operand *result)
{
	result->value = Int64GetDatum(value);
	return integer_of(result->value, op->result_width) == value;
}

static inline bool
give_decimal(int64 units, int scale, Operand *result)
{
	*result = (Operand){Int64GetDatum(units), scale};
	return true;
}

#endif
