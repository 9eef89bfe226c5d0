/*
 * Reading a text column where an expression needs what it holds, as in
 * sum(price * qty), max(day) or amount > 100.
 *
 * This works on the raw tree, because the analyzer would refuse most of these,
 * and take the rest for text.  A cast or a collation opts out: price::text is
 * text.  A "place" is where the tree points to an operand.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/pg_type.h"
#include "funcapi.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parse_coerce.h"
#include "parser/parse_collate.h"
#include "parser/parser.h"
#include "rewrite/rewriteManip.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

#include "sqlgen/deparse/deparse.h"
#include "sqlgen/text/text_comparison.h"
#include "sqlgen/text/text_operands.h"
#include "sqlgen/text/text_reading.h"
#include "values/function_name.h"
#include "values/periods.h"

static bool
is_one_of(const char *name, const char *const *names)
{
	for (; *names != NULL; names++)
		if (strcmp(name, *names) == 0)
			return true;
	return false;
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool
is_arithmetic_symbol(const A_Expr *operation)
{
	return operation->kind == AEXPR_OP &&
		   is_one_of(strVal(llast(operation->name)),
					 NAMES("+", "-", "*", "/", "%", "^"));
}

/* Passing over arithmetic saves analyzing a long sum once for each term. */
static bool
may_be_text_to_read(Node *raw)
{
	return raw != NULL && !IsA(raw, TypeCast) && !IsA(raw, CollateClause) &&
		   !IsA(raw, A_Const) && !IsA(raw, List) &&
		   !(IsA(raw, A_Expr) && is_arithmetic_symbol((A_Expr *) raw));
}

static bool
is_text_of_rows(Node *analyzed)
{
	return column_type_is_text(exprType(analyzed)) &&
		   contain_vars_of_level(analyzed, 0) &&
		   !checkExprHasSubLink(analyzed) &&
		   !contain_aggs_of_level(analyzed, 0) &&
		   !contain_windowfuncs(analyzed);
}

StepColumn *
text_operand_column(StepSource *source, Node *raw, Node *analyzed)
{
	StepColumn *first;

	if (!may_be_text_to_read(raw) || !is_text_of_rows(analyzed))
		return NULL;
	first = source_column_of(source, linitial(pull_var_clause(analyzed, 0)));
	if (IsA(analyzed, Var))
		return first;
	assign_expr_collations(NULL, analyzed);
	return look_computed_column(
		source, deparse_portable_expression(analyzed, source->deparse_context),
		exprType(analyzed), first ? first->name : "expression");
}

static bool
is_text(TextOperands *operands, Node *raw)
{
	return may_be_text_to_read(raw) &&
		   is_text_of_rows(operands->analyze(operands, raw));
}

static StepColumn *
text_column(TextOperands *operands, Node *raw)
{
	return text_operand_column(operands->source, raw,
							   operands->analyze(operands, raw));
}

/*
 * "reader" is a call whose first argument is to be the operand, or is no call.
 */
static void
wrap(Node **place, const char *reader)
{
	RawStmt *parsed = linitial(raw_parser(reader, RAW_PARSE_PLPGSQL_EXPR));
	ResTarget *target =
		linitial(castNode(SelectStmt, parsed->stmt)->targetList);

	if (!IsA(target->val, FuncCall))
		return;
	linitial(((FuncCall *) target->val)->args) = *place;
	*place = target->val;
}

static void
read_as(TextOperands *operands, Node **place, TextUse use)
{
	if (is_text(operands, *place))
		wrap(place,
			 text_reading_of(operands->source, text_column(operands, *place),
							 "NULL", use, NIL));
}

/* Reads the date and time that the text names, whatever its offset. */
static void
read_as_written(TextOperands *operands, Node **place)
{
	StepColumn *column = text_column(operands, *place);
	const TextVerdict *verdict =
		text_reading_find(operands->source, column, USE_AS_DATE);

	if (verdict->type == TIMESTAMPTZOID)
		wrap(place, text_reading_call(TIMESTAMPOID, verdict->format, "NULL",
									  column->name, NIL));
	else
		read_as(operands, place, USE_AS_DATE);
}

static List *
places_in(List *values)
{
	List *places = NIL;
	ListCell *cell;

	foreach(cell, values)
		places = lappend(places, &lfirst(cell));
	return places;
}

static String *
string_constant(Node *raw)
{
	A_Const *constant = (A_Const *) raw;

	return IsA(raw, A_Const) && !constant->isnull &&
				   IsA(&constant->val, String)
			   ? &constant->val.sval
			   : NULL;
}

typedef struct Comparison
{
	bool tests_equality;
	bool gives_operand; /* as COALESCE does, so an instant must stay one */
} Comparison;

static void
compare_texts(TextOperands *operands, List *places, List *literals,
			  Comparison comparison)
{
	List *columns = NIL;
	List *texts = NIL;
	TextComparison how;
	ListCell *cell;
	ListCell *text;

	foreach(cell, places)
		columns =
			lappend(columns, text_column(operands, *(Node **) lfirst(cell)));
	foreach(cell, literals)
		texts = lappend(texts, strVal(lfirst(cell)));
	how = text_comparison_reads(operands->source, columns, texts,
								comparison.tests_equality);
	if (how == COMPARE_AS_TEXT)
		return;
	forboth(cell, literals, text, texts)
		strVal(lfirst(cell)) = lfirst(text);
	foreach(cell, places)
		if (how == COMPARE_AS_VALUES)
			read_as(operands, lfirst(cell), USE_AS_VALUE);
		else if (comparison.gives_operand)
			read_as(operands, lfirst(cell), USE_AS_DATE);
		else
			read_as_written(operands, lfirst(cell));
}

static bool
are_all_dates(TextOperands *operands, List *values)
{
	ListCell *cell;

	foreach(cell, values)
		if (getBaseType(exprType(operands->analyze(operands, lfirst(cell)))) !=
			DATEOID)
			return false;
	return true;
}

/* Gives the texts in these places the type that the other values have. */
static void
compare(TextOperands *operands, List *all_places, Comparison comparison)
{
	List *places = NIL;
	List *literals = NIL;
	List *others = NIL;
	ListCell *cell;
	char category;

	foreach(cell, all_places)
	{
		Node *value = *(Node **) lfirst(cell);

		if (is_text(operands, value))
			places = lappend(places, lfirst(cell));
		else if (string_constant(value) != NULL)
			literals = lappend(literals, string_constant(value));
		else
			others = lappend(others, value);
	}
	if (places == NIL)
		return;
	if (others == NIL)
	{
		compare_texts(operands, places, literals, comparison);
		return;
	}

	category =
		TypeCategory(exprType(operands->analyze(operands, linitial(others))));
	foreach(cell, places)
		if (category == TYPCATEGORY_NUMERIC)
			read_as(operands, lfirst(cell), USE_AS_AMOUNT);
		else if (!comparison.gives_operand && list_length(places) == 1 &&
				 are_all_dates(operands, others))
			read_as_written(operands, lfirst(cell));
		else if (category == TYPCATEGORY_DATETIME)
			read_as(operands, lfirst(cell), USE_AS_DATE);
		else if (category == TYPCATEGORY_BOOLEAN)
			read_as(operands, lfirst(cell), USE_AS_VALUE);
}

/* Extensions give these operators to text too: jsonb - text, text % text. */
static void
read_in_arithmetic(TextOperands *operands, A_Expr *operation)
{
	bool left_is_text = is_text(operands, operation->lexpr);
	bool right_is_text = is_text(operands, operation->rexpr);
	Node *other = left_is_text ? operation->rexpr : operation->lexpr;

	if (!left_is_text && !right_is_text)
		return;
	if (other != NULL && left_is_text != right_is_text)
	{
		char category =
			TypeCategory(exprType(operands->analyze(operands, other)));

		if (category != TYPCATEGORY_NUMERIC &&
			category != TYPCATEGORY_DATETIME &&
			category != TYPCATEGORY_TIMESPAN)
			return;
	}
	else if (strcmp(strVal(llast(operation->name)), "%") == 0)
		return;
	read_as(operands, &operation->lexpr, USE_AS_AMOUNT);
	read_as(operands, &operation->rexpr, USE_AS_AMOUNT);
}

static void
read_in_operation(TextOperands *operands, A_Expr *operation)
{
	const char *symbol = strVal(llast(operation->name));
	bool tests_equality = is_one_of(symbol, NAMES("=", "<>"));
	bool tests_order = is_one_of(symbol, NAMES("<", "<=", ">", ">=")) ||
					   strstr(symbol, "BETWEEN") != NULL;

	if (is_arithmetic_symbol(operation))
		read_in_arithmetic(operands, operation);
	else if ((tests_equality || tests_order) && operation->lexpr != NULL &&
			 operation->kind != AEXPR_OP_ANY &&
			 operation->kind != AEXPR_OP_ALL)
		compare(
			operands,
			lcons(&operation->lexpr, IsA(operation->rexpr, List)
										 ? places_in((List *) operation->rexpr)
										 : list_make1(&operation->rexpr)),
			(Comparison){tests_equality, operation->kind == AEXPR_NULLIF});
}

/* What the overloads of a function take in one place. */
typedef struct Parameter
{
	bool takes_text;
	bool takes_number;
	bool takes_date;
	const char *our_name; /* its name, if the function is wrangle's */
} Parameter;

static char *
parameter_name(Oid function, int position)
{
	HeapTuple tuple = SearchSysCache1(PROCOID, ObjectIdGetDatum(function));
	Oid *types;
	char **names;
	char *modes;
	int count;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for function %u", function);
	count = get_func_arg_info(tuple, &types, &names, &modes);
	ReleaseSysCache(tuple);
	return names != NULL && position < count ? names[position] : NULL;
}

static Parameter
describe_parameter(FuncCall *call, int position)
{
	Parameter parameter = {0};
	List *names = NIL;
	Oid text = TEXTOID;
	ListCell *cell;

	foreach(cell, call->args)
		if (IsA(lfirst(cell), NamedArgExpr))
			names = lappend(names, ((NamedArgExpr *) lfirst(cell))->name);
	for (FuncCandidateList candidate =
			 FuncnameGetCandidates(call->funcname, list_length(call->args),
								   names, true, true, false, true);
		 candidate != NULL; candidate = candidate->next)
	{
		Oid *type = &candidate->args[position];

		parameter.takes_text |=
			can_coerce_type(1, &text, type, COERCION_IMPLICIT);
		parameter.takes_number |= TypeCategory(*type) == TYPCATEGORY_NUMERIC;
		parameter.takes_date |= TypeCategory(*type) == TYPCATEGORY_DATETIME;
		if (OidIsValid(candidate->oid) && function_is_ours(candidate->oid))
			parameter.our_name = parameter_name(
				candidate->oid, candidate->argnumbers
									? candidate->argnumbers[position]
									: position);
	}
	return parameter;
}

static bool
picks_by_order(const char *function)
{
	return is_one_of(function, NAMES("min", "max", "first", "last", "mode")) ||
		   strncmp(function, "rolling_min", strlen("rolling_min")) == 0 ||
		   strncmp(function, "rolling_max", strlen("rolling_max")) == 0 ||
		   strncmp(function, "rolling_kth", strlen("rolling_kth")) == 0;
}

static Node **
argument_place(ListCell *cell)
{
	return IsA(lfirst(cell), NamedArgExpr)
			   ? (Node **) &((NamedArgExpr *) lfirst(cell))->arg
			   : (Node **) &lfirst(cell);
}

static bool
has_calendar_grain(FuncCall *call)
{
	ListCell *cell;

	foreach(cell, call->args)
	{
		String *literal = string_constant(*argument_place(cell));
		const char *problem;
		const Grain *grain =
			literal ? periods_parse_grain(literal->sval, &problem) : NULL;

		if (grain != NULL)
			return grain->unit != IN_MICROSECONDS;
	}
	return false;
}

/* The argument "at".  Days and months are those that the text names. */
static void
read_time_axis(TextOperands *operands, FuncCall *call, Node **place)
{
	const char *function = strVal(llast(call->funcname));
	StepColumn *column = text_column(operands, *place);
	const TextVerdict *verdict =
		text_reading_find(operands->source, column, USE_AS_DATE);

	if (verdict->type == TIMESTAMPTZOID && strstr(function, "_period") &&
		has_calendar_grain(call))
		read_as_written(operands, place);
	else if (is_one_of(function,
					   NAMES("interpolate", "first", "last", "time_avg")) &&
			 look_at_column(operands->source, column, USE_AS_VALUE)->type ==
				 NUMERICOID)
		read_as(operands, place, USE_AS_AMOUNT);
	else
		read_as(operands, place, USE_AS_DATE);
}

static bool
is_time_axis(Parameter parameter)
{
	return parameter.our_name != NULL && strcmp(parameter.our_name, "at") == 0;
}

/* An "at" such as (day, trade_id) is a time, and keys that break its ties. */
static void
read_time_row(TextOperands *operands, FuncCall *call, RowExpr *row)
{
	ListCell *cell;

	foreach(cell, row->args)
		if (foreach_current_index(cell) == 0 &&
			is_text(operands, lfirst(cell)))
			read_time_axis(operands, call, (Node **) &lfirst(cell));
		else
			read_as(operands, (Node **) &lfirst(cell), USE_AS_ORDER);
}

static void
read_in_call(TextOperands *operands, FuncCall *call)
{
	const char *function = strVal(llast(call->funcname));
	ListCell *cell;

	/* With DISTINCT, the keys must stay the same as the arguments. */
	foreach(cell, call->agg_distinct ? NIL : call->agg_order)
		read_as(operands, &lfirst_node(SortBy, cell)->node, USE_AS_ORDER);

	/* bool(flag) is a cast. */
	if (OidIsValid(TypenameGetTypid(function)))
		return;
	foreach(cell, call->args)
	{
		Node **place = argument_place(cell);
		int position = foreach_current_index(cell);
		Parameter parameter;

		if (IsA(*place, RowExpr) &&
			is_time_axis(describe_parameter(call, position)))
			read_time_row(operands, call, (RowExpr *) *place);
		if (!is_text(operands, *place))
			continue;
		parameter = describe_parameter(call, position);
		if (is_time_axis(parameter))
			read_time_axis(operands, call, place);
		else if (picks_by_order(function) && position == 0)
			read_as(operands, place, USE_AS_VALUE);
		else if (!parameter.takes_text && parameter.takes_number)
			read_as(operands, place, USE_AS_AMOUNT);
		else if (!parameter.takes_text && parameter.takes_date)
			read_as(operands, place, USE_AS_DATE);
	}
}

/* The inner parts come first, so that their types are known. */
static bool
read_in_node(Node *node, TextOperands *operands)
{
	if (node == NULL || IsA(node, SubLink))
		return false;
	raw_expression_tree_walker(node, read_in_node, operands);
	if (IsA(node, A_Expr))
		read_in_operation(operands, (A_Expr *) node);
	else if (IsA(node, FuncCall))
		read_in_call(operands, (FuncCall *) node);
	else if (IsA(node, MinMaxExpr))
		compare(operands, places_in(((MinMaxExpr *) node)->args),
				(Comparison){.gives_operand = true});
	else if (IsA(node, CoalesceExpr))
		compare(operands, places_in(((CoalesceExpr *) node)->args),
				(Comparison){.tests_equality = true, .gives_operand = true});
	return false;
}

void
text_operands_read(TextOperands *operands, Node *raw)
{
	read_in_node(raw, operands);
}
