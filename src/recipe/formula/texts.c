/*
 * The text functions of a formula.
 */
#include "postgres.h"

#include "recipe/formula/formula.h"
#include "recipe/formula/search.h"
#include "runtime/names.h"
#include "sqlgen/write/sql_text.h"

/* A null among the texts counts as empty, as a missing value does. */
static Value
compile_merge(Call *call)
{
	Value separator = call->count > call->list_length
						  ? call->values[call->list_length]
						  : value_string("");
	List *texts = NIL;

	for (int i = 0; i < call->list_length; i++)
		texts =
			lappend(texts, cast_to_text(call->compiler, call->values[i]).sql);
	return value_compute(call->compiler, call->function->sql,
						 list_make2(flow_joined(texts, ", "), separator.sql));
}

/*
 * Reads an argument that is written as true or false.  An absent one is false.
 */
static bool
read_flag(Call *call, int index)
{
	Term *term = function_term(call, index);

	return term != NULL &&
		   LOOK_UP("flag", term_keyword(call->compiler, term, "true or false"),
				   WORDS("false", "true")) == 1;
}

/* Escapes each of these characters in the text, when the query runs. */
static Sql *
escaped(Compiler *compiler, Value text, const char *characters)
{
	return value_compute(compiler,
						 "pg_catalog.regexp_replace($1, $2, $3, 'g')",
						 list_make3(search_subject(compiler, text),
									value_string(characters).sql,
									value_string("\\\\\\&").sql))
		.sql;
}

/*
 * Returns the regular expression for the term, to stand between "start" and
 * "end", which are ^, $ or empty.  A term that is no pattern is a formula that
 * gives plain text.
 */
static Sql *
regex_between(Call *call, const char *start, Term *term, const char *end,
			  bool ignores_case, bool only_tests)
{
	Compiler *compiler = call->compiler;
	PatternRequest request = {.ignores_case = ignores_case,
							  .only_tests = only_tests};

	if (!search_is_pattern(term))
		return value_compute(
				   compiler,
				   "$1" SQL_OPERATOR("||") "$2" SQL_OPERATOR("||") "$3",
				   list_make3(
					   value_string(
						   psprintf("%s%s", ignores_case ? "(?i)" : "", start))
						   .sql,
					   escaped(compiler, formula_compile(call->scope, term),
							   "[][\\\\^$.|?*+(){}]"),
					   value_string(end).sql))
			.sql;
	request.on = search_pattern(compiler, term);
	request.start = (PatternBound){search_own_regex(compiler, start), true};
	request.end = (PatternBound){search_own_regex(compiler, end), true};
	return value_string(search_translate(compiler, &request).regex).sql;
}

/* The function's "sql" holds its anchors.  With a list, any one may match. */
static Value
compile_test(Call *call)
{
	const char *anchors = call->function->sql;
	Sql *subject = search_subject_or_empty(call->compiler, call->values[0]);
	Term *patterns = function_term(call, 1);
	bool is_list = patterns->kind == TERM_LIST && patterns->part_count > 0;
	bool ignores_case = read_flag(call, 2);
	int count = is_list ? patterns->part_count : 1;
	Value *tests = palloc(count * sizeof(Value));
	Term *term = is_list ? patterns->parts : patterns;

	for (int i = 0; i < count; i++, term = term->next)
		tests[i] = value_compute(
			call->compiler, "@1" SQL_OPERATOR("~") "@2",
			list_make2(subject,
					   regex_between(call, strchr(anchors, '^') ? "^" : "",
									 term, strchr(anchors, '$') ? "$" : "",
									 ignores_case, true)));
	return function_apply(call->scope, "OR", tests, count);
}

/*
 * The template gives a position from 1, or 0.  Its parts are the text, the
 * regular expression and the function's number.
 */
static Value
find(Call *call, int flag_index, Value number)
{
	Compiler *compiler = call->compiler;
	Value position = value_compute(
		compiler, call->function->sql,
		list_make3(search_subject(compiler, call->values[0]),
				   regex_between(call, "", function_term(call, 1), "",
								 read_flag(call, flag_index), false),
				   number.sql));

	return value_compute(
		compiler,
		"(pg_catalog.array_remove(ARRAY[$1], 0))[1]" SQL_OPERATOR("-") "1",
		list_make1(position.sql));
}

static Value
compile_find(Call *call)
{
	return find(call, 2,
				call->count > 3 ? call->values[3]
								: value_number(call->compiler, "0"));
}

static Value
compile_find_nth(Call *call)
{
	return find(call, 3, call->values[2]);
}

static Value
compile_substitute(Call *call)
{
	Compiler *compiler = call->compiler;
	Term *pattern = function_term(call, 1);
	Term *replacement = function_term(call, 2);
	PatternRequest request = {.ignores_case = read_flag(call, 3)};
	Sql *regex;

	if (search_is_pattern(pattern))
	{
		Translation translation;

		request.on = search_pattern(compiler, pattern);
		request.start.pattern =
			search_pattern(compiler, function_term(call, 4));
		request.end.pattern = search_pattern(compiler, function_term(call, 5));
		if (replacement->kind == TERM_STRING)
			request.replacement = search_pattern(compiler, replacement);
		translation = search_translate(compiler, &request);
		if (translation.replacement != NULL)
			return search_replace(compiler, call->values[0], translation,
								  true);
		regex = value_string(translation.regex).sql;
	}
	else if (call->count > 4)
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg(
				"only a pattern that is written out can have patterns around it"));
	else
	{
		/* A blank is found nowhere, and nothing follows the end. */
		Value text = formula_compile(call->scope, pattern);

		regex = value_compute(
					compiler, "CASE WHEN $1 THEN $2 ELSE $3 END",
					list_make3(value_blank_test(text), value_string("$.").sql,
							   regex_between(call, "", pattern, "",
											 request.ignores_case, false)))
					.sql;
	}
	return value_compute(
		compiler, "pg_catalog.regexp_replace($1, $2, COALESCE($3, ''), 'g')",
		list_make3(search_subject(compiler, call->values[0]), regex,
				   escaped(compiler, formula_compile(call->scope, replacement),
						   "\\\\")));
}

/* The function's "sql" is a regular expression of PostgreSQL's. */
static Value
apply_own_regex(Call *call, const char *template)
{
	return value_compute(
		call->compiler, template,
		list_make2(search_subject(call->compiler, call->values[0]),
				   value_string(call->function->sql).sql));
}

static Value
compile_removal(Call *call)
{
	return apply_own_regex(call, "pg_catalog.regexp_replace($1, $2, '', 'g')");
}

static Value
compile_unaccent(Call *call)
{
	return apply_own_regex(
		call,
		"pg_catalog.normalize(pg_catalog.regexp_replace(pg_catalog.normalize($1, 'NFD'), $2, '', 'g'), 'NFC')");
}

static Value
compile_trim_quotes(Call *call)
{
	return apply_own_regex(call,
						   "pg_catalog.regexp_replace($1, $2, E'\\\\2')");
}

static Value
compile_first_group(Call *call)
{
	return apply_own_regex(call, "pg_catalog.substring($1, $2)");
}

/* The function's "sql" finds the part in the host's name. */
static Value
compile_host_part(Call *call)
{
	call->values[0] = function_apply(call->scope, "HOST", call->values, 1);
	return compile_first_group(call);
}

/* A longer text is not cut, and a blank stays blank. */
static Value
compile_pad(Call *call)
{
	Term *side = function_term(call, 3);
	bool is_right =
		side != NULL &&
		LOOK_UP("side", term_keyword(call->compiler, side, "left or right"),
				WORDS("left", "right")) == 1;

	return value_compute(
		call->compiler,
		psprintf(
			"CASE WHEN pg_catalog.length($1)" SQL_OPERATOR(
				">") "0 AND "
					 "pg_catalog.length($1)" SQL_OPERATOR(
						 "<") "@2\n"
							  "     THEN pg_catalog.%cpad($1, $2, $3) ELSE $1 END",
			is_right ? 'r' : 'l'),
		list_make3(call->values[0].sql, call->values[1].sql,
				   call->count > 2 ? call->values[2].sql
								   : value_string(" ").sql));
}

/* Compares code point by code point.  The function's "sql" is the operator. */
static Value
compile_comparison(Call *call)
{
	bool ignores_case = read_flag(call, 2);
	List *parts = NIL;

	for (int i = 0; i < 2; i++)
	{
		Value text = {
			.sql = search_subject_or_empty(call->compiler, call->values[i])};

		parts = lappend(
			parts, ignores_case
					   ? function_apply(call->scope, "LOWER", &text, 1).sql
					   : text.sql);
	}
	return value_compute(
		call->compiler,
		psprintf(
			"@1 COLLATE pg_catalog.\"C\" OPERATOR(pg_catalog.%s) (@2 COLLATE pg_catalog.\"C\")",
			call->function->sql),
		parts);
}

#define SPACES "\\t-\\r \\u00A0"
#define LETTERS_BEYOND_ASCII                                                  \
	"\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u1FFF\\u3040-\\uD7FF"
#define LABEL "[^.]+"
#define LAST_LABEL "[^.]*[^.0-9][^.]*" /* so an IP address has no parts */

/* clang-format off */
const Function text_functions[] = {
	{"MERGE", "l?t", compile_merge, "pg_catalog.array_to_string(ARRAY[$1], $2, '')"},
	{"UPPER", "t", function_plain, "pg_catalog.upper($1)"},
	{"LOWER", "t", function_plain, "pg_catalog.lower($1)"},
	{"PROPER", "t", function_plain, "wrangle.proper_case($1)"},
	{"TRIM", "t", function_plain, "pg_catalog.btrim($1, E' \\t\\n\\r')"},
	{"TRIMQUOTES", "t", compile_trim_quotes, "^([\"'])(.*)\\1$"},
	{"REMOVEWHITESPACE", "t", compile_removal, "[" SPACES "]"},
	{"REMOVESYMBOLS", "t", compile_removal, "[^0-9A-Za-z" SPACES LETTERS_BEYOND_ASCII "]"},
	{"REMOVEACCENTS", "t", compile_unaccent, "[\\u0300-\\u036F]"},
	{"LEN", "t", function_plain, "pg_catalog.length($1)"},
	{"LEFT", "tc", function_plain, "pg_catalog.left($1, $2)"},
	{"RIGHT", "tc", function_plain, "pg_catalog.right($1, $2)"},
	{"SUBSTRING", "tcc", function_plain,
	 "pg_catalog.substr(pg_catalog.left($1, $3), @2" SQL_OPERATOR("+") "1)"},
	{"PAD", "tc?tr", compile_pad},
	{"REPEAT", "tc", function_plain, "pg_catalog.repeat($1, $2)"},
	{"CHAR", "c", function_plain, "CASE WHEN @1" SQL_OPERATOR(">") "0 THEN pg_catalog.chr($1) END"},
	{"UNICODE", "t", function_plain, "pg_catalog.ascii(wrangle.null_if_blank(@1::pg_catalog.text))"},
	{"BASE64ENCODE", "t", function_plain,
	 "pg_catalog.replace(pg_catalog.encode(pg_catalog.convert_to($1, 'UTF8'), 'base64'), E'\\n', '')"},
	{"BASE64DECODE", "t", function_fallible, "pg_catalog.convert_from(pg_catalog.decode($1, 'base64'), 'UTF8')"},

	{"MATCHES", "tr?r", compile_test, ""},
	{"STARTSWITH", "tr?r", compile_test, "^"},
	{"ENDSWITH", "tr?r", compile_test, "$"},
	{"FIND", "tr?rc", compile_find, "pg_catalog.regexp_instr($1, $2, @3" SQL_OPERATOR("+") "1)"},
	{"RIGHTFIND", "tr?r", compile_find,
	 "pg_catalog.regexp_instr($1, $2, 1, pg_catalog.int4larger(pg_catalog.regexp_count($1, $2), 1))"},
	{"FINDNTH", "trk?r", compile_find_nth, "pg_catalog.regexp_instr($1, $2, 1, $3)"},
	{"SUBSTITUTE", "trr?rrr", compile_substitute},

	{"EXACT", "tt?r", compile_comparison, "="},
	{"STRINGLESSTHAN", "tt?r", compile_comparison, "<"},
	{"STRINGLESSTHANEQUAL", "tt?r", compile_comparison, "<="},
	{"STRINGGREATERTHAN", "tt?r", compile_comparison, ">"},
	{"STRINGGREATERTHANEQUAL", "tt?r", compile_comparison, ">="},

	{"HOST", "t", compile_first_group,
	 "^ *(?:[A-Za-z][A-Za-z0-9+.-]*://|//)?(?:[^/?#]*@)?([^/?#:@. ]+(?:\\.[^/?#:@. ]+)+)\\.?(?::[0-9]*)?(?:[/?#].*| *)$"},
	{"SUBDOMAIN", "t", compile_host_part, "^(.+)\\." LABEL "\\." LAST_LABEL "$"},
	{"DOMAIN", "t", compile_host_part, "(" LABEL ")\\." LAST_LABEL "$"},
	{"SUFFIX", "t", compile_host_part, "\\.(" LAST_LABEL ")$"},
	{NULL},
};
/* clang-format on */
