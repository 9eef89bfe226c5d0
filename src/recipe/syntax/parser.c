/*
 * Reads a recipe into steps, by recursive descent.
 *
 *	step	  = verb [values] parameter* | call {"," call} parameter*
 *	parameter = word ":" values
 *	values	  = value {"," value}
 *	value	  = [name "="] formula
 *
 * No word is reserved, and a step may be wrapped anywhere.  So a step goes on
 * for as long as it can, and the next one must then begin a line.
 */
#include <string.h>
#include <strings.h>

#include "recipe/syntax/lexer.h"
#include "recipe/syntax/parser.h"

typedef struct Parser
{
	Lexer lexer;
	Token token;
	Token ahead;
	bool has_ahead;
	Span previous;
	int depth;
} Parser;

typedef struct Operator
{
	const char *symbol;
	const char *function;
	int precedence;
} Operator;

static const Operator operators[] = {
	{"||", "OR", 1},
	{"&&", "AND", 2},
	{"==", "EQUAL", 3},
	{"!=", "NOTEQUAL", 3},
	{"<>", "NOTEQUAL", 3},
	{"<", "LESSTHAN", 4},
	{"<=", "LESSTHANEQUAL", 4},
	{">", "GREATERTHAN", 4},
	{">=", "GREATERTHANEQUAL", 4},
	{"+", "ADD", 5},
	{"-", "SUBTRACT", 5},
	{"*", "MULTIPLY", 6},
	{"/", "DIVIDE", 6},
	{"%", "MOD", 6},
	{NULL, NULL, 0},
};

static Term *read_formula(Parser *parser);
static Term *read_unary(Parser *parser);

static void
advance(Parser *parser)
{
	parser->previous = parser->token.at;
	parser->token =
		parser->has_ahead ? parser->ahead : lexer_next(&parser->lexer);
	parser->has_ahead = false;
}

static bool
is_symbol(const Token *token, const char *symbol)
{
	return token->kind == TOKEN_SYMBOL && strcmp(token->text, symbol) == 0;
}

static bool
at_token_before(Parser *parser, TokenKind kind, const char *symbol)
{
	if (parser->token.kind != kind)
		return false;
	if (!parser->has_ahead)
		parser->ahead = lexer_next(&parser->lexer);
	parser->has_ahead = true;
	return is_symbol(&parser->ahead, symbol);
}

static bool
at_word_before(Parser *parser, const char *symbol)
{
	return at_token_before(parser, TOKEN_WORD, symbol);
}

static bool
accept(Parser *parser, const char *symbol)
{
	if (!is_symbol(&parser->token, symbol))
		return false;
	advance(parser);
	return true;
}

/* Blames the current token, or the last one if the recipe has ended. */
static _Noreturn void
reject_token(const Parser *parser, const char *problem, const char *hint)
{
	const Token *token = &parser->token;

	if (token->kind == TOKEN_END)
		host_reject(REJECT_SYNTAX, parser->previous, "The recipe ends here.",
					problem);
	if (token->kind == TOKEN_WORD && (strcasecmp(token->text, "and") == 0 ||
									  strcasecmp(token->text, "or") == 0))
		hint = "Join conditions with && or ||.";
	host_reject(REJECT_SYNTAX, token->at, hint, problem);
}

static void
check_depth(int depth, Span at)
{
	if (depth > RECIPE_MAX_DEPTH)
		host_reject(
			REJECT_LIMIT, at, "Split the formula over several steps.",
			"formula is nested more than " AS_TEXT(RECIPE_MAX_DEPTH) " deep");
}

static Term *
term_from_token(TermKind kind, const Token *token)
{
	Term *term = host_alloc(sizeof(Term));

	term->kind = kind;
	term->at = term->text_at = token->at;
	term->text = token->text;
	return term;
}

/* "last" is the parent's last part so far, if any.  Returns the new one. */
static Term *
add_part(Term *parent, Term *last, Term *part)
{
	*(last ? &last->next : &parent->parts) = part;
	parent->part_count++;
	if (part->at.start < parent->at.start)
		parent->at.start = part->at.start;
	parent->at.end = part->at.end;
	if (parent->depth <= part->depth)
		parent->depth = part->depth + 1;
	return part;
}

/* Consumes an operator, and starts a call of the function that it means. */
static Term *
start_operation(Parser *parser, const char *function)
{
	Term *call = term_from_token(TERM_CALL, &parser->token);

	call->text = function;
	advance(parser);
	return call;
}

static Term *
finish(Term *term)
{
	check_depth(term->depth, term->text_at);
	return term;
}

/* Reads a nested part of a formula, refusing to recurse too deeply. */
static Term *
descend(Parser *parser, Term *(*read)(Parser *) )
{
	Term *term;

	check_depth(++parser->depth, parser->previous);
	term = read(parser);
	parser->depth--;
	return term;
}

/* Reads what follows an opening bracket, up to and with the closing one. */
static Term *
read_parts(Parser *parser, Term *term, const char *closer, const char *problem)
{
	Term *last = NULL;

	if (!is_symbol(&parser->token, closer))
		do
			last = add_part(term, last, descend(parser, read_formula));
		while (accept(parser, ","));
	if (!accept(parser, closer))
		reject_token(parser, problem, NULL);
	term->at.end = parser->previous.end;
	return finish(term);
}

static Term *
read_leaf(Parser *parser, TermKind kind)
{
	Term *term = term_from_token(kind, &parser->token);

	advance(parser);
	return term;
}

static Term *
read_name(Parser *parser)
{
	if (parser->token.kind == TOKEN_BRACED)
		return read_leaf(parser, TERM_BRACED);
	if (parser->token.kind != TOKEN_WORD)
		reject_token(parser, "expected a column name", NULL);
	return read_leaf(parser, TERM_WORD);
}

static Term *
read_name_or_range(Parser *parser)
{
	Term *first = read_name(parser);
	Term *range;

	if (!is_symbol(&parser->token, "~"))
		return first;
	range = read_leaf(parser, TERM_RANGE);
	add_part(range, add_part(range, NULL, first), read_name(parser));
	return range;
}

/* Commas part both a key's values and the keys: {'a': 1, 2, 'b': 3}. */
static Term *
read_map(Parser *parser)
{
	Term *map = read_leaf(parser, TERM_MAP);
	Term *entry = NULL;
	Term *last = NULL;

	do
	{
		if (at_token_before(parser, TOKEN_STRING, ":"))
		{
			entry = add_part(map, entry, read_leaf(parser, TERM_LIST));
			last = NULL;
			advance(parser);
		}
		if (entry == NULL)
			reject_token(parser, "expected a key and \":\"", NULL);
		last = add_part(entry, last, descend(parser, read_formula));
		if (map->depth <= entry->depth)
			map->depth = entry->depth + 1;
	} while (accept(parser, ","));
	if (!accept(parser, "}"))
		reject_token(parser, "expected \",\" or \"}\"", NULL);
	map->at.end = parser->previous.end;
	return finish(map);
}

static Term *
read_operand(Parser *parser)
{
	Term *term;

	if (at_word_before(parser, "("))
	{
		term = read_leaf(parser, TERM_CALL);
		advance(parser);
		return read_parts(parser, term, ")", "expected \",\" or \")\"");
	}
	switch (parser->token.kind)
	{
		case TOKEN_WORD:
		case TOKEN_BRACED:
			return read_name_or_range(parser);
		case TOKEN_DATASET:
			term = read_leaf(parser, TERM_DATASET);
			add_part(term, NULL, read_name(parser));
			return term;
		case TOKEN_VARIABLE:
			return read_leaf(parser, TERM_VARIABLE);
		case TOKEN_NUMBER:
			return read_leaf(parser, TERM_NUMBER);
		case TOKEN_STRING:
			return read_leaf(parser, TERM_STRING);
		case TOKEN_REGEX:
			return read_leaf(parser, TERM_REGEX);
		case TOKEN_PATTERN:
			return read_leaf(parser, TERM_PATTERN);
		case TOKEN_SYMBOL:
		case TOKEN_END:
			break;
	}
	if (is_symbol(&parser->token, "*"))
		return read_leaf(parser, TERM_STAR);
	if (is_symbol(&parser->token, "{"))
		return read_map(parser);
	if (is_symbol(&parser->token, "["))
		return read_parts(parser, read_leaf(parser, TERM_LIST), "]",
						  "expected \",\" or \"]\"");
	if (!accept(parser, "("))
		reject_token(parser, "expected a value", NULL);
	term = descend(parser, read_formula);
	if (!accept(parser, ")"))
		reject_token(parser, "expected \")\"", NULL);
	return term;
}

static Term *
read_unary(Parser *parser)
{
	Term *call;

	if (is_symbol(&parser->token, "-"))
		call = start_operation(parser, "NEGATE");
	else if (is_symbol(&parser->token, "!"))
		call = start_operation(parser, "NOT");
	else
		return read_operand(parser);
	add_part(call, NULL, descend(parser, read_unary));
	return finish(call);
}

/* Reads operands joined by operators of at least this precedence. */
static Term *
read_binary(Parser *parser, int precedence)
{
	Term *left = read_unary(parser);

	for (;;)
	{
		const Operator *found = operators;
		Term *call;

		while (found->symbol && !is_symbol(&parser->token, found->symbol))
			found++;
		if (found->precedence < precedence)
			return left;
		call = start_operation(parser, found->function);
		add_part(call, NULL, left);
		add_part(call, left, read_binary(parser, found->precedence + 1));
		left = finish(call);
	}
}

static Term *
read_formula(Parser *parser)
{
	Term *last = read_binary(parser, 1);
	Term *call;

	if (!is_symbol(&parser->token, "?"))
		return last;
	call = start_operation(parser, "IF");
	add_part(call, NULL, last);
	last = add_part(call, last, descend(parser, read_formula));
	if (!accept(parser, ":"))
		reject_token(parser, "expected the \":\" of a ? b : c", NULL);
	add_part(call, last, descend(parser, read_formula));
	return finish(call);
}

static Term *
read_value(Parser *parser)
{
	Term *name = read_formula(parser);
	Term *alias;

	if (!is_symbol(&parser->token, "="))
		return name;
	if (name->kind != TERM_WORD && name->kind != TERM_BRACED)
		reject_token(parser, "expected a name before \"=\"",
					 "Compare with ==.");
	alias = read_leaf(parser, TERM_ALIAS);
	add_part(alias, add_part(alias, NULL, name), read_formula(parser));
	return finish(alias);
}

static VerbParameter *
read_values(Parser *parser, const char *name, Span at)
{
	VerbParameter *parameter = host_alloc(sizeof(VerbParameter));
	Term *last = NULL;

	parameter->name = name;
	parameter->at = at;
	parameter->values = term_from_token(TERM_LIST, &parser->token);
	do
	{
		if (at_word_before(parser, ":"))
			reject_token(parser, "expected a value before this parameter",
						 NULL);
		last = add_part(parameter->values, last, read_value(parser));
	} while (accept(parser, ","));
	return parameter;
}

static bool
reads_datasets(const Step *step)
{
	return strcasecmp(step->verb, "join") == 0 ||
		   strcasecmp(step->verb, "lookup") == 0 ||
		   strcasecmp(step->verb, "union") == 0;
}

/* Reads the names that follow "with:", and returns how many there are. */
static int
read_dataset_names(Lexer *lexer, const Step *step, Token *names)
{
	bool is_list = strcasecmp(step->verb, "union") == 0;
	int count = 0;

	do
	{
		Token name = lexer_next_dataset(lexer, is_list);

		if (name.text[0] == '\0')
			host_reject(REJECT_SYNTAX, step->at, NULL,
						"expected the name of a dataset after \"with:\"");
		if (count == RECIPE_MAX_DATASETS)
			host_reject(REJECT_LIMIT, name.at, "Use several steps.",
						"step has more than " AS_TEXT(
							RECIPE_MAX_DATASETS) " datasets");
		if (names != NULL)
			names[count] = name;
		count++;
	} while (is_list && lexer_skip_comma(lexer));
	return count;
}

static _Noreturn void
reject_missing_with(const Step *step)
{
	host_reject(REJECT_SYNTAX, step->at, NULL,
				"this step needs the parameter \"with\"");
}

/*
 * Tells the lexer of the step's datasets, which may come after their columns.
 * Returns a lexer that stands just after their names.
 */
static Lexer
find_datasets(Parser *parser, const Step *step, const char *with)
{
	Lexer after = {step->at.script, with};
	Lexer counter = after;
	Token *names;

	if (after.next == NULL)
		reject_missing_with(step);
	names =
		host_alloc(read_dataset_names(&counter, step, NULL) * sizeof(Token));
	after.datasets = parser->lexer.datasets = names;
	after.dataset_count = parser->lexer.dataset_count =
		read_dataset_names(&after, step, names);
	return after;
}

/* Makes "with:" of the names that find_datasets has read, and goes past it. */
static VerbParameter *
take_datasets(Parser *parser, const Lexer *after)
{
	VerbParameter *parameter = host_alloc(sizeof(VerbParameter));
	Term *last = NULL;

	parameter->name = parser->token.text;
	parameter->at = parser->token.at;
	parameter->values = term_from_token(TERM_LIST, after->datasets);
	for (int i = 0; i < after->dataset_count; i++)
		last = add_part(parameter->values, last,
						term_from_token(TERM_DATASET, &after->datasets[i]));
	parser->lexer = *after;
	parser->has_ahead = false;
	advance(parser);
	return parameter;
}

static Step *
read_step(Parser *parser, VerbCheck check_verb, void *context)
{
	Step *step = host_alloc(sizeof(Step));
	VerbParameter **tail = &step->parameters;
	Lexer after_datasets = {0};
	const char *with = NULL;

	if (parser->token.kind != TOKEN_WORD)
		reject_token(parser, "expected a verb", NULL);
	step->at = parser->token.at;
	step->verb = parser->token.text;
	if (at_word_before(parser, "(") && strcasecmp(step->verb, "window") != 0)
		step->verb = "window";
	else
	{
		check_verb(step, context);
		if (reads_datasets(step))
		{
			with = lexer_find_with(step->at.end);
			after_datasets = find_datasets(parser, step, with);
		}
		advance(parser);
	}

	/* A window's formulas may come without their "value:". */
	if (strcasecmp(step->verb, "window") == 0 && !at_word_before(parser, ":"))
	{
		*tail = read_values(parser, "value", step->at);
		tail = &(*tail)->next;
	}
	while (at_word_before(parser, ":"))
	{
		Token name = parser->token;

		if (parser->lexer.next == with)
		{
			*tail = take_datasets(parser, &after_datasets);
			with = NULL;
		}
		else
		{
			advance(parser);
			advance(parser);
			*tail = read_values(parser, name.text, name.at);
		}
		tail = &(*tail)->next;
	}
	if (parser->token.kind != TOKEN_END && !parser->token.starts_line)
		reject_token(
			parser, "expected a parameter or the end of the step",
			"A parameter is written name: value. A column name that has spaces goes in braces, as in {unit price}.");
	if (with != NULL)
		reject_missing_with(step);
	parser->lexer.dataset_count = 0;
	return step;
}

Step *
parser_read_recipe(const char *script, VerbCheck check_verb, void *context)
{
	Parser parser = {.lexer = lexer_start(script)};
	Step *first = NULL;
	Step **tail = &first;

	advance(&parser);
	for (int count = 1; parser.token.kind != TOKEN_END; count++)
	{
		if (count > RECIPE_MAX_STEPS)
			host_reject(
				REJECT_LIMIT, parser.token.at,
				"Store the first part's result in a table, and run the rest on that.",
				"recipe has more than " AS_TEXT(RECIPE_MAX_STEPS) " steps");
		*tail = read_step(&parser, check_verb, context);
		tail = &(*tail)->next;
	}
	return first;
}
