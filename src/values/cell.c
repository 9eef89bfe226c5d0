/*
 * Recognizes the cell types, which cell.h describes, by schema and name.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/namespace.h"
#include "catalog/pg_type.h"
#include "utils/syscache.h"

#include "values/cell.h"

#define CELL_PREFIX "cell_"

bool
cell_is_type(Oid base_type)
{
	HeapTuple tuple = SearchSysCache1(TYPEOID, ObjectIdGetDatum(base_type));
	Form_pg_type type;
	bool is_cell;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for type %u", base_type);
	type = (Form_pg_type) GETSTRUCT(tuple);
	is_cell = type->typtype == TYPTYPE_COMPOSITE &&
			  strncmp(NameStr(type->typname), CELL_PREFIX,
					  strlen(CELL_PREFIX)) == 0 &&
			  type->typnamespace == get_namespace_oid("wrangle", true);
	ReleaseSysCache(tuple);
	return is_cell;
}
