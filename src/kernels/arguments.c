/*
 * Checks of a call's arguments, for a kernel's create().
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"

#include "kernels/arguments.h"
#include "values/cell.h"

bool
option_is_given(const KernelCall *call, const char *name)
{
	const KernelOption *option = kernel_option(call, name);

	return option != NULL && !option->isnull;
}

Datum
option_required(const KernelCall *call, const char *name)
{
	if (!option_is_given(call, name))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("argument \"%s\" of %s must not be NULL", name,
							   call->def->name),
						errhint("Pass a value for \"%s\".", name)));
	return kernel_option(call, name)->value;
}

/* The option may be declared integer or bigint. */
int64
option_integer(const KernelCall *call, const char *name)
{
	Datum value = option_required(call, name);

	return kernel_option(call, name)->type.oid == INT8OID
			   ? DatumGetInt64(value)
			   : DatumGetInt32(value);
}

int64
option_at_least(const KernelCall *call, const char *name, int64 minimum)
{
	int64 value = option_integer(call, name);

	if (value < minimum)
		option_refuse(call, name, psprintf("at least " INT64_FORMAT, minimum),
					  NULL);
	return value;
}

void
option_refuse(const KernelCall *call, const char *name,
			  const char *requirement, const char *hint)
{
	const KernelOption *option = kernel_option(call, name);
	const char *shown = "NULL";

	if (!option->isnull)
		shown = value_to_cstring(&option->type, option->value);
	if (!option->isnull &&
		(option->type.is_string || option->type.oid == INTERVALOID))
		shown = quote_literal_cstr(shown);
	ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("argument \"%s\" of %s must be %s, not %s", name,
						   call->def->name, requirement, shown),
					hint ? errhint("%s", hint) : 0));
}

void
argument_refuse_type(const KernelCall *call, const char *name, Oid type,
					 const char *requirement, const char *hint)
{
	ereport(ERROR,
			(errcode(ERRCODE_DATATYPE_MISMATCH),
			 errmsg("argument \"%s\" of %s must be %s, not type %s", name,
					call->def->name, requirement, format_type_be(type)),
			 hint ? errhint("%s", hint) : 0));
}

void
argument_refuse_row(const KernelCall *call)
{
	argument_refuse_type(call, "value", call->value.type.oid, "a number",
						 "Pass one field of the row.");
}

void
argument_refuse_cell(const KernelCall *call)
{
	if (!call->def->takes_cells && call->value.position >= 0 &&
		cell_is_type(call->value.type.oid))
		argument_refuse_type(call, "value", call->value.type.oid,
							 "a plain value", "For a cell c, pass (c).value.");
}
