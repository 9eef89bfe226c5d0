/*
 * Parsing the SQL that users hand to a step.
 */
#include "postgres.h"

#include "common/keywords.h"
#include "mb/pg_wchar.h"
#include "nodes/nodeFuncs.h"
#include "parser/parser.h"
#include "parser/scansup.h"
#include "utils/varlena.h"

#include "sqlgen/user_sql.h"

/*
 * Makes an error's position refer to the step's argument.  The client
 * would otherwise take it for a position in its own statement.
 */
static void
point_into_argument(void *arg)
{
	UserSql *sql = arg;
	int position = geterrposition();

	if (position > 0)
	{
		errposition(0);
		internalerrposition(Max(position - sql->offset, 1));
		internalerrquery(sql->text);
	}
	if (sql->hint != NULL && geterrcode() == ERRCODE_SYNTAX_ERROR)
		errhint("%s", sql->hint);
	errcontext("argument \"%s\"", sql->argument);
}

void
user_sql_begin(UserSql *sql, const char *argument, const char *prefix,
			   const char *text, const char *suffix)
{
	sql->argument = argument;
	sql->text = text;
	sql->hint = NULL;
	sql->statement = psprintf("%s%s%s", prefix, text, suffix);
	sql->offset = pg_mbstrlen(prefix);
	sql->callback.callback = point_into_argument;
	sql->callback.arg = sql;
	sql->callback.previous = error_context_stack;
	error_context_stack = &sql->callback;
}

void
user_sql_end(UserSql *sql)
{
	error_context_stack = sql->callback.previous;
}

/*
 * A query need not have spaces, as VALUES(1) shows.  So a parenthesis or a
 * star before any double quote also means that the text is a query.
 */
bool
user_sql_split_name(const char *text, List **parts)
{
	return strcspn(text, "(*") >= strcspn(text, "\"") &&
		   SplitIdentifierString(pstrdup(text), '.', parts);
}

RawStmt *
user_sql_parse_select(UserSql *sql)
{
	List *statements = raw_parser(sql->statement, RAW_PARSE_DEFAULT);
	RawStmt *parsed;
	SelectStmt *first;

	if (list_length(statements) != 1)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("%s holds %d statements", sql->argument,
					   list_length(statements)),
				errhint("Give one SELECT, or the name of a table or view."));
	parsed = linitial(statements);
	first = IsA(parsed->stmt, SelectStmt) ? (SelectStmt *) parsed->stmt : NULL;
	while (first != NULL && first->op != SETOP_NONE)
		first = first->larg;
	if (first == NULL || first->intoClause != NULL)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("%s is not a read-only SELECT", sql->argument),
				errhint("Give one SELECT, or the name of a table or view."));
	return parsed;
}

void *
user_sql_parse_clause(UserSql *sql, size_t clause)
{
	List *statements = raw_parser(sql->statement, RAW_PARSE_DEFAULT);
	RawStmt *parsed = linitial(statements);
	void **field = (void **) ((char *) parsed->stmt + clause);
	void *found = *field;

	/* With the clause taken out, an empty SELECT must remain. */
	*field = NULL;
	if (parsed->stmt_len != 0 ||
		!equal(parsed->stmt,
			   linitial_node(RawStmt, raw_parser("SELECT", RAW_PARSE_DEFAULT))
				   ->stmt))
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("%s is more than its part of a SELECT: \"%s\"",
				   sql->argument, sql->text),
			errhint(
				"Leave out semicolons and other clauses; those belong in the source."));
	if (found == NULL)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("%s is empty", sql->argument));
	return found;
}

/*
 * Points the scanner at the item.  Starting a scanner copies the rest of the
 * list, so we keep the current one if it has just reached this item.
 */
static void
scan_from(UserList *list, const char *item)
{
	if (list->scanner != NULL)
	{
		while (list->next < item && scanner_isspace(*list->next))
			list->next++;
		if (list->next == item)
			return;
		scanner_finish(list->scanner);
	}
	list->start = item;
	list->scanner =
		scanner_init(item, &list->extra, &ScanKeywords, ScanKeywordTokens);
	list->extra.escape_string_warning = false;
}

int
user_sql_item_length(UserList *list, const char *item, char **last_token)
{
	core_YYSTYPE value;
	YYLTYPE location;
	UserSql sql;
	int depth = 0;
	int token;

	scan_from(list, item);
	user_sql_begin(&sql, list->argument, "", "", "");
	sql.text = list->start;
	while ((token = core_yylex(&value, &location, list->scanner)) != 0 &&
		   (token != ',' || depth > 0))
	{
		depth +=
			(token == '(' || token == '[') - (token == ')' || token == ']');
		/* The scanner ends the current token with a zero in its buffer. */
		if (last_token != NULL)
			*last_token = pstrdup(list->extra.scanbuf + location);
	}
	user_sql_end(&sql);
	if (token == 0)
		return strlen(item);
	list->next = list->start + location + 1;
	return list->start + location - item;
}

static bool
writes_or_locks(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return ((Query *) node)->commandType != CMD_SELECT ||
			   ((Query *) node)->rowMarks != NIL ||
			   query_tree_walker((Query *) node, writes_or_locks, context, 0);
	return expression_tree_walker(node, writes_or_locks, context);
}

void
user_sql_check_read_only(UserSql *sql, Node *tree)
{
	if (writes_or_locks(tree, NULL))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("%s is not read-only", sql->argument),
				errhint("Leave out whatever changes or locks rows."));
}
