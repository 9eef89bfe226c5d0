/*
 * The conversions of number.h that are too large to inline.
 */
#include "postgres.h"

#include <math.h>

#include "utils/numeric.h"

#include "values/number.h"

Datum
number_to_numeric(Oid type, Datum value)
{
	return NumericGetDatum(
		type == NUMERICOID ? DatumGetNumeric(value)
						   : int64_to_numeric(number_as_integer(type, value)));
}

bool
number_is_finite(Oid type, Datum value)
{
	Numeric numeric;

	if (type != NUMERICOID)
		return !number_is_float(type) ||
			   isfinite(number_as_float(type, value));
	numeric = DatumGetNumeric(value);
	return !numeric_is_nan(numeric) && !numeric_is_inf(numeric);
}
