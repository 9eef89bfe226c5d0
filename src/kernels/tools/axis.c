/*
 * Checks that the input "at" is not NULL and never falls, for the kernels that
 * accept a number there as well as a time.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/tools/axis.h"
#include "kernels/tools/time_axis.h"
#include "values/decimal.h"
#include "values/number.h"

void
axis_init(Axis *axis, const KernelCall *call, bool refuses_repeats)
{
	Oid type = call->at.type.oid;

	if (!time_axis_takes(type) && !number_is_type(type))
		argument_refuse_type(call, "at", type,
							 "a date, a timestamp or a number",
							 "Convert it with a cast, to_date or "
							 "to_timestamp, in ORDER BY too.");
	*axis = (Axis){ordinal_kind(type), refuses_repeats};
}

int
axis_compare(const Axis *axis, Datum a, Datum b)
{
	uint64 first, second;

	if (axis->kind == ORDINAL_NONE)
		return decimal_compare_numerics(a, b);
	first = ordinal_of(axis->kind, a);
	second = ordinal_of(axis->kind, b);
	return (first > second) - (first < second);
}

void
axis_check(const Kernel *kernel, const Axis *axis, const KernelRows *rows,
		   int row)
{
	const KernelCall *call = kernel->call;
	Datum at = rows->at.datums[row];
	Datum last = row > 0 ? rows->at.datums[row - 1] : axis->last.value;
	int order;

	if (unlikely(rows->at.nulls[row]))
		at_refuse_null(call);
	if (kernel->fed + row == 0)
		return;
	order = axis_compare(axis, at, last);
	if (unlikely(order < 0))
		at_refuse_falling(call, last, at);
	if (unlikely(order == 0 && axis->refuses_repeats))
		ereport(ERROR,
				(errcode(ERRCODE_DATA_EXCEPTION),
				 errmsg("argument \"at\" of %s repeats %s", call->def->name,
						value_to_cstring(&call->at.type, at)),
				 errhint("Aggregate or remove the duplicates, or PARTITION BY "
						 "whatever tells the series apart.")));
}
