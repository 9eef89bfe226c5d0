/*
 * The contract between kernels and their drivers.  A driver is the code that
 * runs a kernel: functions/window_function.c under core's WindowAgg, and
 * engine/exec/runner.c in the engine.  README describes this folder.
 *
 * A kernel computes one window function over ordered rows, in one of two ways.
 *
 * A STREAMING kernel is fed the rows.  For each partition the driver calls
 * start(), feed() until the rows run out, and finish() until every row has its
 * result.  The kernel emits one result for each row, in order, as soon as it
 * knows it: that may be many rows later.  It sees each row once, and copies
 * whatever it must remember.  WindowAgg feeds one row at a time and the engine
 * up to a thousand, so no result may depend on how the stream is cut.  A
 * driver may abandon a partition at any point and call start() again.
 *
 * A SEEKING kernel is asked for results, and reads whichever rows it needs
 * from the driver's store (row_store.h).  The store can spill, so the kernel
 * need hold no rows, however long its frame.  Only the engine runs these.
 */
#ifndef WRANGLE_KERNEL_H
#define WRANGLE_KERNEL_H

#include "access/tupdesc.h"

#include "kernels/frame.h"
#include "kernels/row_store.h"
#include "values/arena.h"

/* Sizes the arrays below.  Raise it if a function needs more. */
#define KERNEL_MAX_ARGUMENTS 8

#define KERNEL_STATE_MEM_DEFAULT (1024 * 1024)

/* The most that a ResultQueue's "room" is */
#define KERNEL_RESULT_ROOM ((Size) 256 * 1024)

/* wrangle.state_mem, in kilobytes */
extern int kernel_state_mem;

typedef struct Kernel Kernel;
typedef struct KernelDef KernelDef;

/*
 * An input is an argument that varies from row to row.  Each has a fixed
 * index, whatever its place in the SQL signature.  Arguments named "value"
 * and "at" are always inputs, and a definition names any others in its
 * "more_inputs".
 */
enum
{
	INPUT_VALUE, /* what the function computes with */
	INPUT_AT,	 /* where the row lies in time, or along a number line */
	INPUT_MORE,	 /* more_inputs[i] has the index INPUT_MORE + i */
	KERNEL_MAX_INPUTS = INPUT_MORE + KERNEL_MAX_ARGUMENTS
};

typedef struct KernelInput
{
	int position; /* among the call's arguments, or -1 if the call lacks it */
	ValueType type;
} KernelInput;

/* Every other argument is an option, fixed for the kernel's whole life. */
typedef struct KernelOption
{
	const char *name;
	int position; /* among the call's arguments */
	ValueType type;
	Datum value;
	bool isnull;
} KernelOption;

/* One call of a window function, as the query has it. */
typedef struct KernelCall
{
	const KernelDef *def;
	Oid function;
	Oid collation;
	int ninputs; /* the call has no input at this index or later */
	union
	{
		KernelInput inputs[KERNEL_MAX_INPUTS];
		struct
		{
			KernelInput value, at; /* short for the first two */
		};
	};
	ValueType result_type; /* of a cell's value, if cells are returned */
	TupleDesc cell;		   /* NULL unless cells are returned */
	int noptions;
	KernelOption options[KERNEL_MAX_ARGUMENTS];

	/* The rest is for seeking kernels. */
	RowStore *store;
	KernelFrame frame;
	Oid declared_result_type;
	List *argument_types;		   /* as declared, the filter's included */
	int filter;					   /* its position, or -1; see takes_filter */
	Bitmapset *fixed_arguments;	   /* those that are the same in every row */
	Bitmapset *computed_arguments; /* those that are computed when read */
	bool has_subplans;			   /* in any argument */
	void *prepared;				   /* what the definition's prepare() gave */
} KernelCall;

/* One input's values, a datum and a null flag for each row. */
typedef struct InputValues
{
	const Datum *datums;
	const bool *nulls;
} InputValues;

/*
 * Consecutive rows of one partition.  By-reference values may be toasted, but
 * never expanded or indirect, and last only until feed() returns.
 */
typedef struct KernelRows
{
	int count;
	union
	{
		InputValues inputs[KERNEL_MAX_INPUTS]; /* those that the call has */
		struct
		{
			InputValues value, at; /* short for the first two */
		};
	};
} KernelRows;

typedef enum ResultKind
{
	RESULT_VALUE,
	RESULT_NULL,
	RESULT_MISSING /* a missing cell, or NULL where no cell is returned */
} ResultKind;

/* The result of one or more consecutive rows. */
typedef struct KernelResult
{
	Datum value;
	uint32 rows;
	ResultKind kind;
} KernelResult;

/* Emitted results that the driver has yet to take. */
typedef struct ResultQueue
{
	KernelResult *first;
	KernelResult *end;
	KernelResult *buffer;
	KernelResult *buffer_end;
	Arena arena; /* holds the by-reference values */
	Size room;	 /* the arena's size at which the kernel should return */
} ResultQueue;

/*
 * The first field of every kernel's state.  The methods run in a scratch
 * memory context that the driver resets between calls; lasting state belongs
 * in "memory", which counts against wrangle.state_mem.
 */
struct Kernel
{
	/* A streaming kernel sets the next three methods. */

	/* Forgets all rows.  Keep it cheap: a partition may have just one. */
	void (*start)(Kernel *kernel);

	/*
	 * Returns how many of the rows it took: all, unless it stopped early
	 * because kernel_should_yield().  The driver then offers the rest again.
	 */
	int (*feed)(Kernel *kernel, const KernelRows *rows);

	/*
	 * The partition has ended, and some rows have no result yet.  It too may
	 * yield.  NULL for a kernel that never looks ahead.
	 */
	void (*finish)(Kernel *kernel);

	/*
	 * A seeking kernel sets only this.  It returns how many of the task's
	 * results it has stored: all, or at least one if results.arena filled up.
	 * It may reset that arena, since the earlier results are no longer needed.
	 * The next task starts at the first row that has no result.
	 */
	int (*compute)(Kernel *kernel, const RowTask *task);

	const KernelCall *call;
	MemoryContext memory;

	/* For a streaming kernel, counted from the partition's start */
	int64 fed;	   /* rows taken before this call */
	int64 emitted; /* rows that have their result */

	/* A seeking kernel will read no earlier row than this. */
	int64 oldest_row;

	ResultQueue results;
};

/* A SQL function's name and its kernel.  Lists end with a NULL name. */
struct KernelDef
{
	const char *name;

	/*
	 * Checks the types and options, and returns zeroed state with the methods
	 * set.  It runs in what becomes the kernel's memory, once there is a row.
	 */
	Kernel *(*create)(const KernelCall *call);

	int variant;	   /* tells apart the functions that share a create() */
	bool returns_cell; /* see values/cell.h */
	bool takes_cells;  /* as values like any other */

	/* The names of the inputs other than "value" and "at". */
	const char *more_inputs[KERNEL_MAX_ARGUMENTS];

	/* The remaining fields are for seeking kernels. */

	/*
	 * The function is not ours, so its results and errors must be exactly
	 * core's.  It has no options, and its first argument is the input "value".
	 */
	bool is_core;

	bool uses_frame;
	bool uses_peers; /* whatever the frame */

	/*
	 * An aggregate's FILTER comes as a further argument.  Otherwise it makes
	 * the first argument NULL, so the kernel must skip rows where that is.
	 */
	bool takes_filter;

	/* Can it take this first argument?  NULL if it takes any. */
	bool (*accepts)(Oid type, Oid collation);

	/* NULL, or what to look up and check even if there are no rows */
	void *(*prepare)(const KernelCall *call);
};

/* For kernels */

extern const KernelOption *kernel_option(const KernelCall *call,
										 const char *name);
extern void kernel_check_memory(const Kernel *kernel, Size more);
extern void *kernel_resize(Kernel *kernel, void *array, Size old_size,
						   Size new_size);
extern void kernel_grow_results(Kernel *kernel);
extern RowCursor *kernel_open_cursors(const KernelCall *call,
									  const RowRanges *expected);

/* Are both NULL, or the same bytes once detoasted? */
static inline bool
values_are_identical(const ValueType *type, NullableDatum a, NullableDatum b)
{
	if (a.isnull || b.isnull)
		return a.isnull == b.isnull;
	return datum_image_eq(a.value, b.value, type->by_value, type->length);
}

/* Methods that several kernels share */
extern void kernel_start_stateless(Kernel *kernel);
extern void kernel_finish_with_nulls(Kernel *kernel);

/*
 * Emits a result for the next rows.  A by-reference value must lie in
 * kernel->results.arena already.
 */
static inline void
kernel_emit_result(Kernel *kernel, ResultKind kind, Datum value, int64 rows)
{
	kernel->emitted += rows;
	while (rows > 0)
	{
		uint32 part = (uint32) Min(rows, PG_UINT32_MAX);

		if (unlikely(kernel->results.end == kernel->results.buffer_end))
			kernel_grow_results(kernel);
		*kernel->results.end++ = (KernelResult){value, part, kind};
		rows -= part;
	}
}

/* Emits a copy of the value for each of the next rows, at the cost of one. */
static inline void
kernel_emit(Kernel *kernel, Datum value, int64 rows)
{
	const ValueType *type = &kernel->call->result_type;

	if (!type->by_value)
		value = arena_copy(&kernel->results.arena, type, value);
	kernel_emit_result(kernel, RESULT_VALUE, value, rows);
}

/* These two spare a look at the result type, since a Datum has 64 bits. */
static inline void
kernel_emit_int64(Kernel *kernel, int64 value, int64 rows)
{
	kernel_emit_result(kernel, RESULT_VALUE, Int64GetDatum(value), rows);
}

static inline void
kernel_emit_float8(Kernel *kernel, float8 value, int64 rows)
{
	kernel_emit_result(kernel, RESULT_VALUE, Float8GetDatum(value), rows);
}

static inline void
kernel_emit_null(Kernel *kernel, int64 rows)
{
	kernel_emit_result(kernel, RESULT_NULL, (Datum) 0, rows);
}

static inline bool
kernel_results_are_large(const Kernel *kernel)
{
	return kernel->results.arena.size >= kernel->results.room;
}

/*
 * Have enough results piled up?  A kernel that can emit far more than it is
 * fed, in rows or in bytes, asks between results and then returns early.
 */
static inline bool
kernel_should_yield(const Kernel *kernel)
{
	return kernel->results.end - kernel->results.buffer >= 4096 ||
		   kernel_results_are_large(kernel);
}

#endif
