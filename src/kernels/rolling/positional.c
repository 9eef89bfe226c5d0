/*
 * The statistics that depend on where values are, not on what they are:
 * count, list, first_value and last_value.
 */
#include "postgres.h"

#include "utils/array.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "kernels/rolling/statistic.h"
#include "kernels/tools/kept.h"

typedef struct PartitionFirst
{
	Window window;
	KeptValue value;
} PartitionFirst;

typedef struct ValueList
{
	Window window;
	Oid element_type;
	char alignment;
} ValueList;

static inline void
emit_count(Window *window, int64 rows, int form)
{
	window_emit(window, Int64GetDatum(window_count(window)), rows);
}

static void
slide_count(Window *window)
{
	window_slide(window, NULL, NULL, emit_count, 0);
}

static inline void
emit_nullable(Window *window, Datum value, bool isnull, int64 rows)
{
	if (isnull)
		kernel_emit_null(&window->kernel, rows);
	else
		kernel_emit(&window->kernel, value, rows);
}

static inline void
emit_edge(Window *window, int64 rows, int statistic)
{
	const WindowValue *item = window_value(
		window,
		statistic == STATISTIC_FIRST_VALUE ? window->first : window->end - 1);

	emit_nullable(window, item->value, item->isnull, rows);
}

static void
slide_edge(Window *window)
{
	window_slide(window, NULL, NULL, emit_edge,
				 window->kernel.call->def->variant);
}

static inline void
keep_first(Window *window, WindowValue *item, int64 position, int sign,
		   int form)
{
	PartitionFirst *first = (PartitionFirst *) window;

	if (unlikely(position == 0))
		kept_set_nullable(&window->kernel, &first->value,
						  &window->kernel.call->value.type, item->value,
						  item->isnull);
}

static inline void
emit_first(Window *window, int64 rows, int form)
{
	PartitionFirst *first = (PartitionFirst *) window;

	emit_nullable(window, first->value.value, first->value.isnull, rows);
}

static void
slide_first(Window *window)
{
	window_slide(window, keep_first, NULL, emit_first, 0);
}

static void
emit_list(Window *window, int64 rows, int form)
{
	ValueList *list = (ValueList *) window;
	const KernelCall *call = window->kernel.call;
	int64 count = window_count(window);
	Datum *elements;
	ArrayType *array;

	if (count > (int64) MaxArraySize)
		ereport(ERROR,
				(errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				 errmsg("%s cannot return more than %d values",
						call->def->name, (int) MaxArraySize),
				 errhint("Narrow the window, or split the partition.")));
	elements = palloc(count * sizeof(Datum));
	for (int64 i = 0; i < count; i++)
		elements[i] = window_value(window, window->first + i)->value;
	array = construct_array(elements, (int) count, list->element_type,
							call->value.type.length, call->value.type.by_value,
							list->alignment);
	kernel_emit(&window->kernel, PointerGetDatum(array), rows);
	pfree(array);
	pfree(elements);
}

static void
slide_list(Window *window)
{
	window_slide(window, NULL, NULL, emit_list, 0);
}

static Window *
create_list(const KernelCall *call)
{
	ValueList *list = palloc0(sizeof(ValueList));
	int16 length;
	bool by_value;

	/* Unlike the value's type, this may be a domain. */
	list->element_type = get_element_type(call->result_type.oid);
	get_typlenbyvalalign(list->element_type, &length, &by_value,
						 &list->alignment);
	list->window.slide = slide_list;
	list->window.reads = READS_ALL;
	return &list->window;
}

Window *
positional_create(const KernelCall *call, bool only_grows)
{
	Statistic statistic = call->def->variant;
	bool is_fixed = statistic == STATISTIC_FIRST_VALUE && only_grows;
	Window *window;

	if (statistic == STATISTIC_LIST)
		return create_list(call);

	window = palloc0(is_fixed ? sizeof(PartitionFirst) : sizeof(Window));
	if (statistic == STATISTIC_COUNT)
	{
		window->slide = slide_count;
		window->ignores_values = true;
	}
	else
	{
		window->slide = is_fixed ? slide_first : slide_edge;
		window->reads = is_fixed ? READS_ADDED : READS_LAST;
		window->keeps_nulls = true;
	}
	return window;
}
