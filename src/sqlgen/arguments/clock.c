/*
 * Expressions that read the clock, such as current_date - 1.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parse_collate.h"
#include "utils/builtins.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
#include "utils/varlena.h"

#include "sqlgen/arguments/clock.h"
#include "values/measure.h"
#include "values/time_zone.h"

typedef struct Rewrite
{
	const char *zone;
	bool reads_clock;
} Rewrite;

static Expr *
call(Oid function, List *arguments)
{
	return (Expr *) makeFuncExpr(function, get_func_rettype(function),
								 arguments, InvalidOid, InvalidOid,
								 COERCE_EXPLICIT_CALL);
}

static Expr *
zone_constant(const char *zone)
{
	return (Expr *) makeConst(TEXTOID, -1, get_typcollation(TEXTOID), -1,
							  CStringGetTextDatum(zone_name_for_core(zone)),
							  false, false);
}

static bool
is_time(Node *node)
{
	return is_calendar_type(getBaseType(exprType(node)));
}

Expr *
clock_cast(Expr *time, Oid type, const char *zone)
{
	Oid from = getBaseType(exprType((Node *) time));

	if (from == type)
		return time;
	if (from == DATEOID)
		time = call(F_TIMESTAMP_DATE, list_make1(time));
	else if (from == TIMESTAMPTZOID)
		time = call(F_TIMEZONE_TEXT_TIMESTAMPTZ,
					list_make2(zone_constant(zone), time));

	if (type == DATEOID)
		return call(F_DATE_TIMESTAMP, list_make1(time));
	if (type == TIMESTAMPTZOID)
		return call(F_TIMEZONE_TEXT_TIMESTAMP,
					list_make2(zone_constant(zone), time));
	return time;
}

static Expr *
now_as(Oid type, const char *zone)
{
	return clock_cast(call(F_NOW, NIL), type, zone);
}

Expr *
clock_word(const char *word, const char *zone)
{
	static const char *const days[] = {"yesterday", "today", "tomorrow"};
	List *words;

	if (!SplitIdentifierString(pstrdup(word), ',', &words) ||
		list_length(words) != 1)
		return NULL;
	if (strcmp(linitial(words), "now") == 0)
		return now_as(TIMESTAMPTZOID, zone);
	for (int ahead = -1; ahead <= 1; ahead++)
		if (strcmp(linitial(words), days[ahead + 1]) == 0)
		{
			Expr *today = now_as(DATEOID, zone);
			Const *shift = makeConst(INT4OID, -1, InvalidOid, sizeof(int32),
									 Int32GetDatum(ahead), false, true);

			return ahead == 0 ? today
							  : call(F_DATE_PLI, list_make2(today, shift));
		}
	return NULL;
}

/* What lies between the quotes of the literal that starts here, or "". */
static char *
quoted_text(const char *start)
{
	const char *quote = *start == 'e' || *start == 'E' ? start + 1 : start;

	if (*quote == '$')
		quote = strchr(quote + 1, '$');
	if (quote == NULL || (*quote != '\'' && *quote != '$'))
		return pstrdup("");
	return pnstrdup(quote + 1, strcspn(quote + 1, "'$"));
}

/* The literal's time of day on a day that moves, for 'yesterday 06:00'. */
static Expr *
at_time_of(Const *literal, Expr *day, const char *zone)
{
	Expr *midnight = clock_cast(day, TIMESTAMPOID, zone);
	Expr *local = clock_cast((Expr *) literal, TIMESTAMPOID, zone);
	Expr *since =
		evaluate_expr(call(F_TIMESTAMP_MI, list_make2(local, midnight)),
					  INTERVALOID, -1, InvalidOid);

	return call(F_TIMESTAMP_PL_INTERVAL, list_make2(midnight, since));
}

/* What the literal that was written here stands for, if it reads the clock. */
static Expr *
moving_literal(Const *literal, const char *written, const char *zone)
{
	char *text = quoted_text(written);
	Expr *moving = clock_word(text, zone);
	char *rest = NULL;

	if (moving != NULL)
		return moving;
	for (char *word = strtok_r(text, " ", &rest); word != NULL;
		 word = strtok_r(NULL, " ", &rest))
		if ((moving = clock_word(word, zone)) != NULL)
			return at_time_of(literal, moving, zone);
	return NULL;
}

typedef struct Statement
{
	const char *text;
	int length;
	const char *zone;
} Statement;

static Node *
restore_words(Node *node, void *context)
{
	const Statement *statement = context;
	Const *literal = (Const *) node;
	Expr *moving;

	if (node == NULL)
		return NULL;
	if (IsA(node, Query))
		return (Node *) query_tree_mutator((Query *) node, restore_words,
										   context, 0);
	if (!IsA(node, Const) || !is_calendar_type(literal->consttype) ||
		literal->constisnull || literal->location < 0 ||
		literal->location >= statement->length)
		return expression_tree_mutator(node, restore_words, context);
	moving = moving_literal(literal, statement->text + literal->location,
							statement->zone);
	if (moving == NULL)
		return node;
	node = (Node *) clock_cast(moving, literal->consttype, statement->zone);
	assign_expr_collations(NULL, node);
	return node;
}

Node *
clock_restore_words(Node *analyzed, const char *statement)
{
	return restore_words(analyzed, &(Statement){statement, strlen(statement),
												zone_connection_name()});
}

/* Does it hold anything that has no meaning outside the calling query? */
static bool
reads_query(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Var) || IsA(node, Param) || IsA(node, SubPlan) ||
		IsA(node, AlternativeSubPlan) || IsA(node, Aggref) ||
		IsA(node, GroupingFunc) || IsA(node, WindowFunc) ||
		IsA(node, NamedArgExpr))
		return true;
	return expression_tree_walker(node, reads_query, context);
}

/*
 * Returns the call, or an equivalent one that does not depend on the
 * connection's time zone.
 */
static Expr *
rewrite_call(FuncExpr *function, Rewrite *rewrite)
{
	List *arguments = function->args;

	switch (function->funcid)
	{
		case F_NOW:
		case F_TRANSACTION_TIMESTAMP:
		case F_STATEMENT_TIMESTAMP:
		case F_CLOCK_TIMESTAMP:
			rewrite->reads_clock = true;
			return now_as(TIMESTAMPTZOID, rewrite->zone);
		case F_DATE_TIMESTAMPTZ:
		case F_TIMESTAMP_TIMESTAMPTZ:
		case F_TIMESTAMPTZ_DATE:
		case F_TIMESTAMPTZ_TIMESTAMP:
			return clock_cast(linitial(arguments), function->funcresulttype,
							  rewrite->zone);
		case F_DATE_TRUNC_TEXT_TIMESTAMPTZ:
			return call(F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT,
						lappend(arguments, zone_constant(rewrite->zone)));
		default:
			return (Expr *) function;
	}
}

static Node *
name_the_zone(Node *node, void *context)
{
	Rewrite *rewrite = context;

	if (node == NULL)
		return NULL;

	/* CURRENT_DATE, LOCALTIMESTAMP and CURRENT_TIMESTAMP */
	if (IsA(node, SQLValueFunction) && is_time(node))
	{
		rewrite->reads_clock = true;
		return (Node *) now_as(exprType(node), rewrite->zone);
	}
	node = expression_tree_mutator(node, name_the_zone, context);
	return IsA(node, FuncExpr)
			   ? (Node *) rewrite_call((FuncExpr *) node, rewrite)
			   : node;
}

Expr *
clock_argument(Node *argument, const char *zone)
{
	Rewrite rewrite = {zone};

	/* current_date::text means the date. */
	if (IsA(argument, CoerceViaIO) && !is_time(argument))
		argument = (Node *) ((CoerceViaIO *) argument)->arg;
	if (!is_time(argument) || reads_query(argument, NULL))
		return NULL;
	argument = name_the_zone(argument, &rewrite);
	if (!rewrite.reads_clock || contain_volatile_functions(argument))
		return NULL;
	return (Expr *) argument;
}
