/*
 * Equality of the types whose values are equal just when their bytes are:
 * uuid, and text under a deterministic collation.
 */
#include "postgres.h"

#include "utils/lsyscache.h"
#include "utils/uuid.h"

#include "engine/expression/operations/operation.h"

static bool
is_deterministic(Operation *operation)
{
	return OidIsValid(operation->collation) &&
		   get_collation_isdeterministic(operation->collation);
}

static inline bool
is_toasted(const char *text)
{
	return VARATT_IS_EXTERNAL(text) || VARATT_IS_COMPRESSED(text);
}

/* Texts that differ mostly do so at one end, which spares the library call. */
static inline bool
same_bytes(const char *x, const char *y, Size length)
{
	return length == 0 || (x[0] == y[0] && x[length - 1] == y[length - 1] &&
						   (length <= 2 || memcmp(x, y, length) == 0));
}

/* The option says whether equal values give true. */
DEFINE_OPERATION(match_text)
{
	const char *x = DatumGetPointer(a.value), *y = DatumGetPointer(b.value);
	bool same;

	if (unlikely(is_toasted(x) || is_toasted(y)))
		return false;
	same = VARSIZE_ANY_EXHDR(x) == VARSIZE_ANY_EXHDR(y) &&
		   same_bytes(VARDATA_ANY(x), VARDATA_ANY(y), VARSIZE_ANY_EXHDR(x));
	result->value = BoolGetDatum(same == op->option);
	return true;
}

DEFINE_OPERATION(match_uuid)
{
	bool same = memcmp(DatumGetPointer(a.value), DatumGetPointer(b.value),
					   UUID_LEN) == 0;

	result->value = BoolGetDatum(same == op->option);
	return true;
}

const OperationEntry byte_operations[] = {
	{F_TEXTEQ, match_text, true, is_deterministic},
	{F_TEXTNE, match_text, false, is_deterministic},
	{F_UUID_EQ, match_uuid, true},
	{F_UUID_NE, match_uuid, false},
	{InvalidOid},
};
