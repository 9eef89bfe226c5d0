/*
 * Searching a value's text for a string, a /regex/ or a `pattern`.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "mb/pg_wchar.h"
#include "regex/regex.h"
#include "utils/builtins.h"
#include "utils/memutils.h"

#include "recipe/formula/search.h"

bool
search_is_pattern(const Term *term)
{
	return term->kind == TERM_STRING || term->kind == TERM_REGEX ||
		   term->kind == TERM_PATTERN;
}

PatternText
search_pattern(Compiler *compiler, const Term *term)
{
	if (term == NULL)
		return (PatternText){0};
	compiler->blame = term->at;
	if (!search_is_pattern(term))
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a string or a pattern"),
				errhint("Write 'text', /regex/ or `pattern`."));
	return (PatternText){
		term->kind, pg_server_to_any(term->text, strlen(term->text), PG_UTF8),
		term->at};
}

PatternText
search_own_regex(Compiler *compiler, const char *regex)
{
	return (PatternText){TERM_REGEX, regex, compiler->blame};
}

static const char *
copy_text(const char *text)
{
	return text ? pstrdup(text) : NULL;
}

Translation
search_translate(Compiler *compiler, const PatternRequest *request)
{
	MemoryContext caller;
	Translation result;

	value_count_operations(compiler, 1);
	caller = MemoryContextSwitchTo(compiler->scratch);
	result = pattern_translate(request);
	MemoryContextSwitchTo(caller);
	result =
		(Translation){copy_text(result.regex), copy_text(result.replacement),
					  copy_text(result.literal)};
	MemoryContextReset(compiler->scratch);

	compiler->blame = request->on.at;
	RE_compile_and_cache(cstring_to_text(result.regex), REG_ADVANCED,
						 C_COLLATION_OID);
	return result;
}

/* PostgreSQL does not search under a nondeterministic collation. */
Sql *
search_subject(Compiler *compiler, Value value)
{
	value = cast_to_type(compiler, cast_to_text(compiler, value), TEXTOID);
	if (!compiler->has_loose_collation)
		return value.sql;
	return value_compute(compiler, "@1 COLLATE pg_catalog.\"default\"",
						 list_make1(value.sql))
		.sql;
}

Sql *
search_subject_or_empty(Compiler *compiler, Value value)
{
	return value_compute(compiler, "COALESCE($1, '')",
						 list_make1(search_subject(compiler, value)))
		.sql;
}

/* Does it put text into an empty cell, as one for `{start}{end}` does? */
static bool
fills_empty_cell(Translation translation)
{
	Datum filled = DirectFunctionCall3Coll(
		textregexreplace_noopt, C_COLLATION_OID, CStringGetTextDatum(""),
		CStringGetTextDatum(translation.regex),
		CStringGetTextDatum(translation.replacement));

	return *TextDatumGetCString(filled) != '\0';
}

Value
search_replace(Compiler *compiler, Value value, Translation translation,
			   bool is_global)
{
	bool is_plain = is_global && translation.literal != NULL &&
					strchr(translation.replacement, '\\') == NULL;

	return value_compute(
		compiler,
		is_plain	? "pg_catalog.replace($1, $2, $3)"
		: is_global ? "pg_catalog.regexp_replace($1, $2, $3, 'g')"
					: "pg_catalog.regexp_replace($1, $2, $3)",
		list_make3(
			fills_empty_cell(translation)
				? search_subject_or_empty(compiler, value)
				: search_subject(compiler, value),
			value_string(is_plain ? translation.literal : translation.regex)
				.sql,
			value_string(translation.replacement).sql));
}
