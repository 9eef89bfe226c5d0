/*
 * keep keeps the rows where a condition holds.
 *
 * The step keep(source, condition).
 */
#include "postgres.h"

#include "parser/parse_coerce.h"

#include "sqlgen/arguments/fragment.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"

static char *
condition_sql(StepSource *source, const char *text)
{
	UserSql sql;
	Node *condition;

	user_sql_begin(&sql, "condition", "SELECT WHERE ", text, "");
	condition = fragment_analyze(
		source, &sql,
		user_sql_parse_clause(&sql, offsetof(SelectStmt, whereClause)));
	condition = coerce_to_boolean(NULL, condition, "keep");
	user_sql_end(&sql);
	return fragment_sql(source, condition);
}

PG_FUNCTION_INFO_V1(wrangle_keep);
Datum
wrangle_keep(PG_FUNCTION_ARGS)
{
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	SqlSelect select = {
		.items = sql_column_names(source->columns),
		.from = source->from,
		.where =
			condition_sql(source, step_required_text(fcinfo, 1, "condition")),
	};

	PG_RETURN_TEXT_P(sql_step_result("keep", sql_select(&select)));
}
