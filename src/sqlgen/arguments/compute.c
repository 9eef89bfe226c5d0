/*
 * Splits the argument "compute" into its expressions and their names, and
 * writes the part of each that lies outside its calls.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_target.h"
#include "parser/parser.h"
#include "parser/scansup.h"
#include "utils/lsyscache.h"
#include "utils/varlena.h"

#include "sqlgen/arguments/compute.h"
#include "sqlgen/arguments/fragment.h"
#include "values/number.h"

/* As in SQL, round(avg(x)) is "round", and a + b has no name. */
static char *
default_name(const ComputedColumn *computed)
{
	char *name;

	if (compute_is_one_call(computed))
		return ((ComputedCall *) linitial(computed->calls))->function;
	name = FigureIndexColname(computed->raw);
	if (name == NULL)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("\"%s\" needs a name", computed->text),
				errhint("End it with AS and a name for its column."));
	return name;
}

/* The parser has folded and shortened the alias; "token" is the original. */
static void
set_name(ComputedColumn *computed, StepSource *source, char *alias,
		 char *token)
{
	bool quoted = strpbrk(token, "\"'") != NULL;
	List *written;

	if (alias == NULL)
	{
		computed->name = default_name(computed);
		return;
	}
	if ((quoted && token[0] != '"') || !SplitGUCList(token, ',', &written))
		written = list_make1(alias);
	column_check_new_name(NIL, linitial(written));
	computed->namesake =
		column_find(source->columns, linitial(written), quoted);
	if (computed->namesake == NULL)
		computed->namesake = column_find(source->columns, alias, true);
	computed->name = computed->namesake ? computed->namesake->name : alias;
}

void
compute_begin(UserSql *sql, const ComputedColumn *computed)
{
	user_sql_begin(sql, "compute", "SELECT ", computed->text, "");
}

bool
compute_is_one_call(const ComputedColumn *computed)
{
	return computed->calls != NIL &&
		   (Node *) ((ComputedCall *) linitial(computed->calls))->raw ==
			   computed->raw;
}

static ComputedColumn *
parse_column(StepSource *source, char *text, char *last_token)
{
	ComputedColumn *computed = palloc0(sizeof(ComputedColumn));
	UserSql sql;
	ResTarget *target;

	computed->text = text;
	compute_begin(&sql, computed);
	target = linitial(
		user_sql_parse_clause(&sql, offsetof(SelectStmt, targetList)));
	computed->raw = target->val;
	computed->calls = computed_calls_find(computed->raw);
	set_name(computed, source, target->name, last_token);
	user_sql_end(&sql);
	return computed;
}

List *
compute_parse(StepSource *source, const char *compute)
{
	UserList list = {.argument = "compute"};
	List *columns = NIL;

	do
	{
		ComputedColumn *computed;
		char *last_token = NULL;
		int length;
		ListCell *cell;

		while (scanner_isspace(*compute))
			compute++;
		length = user_sql_item_length(&list, compute, &last_token);
		if (last_token == NULL)
			ereport(
				ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("compute lacks a call"),
				errhint(
					"Give calls such as 'sum(price) as total', with commas only between them."));
		computed = parse_column(source, pnstrdup(compute, length), last_token);
		foreach(cell, columns)
			if (strcmp(((ComputedColumn *) lfirst(cell))->name,
					   computed->name) == 0)
				ereport(ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
						errmsg("compute has two columns named \"%s\"",
							   computed->name),
						errhint("Give each its own name with AS."));
		column_check_count(list_length(columns) + 1);
		columns = lappend(columns, computed);
		compute += length;
	} while (*compute++ == ',');
	return columns;
}

typedef struct Divisions
{
	StepSource *level;
	UserSql *sql;
	List *calls;	/* the places in the raw tree where they were */
	int calls_seen; /* so far in the walk */
} Divisions;

static bool
is_division(Node *raw)
{
	A_Expr *operation = (A_Expr *) raw;

	return IsA(raw, A_Expr) && operation->kind == AEXPR_OP &&
		   operation->lexpr != NULL &&
		   strcmp(strVal(llast(operation->name)), "/") == 0;
}

static Oid
type_of(const Divisions *divisions, Node *raw)
{
	return getBaseType(exprType(
		fragment_analyze(divisions->level, divisions->sql, copyObject(raw))));
}

/* The literal has no type, so that it suits money as well. */
static Node *
null_if_zero(Node *raw)
{
	A_Const *zero = makeNode(A_Const);

	zero->val.sval = *makeString("0");
	zero->location = -1;
	return (Node *) makeA_Expr(AEXPR_NULLIF, SystemFuncName("="), raw,
							   (Node *) zero, -1);
}

static void
repair_division(const Divisions *divisions, A_Expr *division)
{
	Oid type = type_of(divisions, (Node *) division);

	if (number_is_integer(type))
		division->lexpr = fragment_cast(division->lexpr, "numeric");
	if (!IsA(division->rexpr, A_Const) &&
		column_type_is_number(type_of(divisions, division->rexpr)))
		division->rexpr = null_if_zero(division->rexpr);
}

/* The inner ones come first, since they decide the outer ones' types. */
static bool
repair_divisions(Node *node, Divisions *divisions)
{
	int calls_before = divisions->calls_seen;

	if (node == NULL)
		return false;
	divisions->calls_seen += list_member_ptr(divisions->calls, node);
	raw_expression_tree_walker(node, repair_divisions, divisions);
	if (is_division(node) && divisions->calls_seen > calls_before)
		repair_division(divisions, (A_Expr *) node);
	return false;
}

char *
compute_expression_sql(StepSource *level, ComputedColumn *computed)
{
	UserSql sql;
	Divisions divisions = {level, &sql};
	Node *analyzed;
	ListCell *cell;

	foreach(cell, computed->calls)
		divisions.calls =
			lappend(divisions.calls, ((ComputedCall *) lfirst(cell))->raw);
	compute_begin(&sql, computed);
	repair_divisions(computed->raw, &divisions);
	analyzed = fragment_analyze(level, &sql, computed->raw);
	user_sql_end(&sql);
	return fragment_sql(level, analyzed);
}
