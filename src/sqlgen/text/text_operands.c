/*
 * Reading a text column where an expression needs what it holds, as in
 * sum(price * qty), max(day) or amount > 100.
 *
 * This works on the raw tree, because the analyzer would refuse most of these,
 * and take the rest for text.  Only a bare column is read: price::text is
 * text.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/pg_type.h"
#include "funcapi.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_coerce.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

#include "sqlgen/write/sql_text.h"
#include "sqlgen/text/text_comparison.h"
#include "sqlgen/text/text_operands.h"
#include "sqlgen/text/text_reading.h"
#include "values/grain.h"

/* The source's text column that a raw node refers to, or NULL. */
static StepColumn *
text_column(TextOperands *operands, Node *raw)
{
	StepColumn *column;

	if (raw == NULL || !IsA(raw, ColumnRef))
		return NULL;
	column =
		source_column_of(operands->source, operands->analyze(operands, raw));
	return column && column_type_is_text(column->type) ? column : NULL;
}

static void
add_operand(TextOperands *operands, Node *reference, char *sql)
{
	TextOperand *operand = palloc(sizeof(TextOperand));

	*operand = (TextOperand){(ColumnRef *) reference, sql};
	operands->found = lappend(operands->found, operand);
}

static void
read_as(TextOperands *operands, Node *raw, TextUse use)
{
	StepColumn *column = text_column(operands, raw);

	if (column != NULL)
		add_operand(operands, raw,
					text_reading_sql(operands->source, column, use, NIL));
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

static void
compare_texts(TextOperands *operands, List *references, List *literals,
			  bool tests_equality)
{
	List *columns = NIL;
	List *texts = NIL;
	ListCell *cell;
	ListCell *text;

	foreach(cell, references)
		columns = lappend(columns, text_column(operands, lfirst(cell)));
	foreach(cell, literals)
		texts = lappend(texts, strVal(lfirst(cell)));
	if (!text_comparison_reads(operands->source, columns, texts,
							   tests_equality))
		return;
	forboth(cell, literals, text, texts)
		strVal(lfirst(cell)) = lfirst(text);
	foreach(cell, references)
		read_as(operands, lfirst(cell), USE_AS_VALUE);
}

/* Gives the text columns among these values the type that the others have. */
static void
compare(TextOperands *operands, List *values, bool tests_equality)
{
	List *references = NIL;
	List *literals = NIL;
	List *others = NIL;
	ListCell *cell;
	char category;

	foreach(cell, values)
		if (text_column(operands, lfirst(cell)) != NULL)
			references = lappend(references, lfirst(cell));
		else if (string_constant(lfirst(cell)) != NULL)
			literals = lappend(literals, string_constant(lfirst(cell)));
		else
			others = lappend(others, lfirst(cell));
	if (references == NIL)
		return;
	if (others == NIL)
	{
		compare_texts(operands, references, literals, tests_equality);
		return;
	}

	category =
		TypeCategory(exprType(operands->analyze(operands, linitial(others))));
	foreach(cell, references)
		if (category == TYPCATEGORY_NUMERIC)
			read_as(operands, lfirst(cell), USE_AS_AMOUNT);
		else if (category == TYPCATEGORY_DATETIME)
			read_as(operands, lfirst(cell), USE_AS_DATE);
		else if (category == TYPCATEGORY_BOOLEAN)
			read_as(operands, lfirst(cell), USE_AS_VALUE);
}

static bool
is_one_of(const char *name, const char *const *names)
{
	for (; *names != NULL; names++)
		if (strcmp(name, *names) == 0)
			return true;
	return false;
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Extensions give these operators to text too: jsonb - text, text % text. */
static bool
is_arithmetic(TextOperands *operands, A_Expr *operation)
{
	const char *symbol = strVal(llast(operation->name));
	ListCell *cell;

	if (operation->kind != AEXPR_OP ||
		!is_one_of(symbol, NAMES("+", "-", "*", "/", "%", "^")))
		return false;
	foreach(cell, list_make2(operation->lexpr, operation->rexpr))
	{
		Node *value = lfirst(cell);
		char category;

		if (value == NULL || text_column(operands, value) != NULL)
			continue;
		category = TypeCategory(exprType(operands->analyze(operands, value)));
		return category == TYPCATEGORY_NUMERIC ||
			   category == TYPCATEGORY_DATETIME ||
			   category == TYPCATEGORY_TIMESPAN;
	}
	return strcmp(symbol, "%") != 0;
}

static void
find_in_operation(TextOperands *operands, A_Expr *operation)
{
	const char *symbol = strVal(llast(operation->name));
	List *values = IsA(operation->rexpr, List)
					   ? list_copy((List *) operation->rexpr)
					   : list_make1(operation->rexpr);

	if (operation->kind == AEXPR_OP_ANY || operation->kind == AEXPR_OP_ALL ||
		(text_column(operands, operation->lexpr) == NULL &&
		 text_column(operands, linitial(values)) == NULL &&
		 text_column(operands, llast(values)) == NULL))
		return;
	if (is_arithmetic(operands, operation))
	{
		read_as(operands, operation->lexpr, USE_AS_AMOUNT);
		read_as(operands, operation->rexpr, USE_AS_AMOUNT);
	}
	else if (operation->lexpr == NULL)
		return;
	else if (is_one_of(symbol, NAMES("=", "<>")))
		compare(operands, lcons(operation->lexpr, values), true);
	else if (is_one_of(symbol, NAMES("<", "<=", ">", ">=")) ||
			 strstr(symbol, "BETWEEN") != NULL)
		compare(operands, lcons(operation->lexpr, values), false);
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
		if (OidIsValid(candidate->oid) &&
			get_func_namespace(candidate->oid) ==
				get_namespace_oid("wrangle", false))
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
	return is_one_of(function, NAMES("min", "max")) ||
		   strncmp(function, "rolling_min", strlen("rolling_min")) == 0 ||
		   strncmp(function, "rolling_max", strlen("rolling_max")) == 0 ||
		   strncmp(function, "rolling_kth", strlen("rolling_kth")) == 0;
}

static Node *
argument_value(Node *argument)
{
	return IsA(argument, NamedArgExpr)
			   ? (Node *) ((NamedArgExpr *) argument)->arg
			   : argument;
}

static bool
has_calendar_grain(FuncCall *call)
{
	ListCell *cell;

	foreach(cell, call->args)
	{
		String *literal = string_constant(argument_value(lfirst(cell)));
		const Grain *grain = literal ? grain_find(literal->sval) : NULL;

		if (grain != NULL)
			return grain->unit != IN_MICROSECONDS;
	}
	return false;
}

/* The argument "at".  Days and months are those that the text names. */
static void
read_time_axis(TextOperands *operands, FuncCall *call, Node *raw)
{
	const char *function = strVal(llast(call->funcname));
	StepColumn *column = text_column(operands, raw);
	const TextVerdict *verdict =
		text_reading_find(operands->source, column, USE_AS_DATE);

	if (verdict->type == TIMESTAMPTZOID && strstr(function, "_period") &&
		has_calendar_grain(call))
		add_operand(operands, raw,
					text_reading_call(TIMESTAMPOID, verdict->format,
									  sql_name(column->name), column->name,
									  NIL));
	else if (strcmp(function, "interpolate") == 0 &&
			 look_at_column(operands->source, column, USE_AS_VALUE)->type ==
				 NUMERICOID)
		read_as(operands, raw, USE_AS_AMOUNT);
	else
		read_as(operands, raw, USE_AS_DATE);
}

static void
find_in_call(TextOperands *operands, FuncCall *call)
{
	const char *function = strVal(llast(call->funcname));
	ListCell *cell;

	/* bool(flag) is a cast. */
	if (OidIsValid(TypenameGetTypid(function)))
		return;
	foreach(cell, call->args)
	{
		Node *value = argument_value(lfirst(cell));
		Parameter parameter;

		if (text_column(operands, value) == NULL)
			continue;
		parameter = describe_parameter(call, foreach_current_index(cell));
		if (parameter.our_name && strcmp(parameter.our_name, "at") == 0)
			read_time_axis(operands, call, value);
		else if (picks_by_order(function) && foreach_current_index(cell) == 0)
			read_as(operands, value, USE_AS_VALUE);
		else if (!parameter.takes_text && parameter.takes_number)
			read_as(operands, value, USE_AS_AMOUNT);
		else if (!parameter.takes_text && parameter.takes_date)
			read_as(operands, value, USE_AS_DATE);
	}
}

/* The inner parts come first, so that their types are known. */
static bool
find_in_node(Node *node, TextOperands *operands)
{
	if (node == NULL || IsA(node, SubLink))
		return false;
	raw_expression_tree_walker(node, find_in_node, operands);
	if (IsA(node, A_Expr))
		find_in_operation(operands, (A_Expr *) node);
	else if (IsA(node, FuncCall))
		find_in_call(operands, (FuncCall *) node);
	else if (IsA(node, MinMaxExpr))
		compare(operands, ((MinMaxExpr *) node)->args, false);
	else if (IsA(node, CoalesceExpr))
		compare(operands, ((CoalesceExpr *) node)->args, true);
	return false;
}

void
text_operands_find(TextOperands *operands, Node *raw)
{
	find_in_node(raw, operands);
}
