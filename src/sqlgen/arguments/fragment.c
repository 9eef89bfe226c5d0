/*
 * Expressions that users write over a source's columns.
 */
#include "postgres.h"

#include <ctype.h>

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_collate.h"
#include "parser/parse_expr.h"
#include "parser/parse_relation.h"
#include "parser/parser.h"
#include "utils/lsyscache.h"

#include "sqlgen/arguments/clock.h"
#include "sqlgen/arguments/fragment.h"
#include "sqlgen/deparse/deparse.h"
#include "sqlgen/text/text_operands.h"

typedef struct NameScope
{
	TextOperands text; /* first, so that its callback can find the rest */
	StepSource *source;
	UserSql *sql;
} NameScope;

/* A name that the parser found, in the letter case that the user wrote. */
static char *
fragment_spelling(UserSql *sql, const char *name, int location, bool *quoted)
{
	const char *written = sql->statement + location;

	*quoted = written[0] == '"' || pg_strncasecmp(written, "u&\"", 3) == 0;
	return *quoted ? pstrdup(name) : pnstrdup(written, strlen(name));
}

/* The reference's name as written, or NULL if it is not a bare name. */
static char *
bare_name(ParseState *state, ColumnRef *reference, bool *quoted)
{
	NameScope *scope = state->p_ref_hook_state;

	if (list_length(reference->fields) != 1 ||
		!IsA(linitial(reference->fields), String))
		return NULL;
	return fragment_spelling(scope->sql, strVal(linitial(reference->fields)),
							 reference->location, quoted);
}

/* Gives a reference its column's exact name, for core to resolve. */
static Node *
respell_column(ParseState *state, ColumnRef *reference)
{
	NameScope *scope = state->p_ref_hook_state;
	bool quoted;
	char *name = bare_name(state, reference, &quoted);
	StepColumn *column;

	if (name == NULL)
		return NULL;

	/* A subquery's own columns come first. */
	for (ParseState *level = state; level->parentParseState != NULL;
		 level = level->parentParseState)
		if (colNameToVar(level, strVal(linitial(reference->fields)), true,
						 reference->location) != NULL)
			return NULL;

	column = column_find(scope->source->columns, name, quoted);
	if (column != NULL)
		reference->fields = list_make1(makeString(column->name));
	return NULL;
}

static Node *
suggest_column(ParseState *state, ColumnRef *reference, Node *resolved)
{
	NameScope *scope = state->p_ref_hook_state;
	bool quoted;
	char *name = bare_name(state, reference, &quoted);

	if (resolved == NULL && name != NULL && state->parentParseState == NULL)
		column_require(scope->source->columns, name, quoted);
	return NULL;
}

/*
 * SQL takes a bare "user" for the current role, even if the source has a
 * column of that name.  That is refused, as it is surely a mistake.
 */
static bool
refuse_shadowed_columns(Node *node, NameScope *scope)
{
	if (node == NULL)
		return false;
	if (IsA(node, SQLValueFunction))
	{
		const char *written = scope->sql->statement + exprLocation(node);
		int length = 0;
		StepColumn *column;

		while (isalpha((unsigned char) written[length]) ||
			   written[length] == '_')
			length++;
		column = column_find(scope->source->columns, pnstrdup(written, length),
							 false);
		if (column != NULL)
			ereport(
				ERROR, errcode(ERRCODE_AMBIGUOUS_COLUMN),
				errmsg("%s is both a column and a keyword of SQL",
					   column->name),
				errhint(
					"Write \"%s\", with the double quotes, for the column.",
					column->name));
	}
	return expression_tree_walker(node, refuse_shadowed_columns, scope);
}

static ParseState
make_state(NameScope *scope)
{
	ParseState state = *scope->source->scope;

	state.p_sourcetext = scope->sql->statement;
	state.p_pre_columnref_hook = respell_column;
	state.p_post_columnref_hook = suggest_column;
	state.p_ref_hook_state = scope;
	return state;
}

/* It works on a copy, since analysis may change a raw tree. */
static Node *
analyze_part(TextOperands *text, Node *raw)
{
	ParseState state = make_state((NameScope *) text);

	return transformExpr(&state, copyObject(raw), EXPR_KIND_SELECT_TARGET);
}

static Node *
analyze(StepSource *source, UserSql *sql, Node *raw, bool is_call)
{
	NameScope scope = {{source, analyze_part}, source, sql};
	ParseState state = make_state(&scope);
	Node *expression;

	text_operands_read(&scope.text, raw);
	expression = transformExpr(&state, raw, EXPR_KIND_SELECT_TARGET);
	assign_expr_collations(&state, expression);

	if ((state.p_hasAggs || state.p_hasWindowFuncs) && !is_call)
		ereport(
			ERROR, errcode(ERRCODE_GROUPING_ERROR),
			errmsg("%s cannot hold an aggregate or a window function here",
				   sql->argument),
			errhint(
				"Compute it with wrangle.partition, and use that as the source."));
	if (state.p_hasTargetSRFs)
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("%s cannot hold a set-returning function", sql->argument),
			errhint("Call it in the source."));
	refuse_shadowed_columns(expression, &scope);
	user_sql_check_read_only(sql, expression);
	return clock_restore_words(expression, sql->statement);
}

Node *
fragment_analyze(StepSource *source, UserSql *sql, Node *raw)
{
	return analyze(source, sql, raw, false);
}

Node *
fragment_analyze_call(StepSource *source, UserSql *sql, FuncCall *call)
{
	return analyze(source, sql, (Node *) call, true);
}

char *
fragment_sql(StepSource *source, Node *expression)
{
	return deparse_portable_expression(expression, source->deparse_context);
}

char *
fragment_constant_sql(StepSource *source, Oid type, Datum value)
{
	return fragment_sql(source, (Node *) makeConst(type, -1, InvalidOid,
												   get_typlen(type), value,
												   false, get_typbyval(type)));
}

Node *
fragment_cast(Node *raw, char *type)
{
	TypeCast *cast = makeNode(TypeCast);

	cast->arg = raw;
	cast->typeName = SystemTypeName(type);
	cast->location = -1;
	return (Node *) cast;
}
