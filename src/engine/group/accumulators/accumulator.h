/*
 * An accumulator computes one aggregate for many groups at once, a view of
 * rows at a time.  This is the contract between the accumulators and
 * aggregates.c, which drives them.
 *
 * Each group has a state of a fixed size.  A state that is all zeros has seen
 * no rows.  A state may be moved, so it must not point into itself.  Whatever
 * does not fit in it lies in the accumulator's "memory", and is called its
 * extra part.
 *
 * Methods are called in a short-lived memory context.
 */
#ifndef WRANGLE_ACCUMULATOR_H
#define WRANGLE_ACCUMULATOR_H

#include "lib/stringinfo.h"
#include "nodes/execnodes.h"

#include "engine/rows/batch.h"

typedef struct Accumulator Accumulator;

/* The rows that an accumulator is to add, and the states to add them to. */
typedef struct GroupedRows
{
	int count;
	const uint16 *rows;	  /* their places in the columns and in "groups" */
	const uint32 *groups; /* NULL if all belong to group 0 */
	const BatchColumn *columns;
	char *states; /* this accumulator's state for group 0 */
	Size stride;  /* from one group's state to the next */
} GroupedRows;

typedef struct AccumulatorMethods
{
	Size state_size;

	/* If false, rows with a NULL argument are left out before add(). */
	bool takes_nulls;
	void (*add)(Accumulator *self, GroupedRows input);

	/* Writes the extra part with state_write_datum().  Optional. */
	void (*write_extra)(Accumulator *self, void *state, StringInfo out);

	/*
	 * Adds the rows of another state, which came later.  Its pointers are not
	 * valid: its extra part must be read from *extra with datumRestore().
	 */
	void (*merge)(Accumulator *self, void *state, const void *other,
				  char **extra);

	/*
	 * A by-reference result must lie in the state, its extra part or the
	 * arena. *isnull starts as false.
	 */
	Datum (*finish)(Accumulator *self, void *state, Arena *arena,
					bool *isnull);
} AccumulatorMethods;

struct Accumulator
{
	const AccumulatorMethods *methods;
	Aggref *call; /* its arguments and FILTER are Vars, which number columns */
	int narguments;
	int *arguments;		  /* their columns */
	ValueType type;		  /* of the first argument */
	Oid final_function;	  /* in the catalog, or InvalidOid */
	ExprContext *extras;  /* reset along with the states */
	MemoryContext memory; /* that context's per-tuple memory */
	void *private_data;	  /* belongs to the methods */
};

/*
 * Each of these returns its methods for a call, or NULL if it has none.  They
 * go by the aggregate's transition function, and may set private_data.
 */
extern const AccumulatorMethods *exact_accumulator(Accumulator *self,
												   Oid transition);
extern const AccumulatorMethods *float_accumulator(Accumulator *self,
												   Oid transition);
extern const AccumulatorMethods *extreme_accumulator(Accumulator *self,
													 Oid transition);
extern const AccumulatorMethods *first_last_accumulator(Accumulator *self,
														Oid transition);

/* This takes any aggregate, but can merge only if the catalog says how. */
extern const AccumulatorMethods *catalog_accumulator(Accumulator *self,
													 ExprContext *scratch);

extern void state_write_datum(StringInfo out, Datum value, bool isnull,
							  bool by_value, int length);

static inline void *
state_of_row(const GroupedRows *input, int row)
{
	return input->groups == NULL
			   ? input->states
			   : input->states + input->groups[row] * input->stride;
}

/*
 * The body of an add() method.  It runs the statement for each row, with "row"
 * and "state" set.  A sole group's state is worked on in a local variable,
 * which the compiler can keep in registers.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): State is a type */
#define FOR_EACH_ROW(input, State, statement)                                 \
	do                                                                        \
	{                                                                         \
		typedef State RowState;                                               \
                                                                              \
		if ((input).groups == NULL)                                           \
		{                                                                     \
			RowState local = *(RowState *) (input).states, *state = &local;   \
                                                                              \
			for (int i = 0; i < (input).count; i++)                           \
			{                                                                 \
				int row = (input).rows[i];                                    \
                                                                              \
				statement;                                                    \
			}                                                                 \
			*(RowState *) (input).states = local;                             \
			break;                                                            \
		}                                                                     \
		for (int i = 0; i < (input).count; i++)                               \
		{                                                                     \
			int row = (input).rows[i];                                        \
			RowState *state = state_of_row(&(input), row);                    \
                                                                              \
			statement;                                                        \
		}                                                                     \
	} while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const Datum *
argument_values(const Accumulator *self, const GroupedRows *input, int number)
{
	return input->columns[self->arguments[number]].values;
}

#endif
