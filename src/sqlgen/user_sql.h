/*
 * Parsing the SQL that users hand to a step.
 */
#ifndef WRANGLE_USER_SQL_H
#define WRANGLE_USER_SQL_H

#include "nodes/parsenodes.h"
#include "parser/scanner.h"

/*
 * An argument that holds SQL.  The parser takes only whole statements, so a
 * condition, for example, is parsed with the prefix "SELECT WHERE ".
 */
typedef struct UserSql
{
	const char *argument; /* its name */
	const char *text;	  /* as the user wrote it */
	char *statement;	  /* what is parsed, and what locations refer to */
	int offset;			  /* of text in statement, in characters */
	const char *hint; /* for a syntax error; may be set after user_sql_begin */
	ErrorContextCallback callback;
} UserSql;

/* Until user_sql_end, errors name the argument and point into its text. */
extern void user_sql_begin(UserSql *sql, const char *argument,
						   const char *prefix, const char *text,
						   const char *suffix);
extern void user_sql_end(UserSql *sql);

/* Is the text a name, and not a query?  If so, splits it at its dots. */
extern bool user_sql_split_name(const char *text, List **parts);

/* Parses a statement that must be one SELECT, without INTO. */
extern RawStmt *user_sql_parse_select(UserSql *sql);

/*
 * Parses a statement that must hold nothing but the one clause at this offset
 * of SelectStmt, and returns that clause.
 */
extern void *user_sql_parse_clause(UserSql *sql, size_t clause);

/*
 * The state of reading a comma-separated list of SQL.  Start with it zeroed,
 * apart from "argument".
 */
typedef struct UserList
{
	const char *argument;
	core_yyscan_t scanner;
	core_yy_extra_type extra;
	const char *start; /* of the scanner's input */
	const char *next;  /* what it has not read */
} UserList;

/*
 * Returns the length of the item that starts here, up to the first comma
 * outside brackets, quotes and comments.  If last_token is not NULL, sets it
 * to the item's last token as it is written.
 */
extern int user_sql_item_length(UserList *list, const char *item,
								char **last_token);

/* Refuses an analyzed query or expression that writes or locks rows. */
extern void user_sql_check_read_only(UserSql *sql, Node *tree);

#endif
