/*
 * order_by sorts the source, and breaks ties by its keys.
 *
 * The step order_by(source, keys).
 */
#include "postgres.h"

#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"

PG_FUNCTION_INFO_V1(wrangle_order_by);
Datum
wrangle_order_by(PG_FUNCTION_ARGS)
{
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	List *keys = order_keys_parse(
		source, step_required_text(fcinfo, 1, "keys"), "keys");
	List *ties = order_keys_tie_break(source, NULL);
	SqlSelect select = {
		.items = sql_column_names(source->columns),
		.from = source->from,
		.order_by = order_keys_sql(source, order_keys_with_ties(keys, ties)),
	};

	PG_RETURN_TEXT_P(sql_step_result("order_by", sql_select(&select)));
}
