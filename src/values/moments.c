/*
 * Passes moments through core's transition and combine functions.
 */
#include "postgres.h"

#include "utils/fmgrprotos.h"

#include "values/moments.h"

/* Outside an aggregate, core's functions return a new array. */
static Moments
take_array(Datum datum, bool of_pairs)
{
	ArrayType *array = DatumGetArrayTypeP(datum);
	Moments moments = {0};

	memcpy(&moments, ARR_DATA_PTR(array),
		   moments_length(of_pairs) * sizeof(float8));
	pfree(array);
	return moments;
}

Moments
moments_add_by_core(Moments moments, float8 x, float8 y, bool of_pairs)
{
	MomentsArray room;
	Datum state = moments_as_array(moments, of_pairs, &room);

	return take_array(
		of_pairs ? DirectFunctionCall3(float8_regr_accum, state,
									   Float8GetDatum(y), Float8GetDatum(x))
				 : DirectFunctionCall2(float8_accum, state, Float8GetDatum(x)),
		of_pairs);
}

Moments
moments_merge_by_core(Moments first, Moments second, bool of_pairs)
{
	MomentsArray first_room, second_room;

	return take_array(
		DirectFunctionCall2(of_pairs ? float8_regr_combine : float8_combine,
							moments_as_array(first, of_pairs, &first_room),
							moments_as_array(second, of_pairs, &second_room)),
		of_pairs);
}
