/*
 * Splits a recipe into tokens.
 *
 * Recipes are pasted from editors, browsers and word processors.  The
 * invisible characters that those add count as white space.  Their curly
 * quotes and dashes get an error that names them.  Any other character beyond
 * ASCII is a letter.
 */
#include <string.h>
#include <strings.h>

#include "recipe/syntax/characters.h"
#include "recipe/syntax/lexer.h"

static const char *const spaces[] = {
	" ",
	"\t",
	"\f",
	"\v",
	"\xC2\xA0",		/* no-break space */
	"\xE2\x80\x89", /* thin space */
	"\xE2\x80\x8B", /* zero-width space */
	"\xE2\x80\xAF", /* narrow no-break space */
	"\xE3\x80\x80", /* ideographic space */
	BYTE_ORDER_MARK,
	NULL,
};

static const char *const curly_quotes[] = {
	"\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9A",
	"\xE2\x80\x9C", "\xE2\x80\x9D", "\xE2\x80\x9E",
	"\xC2\xAB",		"\xC2\xBB",		NULL,
};

static const char *const dashes[] = {"\xE2\x80\x93", "\xE2\x80\x94",
									 "\xE2\x88\x92", NULL};

/* The longer ones come first, so that "<=" is not read as "<". */
static const char *const symbols[] = {
	"<=", ">=", "==", "!=", "<>", "&&", "||", "<", ">", "!", "+", "-",
	"*",  "/",	"%",  "?",	":",  ",",	"~",  "(", ")", "[", "]", NULL,
};

static bool
ends_line(char c)
{
	return c == '\0' || c == '\n' || c == '\r';
}

static const char *
skip_digits(const char *at)
{
	while (is_digit(*at))
		at++;
	return at;
}

static const char *
skip_word(const char *at)
{
	while ((*at >= 'a' && *at <= 'z') || (*at >= 'A' && *at <= 'Z') ||
		   is_digit(*at) || *at == '_' ||
		   ((*at & 0x80) && !match(at, spaces) && !match(at, curly_quotes) &&
			!match(at, dashes)))
		at++;
	return at;
}

/* The end of the unsigned number at "start"; "start" if there is none. */
static const char *
skip_number(const char *start)
{
	const char *at = skip_digits(start);

	if (*at == '.' && (at > start || is_digit(at[1])))
		at = skip_digits(at + 1);
	if (at > start && (*at == 'e' || *at == 'E'))
	{
		const char *exponent = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);

		if (is_digit(*exponent))
			at = skip_digits(exponent);
	}
	return at;
}

static _Noreturn void
reject(const Lexer *lexer, const char *start, const char *end,
	   const char *problem, const char *hint)
{
	host_reject(REJECT_SYNTAX, (Span){lexer->script, start, end}, hint,
				problem);
}

static void
reject_curly_quote(const Lexer *lexer, const char *at)
{
	if (match(at, curly_quotes))
		reject(lexer, at, at + match(at, curly_quotes),
			   "curly quotes cannot enclose a string",
			   "Replace them with straight quotes, ' or \".");
}

static _Noreturn void
reject_character(const Lexer *lexer, const char *at)
{
	const char *hint = NULL;

	reject_curly_quote(lexer, at);
	if (match(at, dashes))
		reject(lexer, at, at + match(at, dashes),
			   "a typographic dash is not a minus sign", "Replace it with -.");

	if ((unsigned char) *at < ' ')
		reject(lexer, at, at + 1, "unexpected control character",
			   "Save the recipe as plain text.");

	if (*at == '=')
		hint = "Compare with ==, and give a parameter as name: value.";
	else if (*at == '&' || *at == '|')
		hint = "Join conditions with && or ||.";
	else if (*at == '#')
		hint = "A comment starts with //.";
	else if (*at == ';')
		hint = "Put each step on its own line, with no semicolon.";
	else if (*at == '.')
		hint = "Put a column name that has symbols in braces, as in {a.b}.";
	reject(lexer, at, at + 1, "unexpected character", hint);
}

/* People who keep recipes beside SQL give them its comments. */
static bool
starts_sql_comment(const char *at)
{
	return at[0] == '-' && at[1] == '-' &&
		   (at[2] == ' ' || at[2] == '-' || ends_line(at[2]));
}

static void
skip_spaces_and_comments(Lexer *lexer)
{
	for (;;)
	{
		const char *at = lexer->next;

		if (*at == '\n' || *at == '\r')
		{
			lexer->at_line_start = true;
			lexer->next++;
		}
		else if ((at[0] == '/' && at[1] == '/') ||
				 (lexer->at_line_start && starts_sql_comment(at)))
			lexer->next = skip_line(at);
		else if (match(at, spaces))
			lexer->next += match(at, spaces);
		else
			return;
	}
}

/* Finds what closes the text that "open" begins, on the same line. */
static const char *
find_closer(const Lexer *lexer, const char *open, char closer)
{
	const char *at = open + 1;

	for (; *at != closer && !ends_line(*at); at++)
		if (*at == '\\' && !ends_line(at[1]))
			at++;
	if (*at == closer)
		return at;

	if (closer == '}')
		reject(lexer, open, at, "column name has no closing brace", NULL);
	if (closer == '/' || closer == '`')
		reject(lexer, open, at, "pattern is not closed", NULL);
	for (const char *inside = open; inside < at; inside++)
		reject_curly_quote(lexer, inside);
	reject(
		lexer, open, at, "string has no closing quote",
		"A string stays on one line. Write \\' for a quote inside it, and \\\\ for a backslash.");
}

/* The value of the four hexadecimal digits at "at", or -1. */
static int
read_hex4(const char *at)
{
	int value = 0;

	for (int i = 0; i < 4; i++)
	{
		int letter = at[i] | 0x20;

		if (is_digit(at[i]))
			value = value * 16 + at[i] - '0';
		else if (letter >= 'a' && letter <= 'f')
			value = value * 16 + letter - 'a' + 10;
		else
			return -1;
	}
	return value;
}

/* Writes the character of the \uXXXX escape at "at" as UTF-8. */
static char *
put_unicode_escape(const Lexer *lexer, const char *at, char *out)
{
	int code = read_hex4(at + 2);

	if (code == 0 || (code >= 0xD800 && code <= 0xDFFF))
		reject(lexer, at, at + 6, "escape names no character",
			   "Write the character itself.");
	return put_utf8(out, code);
}

/* A backslash that starts no escape stands for itself, as in 'C:\data'. */
static char *
unescape(const Lexer *lexer, const char *at, const char *end)
{
	static const char escapes[] = "nrt\\'\"/{}";
	static const char meanings[] = "\n\r\t\\'\"/{}";
	char *text = host_alloc(end - at + 1);
	char *out = text;

	while (at < end)
	{
		const char *escape = *at == '\\' ? strchr(escapes, at[1]) : NULL;

		if (escape)
		{
			*out++ = meanings[escape - escapes];
			at += 2;
		}
		else if (at[0] == '\\' && at[1] == 'u' && read_hex4(at + 2) >= 0)
		{
			out = put_unicode_escape(lexer, at, out);
			at += 6;
		}
		else
			*out++ = *at++;
	}
	return host_text(text, out);
}

static void
read_enclosed(const Lexer *lexer, Token *token, TokenKind kind, char closer)
{
	const char *open = token->at.start;
	const char *close = find_closer(lexer, open, closer);

	token->kind = kind;
	token->at.end = close + 1;
	token->text = kind == TOKEN_REGEX || kind == TOKEN_PATTERN
					  ? host_text(open + 1, close)
					  : unescape(lexer, open + 1, close);
}

static void
read_plain(Token *token, TokenKind kind, const char *end)
{
	token->kind = kind;
	token->at.end = end;
	token->text = host_text(token->at.start, end);
}

static void
read_number(const Lexer *lexer, Token *token)
{
	const char *end = skip_number(token->at.start);

	if (skip_word(end) > end)
		reject(
			lexer, token->at.start, skip_word(end), "number runs into a name",
			"Put a column name that starts with a digit in braces, as in {2nd}.");
	read_plain(token, TOKEN_NUMBER, end);
}

static const char *
skip_spaces(const char *at)
{
	while (match(at, spaces))
		at += match(at, spaces);
	return at;
}

/* Returns the end of "name:" if that stands at "at", and otherwise NULL. */
static const char *
skip_parameter(const char *at, const char *name)
{
	if (strncasecmp(at, name, strlen(name)) != 0)
		return NULL;
	at = skip_spaces(at + strlen(name));
	return *at == ':' ? at + 1 : NULL;
}

const char *
lexer_find_with(const char *at)
{
	while (*at != '\0' && skip_parameter(at, "with") == NULL)
	{
		if (*at == '{')
			at += strcspn(at, "}\r\n");
		else if (at[0] == '/' && at[1] == '/')
			at = skip_line(at);
		else
			at = skip_word(at) > at ? skip_word(at) : at + 1;
	}
	return skip_parameter(at, "with");
}

static bool
follows_dataset(const char *at)
{
	static const char *const parameters[] = {"col",		"row",	"type", "key",
											 "mapping", "with", NULL};

	for (const char *const *name = parameters; *name; name++)
		if (skip_parameter(at, *name) != NULL)
			return true;
	return at[0] == '/' && at[1] == '/';
}

Token
lexer_next_dataset(Lexer *lexer, bool in_list)
{
	Token token = {.kind = TOKEN_DATASET};
	const char *at;
	const char *end;

	skip_spaces_and_comments(lexer);
	at = end = lexer->next;
	token.at = (Span){lexer->script, at, at};
	if (*at == '\'' || *at == '"' || *at == '{')
		read_enclosed(lexer, &token, TOKEN_DATASET, *at == '{' ? '}' : *at);
	else
	{
		while (!ends_line(*at) && !(in_list && *at == ',') &&
			   !((at > end || at == token.at.start) && follows_dataset(at)))
		{
			end = at + 1;
			at = skip_spaces(end);
		}
		read_plain(&token, TOKEN_DATASET, end);
	}
	lexer->next = token.at.end;
	lexer->at_line_start = false;
	return token;
}

bool
lexer_skip_comma(Lexer *lexer)
{
	skip_spaces_and_comments(lexer);
	if (*lexer->next != ',')
		return false;
	lexer->next++;
	return true;
}

/* Is there a dot at "at", and then the name of a column? */
static bool
precedes_column(const char *at)
{
	return at[0] == '.' && !is_digit(at[1]) &&
		   (at[1] == '{' || skip_word(at + 1) > at + 1);
}

/* Reads the longest of the step's datasets that stands before a column. */
static bool
read_known_dataset(const Lexer *lexer, Token *token)
{
	const char *at = token->at.start;

	for (int i = 0; i < lexer->dataset_count; i++)
	{
		Span name = lexer->datasets[i].at;
		int quotes = strchr("'\"{", *name.start) != NULL;
		size_t length = name.end - name.start - 2 * quotes;

		if (strncasecmp(at, name.start + quotes, length) == 0 &&
			precedes_column(at + length) && at + length >= token->at.end)
		{
			token->kind = TOKEN_DATASET;
			token->at.end = at + length + 1;
			token->text = lexer->datasets[i].text;
		}
	}
	return token->kind == TOKEN_DATASET;
}

/* Reads what only a step with datasets has: those, "=" and a map's braces. */
static bool
read_among_datasets(const Lexer *lexer, Token *token)
{
	const char *at = token->at.start;
	const char *inside = *at == '{' ? at + 1 + strspn(at + 1, " \t\r\n") : "";

	if (read_known_dataset(lexer, token))
		return true;
	if (*inside != '\'' && *inside != '"' && *at != '}' &&
		!(at[0] == '=' && at[1] != '='))
		return false;
	read_plain(token, TOKEN_SYMBOL, at + 1);
	return true;
}

Lexer
lexer_start(const char *script)
{
	return (Lexer){.script = script, .next = script, .at_line_start = true};
}

static void
read_token(const Lexer *lexer, Token *token)
{
	const char *at = token->at.start;

	if (*at == '\0')
		read_plain(token, TOKEN_END, at);
	else if (*at == '\'' || *at == '"')
		read_enclosed(lexer, token, TOKEN_STRING, *at);
	else if (*at == '{')
		read_enclosed(lexer, token, TOKEN_BRACED, '}');
	else if (*at == '`')
		read_enclosed(lexer, token, TOKEN_PATTERN, '`');
	else if (at[0] == '/' && at[1] == '*')
		reject(lexer, at, at + 2, "block comments are not supported",
			   "A comment starts with //.");
	else if (*at == '/' && !lexer->after_operand)
		read_enclosed(lexer, token, TOKEN_REGEX, '/');
	else if (*at == '$' && skip_word(at + 1) > at + 1)
		read_plain(token, TOKEN_VARIABLE, skip_word(at + 1));
	else if (skip_number(at) > at)
		read_number(lexer, token);
	else if (skip_word(at) > at)
		read_plain(token, TOKEN_WORD, skip_word(at));
	else if (match(at, symbols))
		read_plain(token, TOKEN_SYMBOL, at + match(at, symbols));
	else
		reject_character(lexer, at);
}

Token
lexer_next(Lexer *lexer)
{
	bool has_datasets = lexer->dataset_count > 0;
	Token token;
	const char *at;

	skip_spaces_and_comments(lexer);
	at = lexer->next;
	token = (Token){.at = {lexer->script, at, at},
					.starts_line = lexer->at_line_start};
	if (!has_datasets || !read_among_datasets(lexer, &token))
		read_token(lexer, &token);

	/* Any name can stand for the current dataset. */
	if (has_datasets && precedes_column(token.at.end) &&
		(token.kind == TOKEN_WORD || token.kind == TOKEN_BRACED))
	{
		token.kind = TOKEN_DATASET;
		token.at.end++;
	}

	lexer->next = token.at.end;
	lexer->at_line_start = false;
	lexer->after_operand =
		token.kind != TOKEN_SYMBOL || *at == ')' || *at == ']';
	return token;
}
