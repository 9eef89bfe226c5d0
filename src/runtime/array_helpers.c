/*
 * The stored helpers of a recipe's array functions.  Elements are compared by
 * their text, since 1 and "1" are the same cell to a recipe.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/int.h"
#include "miscadmin.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/jsonb.h"

#include "compat.h"

#define MAX_RANGE_LENGTH 10000000

typedef struct Element
{
	JsonbValue *value;
	const char *text; /* NULL for a null */
	int position;
	bool is_kept;
} Element;

/*
 * array_range(start, stop, step) leaves out "stop".  A step of 0 gives NULL.
 */
PG_FUNCTION_INFO_V1(wrangle_array_range);
Datum
wrangle_array_range(PG_FUNCTION_ARGS)
{
	ArrayBuildState *numbers =
		initArrayResult(INT8OID, CurrentMemoryContext, false);
	int64 next = PG_GETARG_INT64(0);
	int64 stop = PG_GETARG_INT64(1);
	int64 step = PG_GETARG_INT64(2);

	if (step == 0)
		PG_RETURN_NULL();
	if (((double) stop - (double) next) / (double) step > MAX_RANGE_LENGTH)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("the range from %lld to %lld has more than %d numbers",
				   (long long) next, (long long) stop, MAX_RANGE_LENGTH),
			errhint(
				"Make so many rows with generate_series, in the recipe's source."));
	while (step > 0 ? next < stop : next > stop)
	{
		CHECK_FOR_INTERRUPTS();
		accumArrayResult(numbers, Int64GetDatum(next), false, INT8OID,
						 CurrentMemoryContext);
		if (pg_add_s64_overflow(next, step, &next))
			break;
	}
	return makeArrayResult(numbers, CurrentMemoryContext);
}

static const char *
text_of(JsonbValue *value)
{
	if (value->type == jbvNull)
		return NULL;
	if (value->type == jbvString)
		return pnstrdup(value->val.string.val, value->val.string.len);
	return JsonbToCString(NULL, &JsonbValueToJsonb(value)->root, 0);
}

static Element *
read_elements(Jsonb *array, int *count)
{
	Element *elements;

	if (!JB_ROOT_IS_ARRAY(array) || JB_ROOT_IS_SCALAR(array))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("expected a JSON array"),
				errhint("Leave out the rows that hold other values."));
	*count = JB_ROOT_COUNT(array);
	elements = palloc(*count * sizeof(Element));
	for (int i = 0; i < *count; i++)
	{
		JsonbValue *value = getIthJsonbValueFromContainer(&array->root, i);

		CHECK_FOR_INTERRUPTS();
		elements[i] = (Element){value, text_of(value), i};
	}
	return elements;
}

static int
compare_texts(const void *a, const void *b)
{
	const char *left = ((const Element *) a)->text;
	const char *right = ((const Element *) b)->text;

	CHECK_FOR_INTERRUPTS();
	return left && right ? strcmp(left, right)
						 : (left != NULL) - (right != NULL);
}

static int
compare_positions(const void *a, const void *b)
{
	return ((const Element *) a)->position - ((const Element *) b)->position;
}

static int
compare_texts_then_positions(const void *a, const void *b)
{
	int order = compare_texts(a, b);

	return order != 0 ? order : compare_positions(a, b);
}

static bool
starts_run(const Element *sorted, int index)
{
	return index == 0 ||
		   compare_texts(&sorted[index - 1], &sorted[index]) != 0;
}

/* array_texts(array) gives the text of each element. */
PG_FUNCTION_INFO_V1(wrangle_array_texts);
Datum
wrangle_array_texts(PG_FUNCTION_ARGS)
{
	ArrayBuildState *texts =
		initArrayResult(TEXTOID, CurrentMemoryContext, false);
	int count;
	Element *elements = read_elements(PG_GETARG_JSONB_P(0), &count);

	for (int i = 0; i < count; i++)
		accumArrayResult(
			texts,
			elements[i].text ? CStringGetTextDatum(elements[i].text) : 0,
			elements[i].text == NULL, TEXTOID, CurrentMemoryContext);
	return makeArrayResult(texts, CurrentMemoryContext);
}

/*
 * array_intersect(a, b) gives those of a that b has too, each once, in order.
 */
PG_FUNCTION_INFO_V1(wrangle_array_intersect);
Datum
wrangle_array_intersect(PG_FUNCTION_ARGS)
{
	JsonbParseState *result = NULL;
	int count;
	int other_count;
	Element *elements = read_elements(PG_GETARG_JSONB_P(0), &count);
	Element *others = read_elements(PG_GETARG_JSONB_P(1), &other_count);

	qsort(elements, count, sizeof(Element), compare_texts_then_positions);
	qsort(others, other_count, sizeof(Element), compare_texts);
	for (int i = 0; i < count; i++)
		elements[i].is_kept = starts_run(elements, i) &&
							  bsearch(&elements[i], others, other_count,
									  sizeof(Element), compare_texts);
	qsort(elements, count, sizeof(Element), compare_positions);

	pushJsonbValue(&result, WJB_BEGIN_ARRAY, NULL);
	for (int i = 0; i < count; i++)
		if (elements[i].is_kept)
			pushJsonbValue(&result, WJB_ELEM, elements[i].value);
	PG_RETURN_JSONB_P(
		JsonbValueToJsonb(pushJsonbValue(&result, WJB_END_ARRAY, NULL)));
}

/*
 * arrays_to_map(names, items, default_name) gives an object with an array of
 * items for each name.  Items that have no name go under the default one.
 */
PG_FUNCTION_INFO_V1(wrangle_arrays_to_map);
Datum
wrangle_arrays_to_map(PG_FUNCTION_ARGS)
{
	JsonbParseState *result = NULL;
	char *default_name = text_to_cstring(PG_GETARG_TEXT_PP(2));
	int name_count;
	int count;
	Element *names = read_elements(PG_GETARG_JSONB_P(0), &name_count);
	Element *items = read_elements(PG_GETARG_JSONB_P(1), &count);

	for (int i = 0; i < count; i++)
		items[i].text =
			i < name_count && names[i].text ? names[i].text : default_name;
	qsort(items, count, sizeof(Element), compare_texts_then_positions);

	pushJsonbValue(&result, WJB_BEGIN_OBJECT, NULL);
	for (int i = 0; i < count; i++)
	{
		if (starts_run(items, i))
		{
			JsonbValue name = {.type = jbvString};

			name.val.string.val = unconstify(char *, items[i].text);
			name.val.string.len = strlen(items[i].text);
			pushJsonbValue(&result, WJB_KEY, &name);
			pushJsonbValue(&result, WJB_BEGIN_ARRAY, NULL);
		}
		pushJsonbValue(&result, WJB_ELEM, items[i].value);
		if (i == count - 1 || starts_run(items, i + 1))
			pushJsonbValue(&result, WJB_END_ARRAY, NULL);
	}
	PG_RETURN_JSONB_P(
		JsonbValueToJsonb(pushJsonbValue(&result, WJB_END_OBJECT, NULL)));
}
