/*
 * The statistics that depend on where values are, not on what they are:
 * count and list.
 */
#include "postgres.h"

#include "utils/array.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "kernels/rolling/statistic.h"

typedef struct ValueList
{
	Window window;
	Oid element_type;
	char alignment;
} ValueList;

static inline void
emit_count(Window *window, int64 rows, int form)
{
	window_emit(window, Int64GetDatum(window->count), rows);
}

static void
slide_count(Window *window)
{
	window_slide(window, NULL, NULL, emit_count, 0);
}

static void
emit_list(Window *window, int64 rows, int form)
{
	ValueList *list = (ValueList *) window;
	const KernelCall *call = window->kernel.call;
	int64 count = window->count;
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
	window_slide_spans(window, NULL, NULL, emit_list, 0);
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
	list->window.rereads_values = true;
	return &list->window;
}

Window *
positional_create(const KernelCall *call)
{
	Window *window;

	if (call->def->variant == STATISTIC_LIST)
		return create_list(call);
	window = palloc0(sizeof(Window));
	window->slide = slide_count;
	window->ignores_values = true;
	return window;
}
