/*
 * A libFuzzer target for the recipe lexer, the parser and the translator of
 * patterns.  Any valid UTF-8 must give a sound tree and sound translations, or
 * a rejection that points into the recipe.
 */
#include <assert.h>
#include <locale.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "recipe/pattern/pattern.h"
#include "recipe/syntax/lexer.h"
#include "recipe/syntax/parser.h"

/* Each block is allocated alone, so that the sanitizer sees an overrun. */
typedef struct Block
{
	struct Block *next;
	char bytes[];
} Block;

static Block *blocks;
static size_t allocated;
static jmp_buf rejected;
static const char *script;
static size_t script_length;
static const Step *steps;

static bool
is_utf8(const char *text)
{
	return mbstowcs(NULL, text, 0) != (size_t) -1;
}

static void
check_span(Span at)
{
	assert(at.script == script && script <= at.start && at.start < at.end &&
		   at.end <= script + script_length);
	assert((*at.start & 0xC0) != 0x80 && (*at.end & 0xC0) != 0x80);
}

void *
host_alloc(size_t size)
{
	Block *block = calloc(1, sizeof(Block) + size);

	block->next = blocks;
	blocks = block;
	allocated += size;
	return block->bytes;
}

char *
host_text(const char *start, const char *end)
{
	char *text = memcpy(host_alloc(end - start + 1), start, end - start);

	assert(strlen(text) == (size_t) (end - start) && is_utf8(text));
	return text;
}

int
host_other_case(int code)
{
	return (int) (iswupper(code) ? towlower(code) : towupper(code));
}

void
host_reject(Rejection reason, Span at, const char *hint, const char *problem)
{
	SpanPosition place = span_locate(at);

	check_span(at);
	assert(place.whole_line.start <= at.start &&
		   at.start <= place.whole_line.end);
	longjmp(rejected, 1);
}

static void
check_verb(const Step *step, void *unused)
{
	check_span(step->at);
}

static void
check_term(const Term *term, int depth)
{
	int count = 0;

	assert(depth <= RECIPE_MAX_DEPTH + 1 && term->text != NULL);
	check_span(term->at);
	for (const Term *part = term->parts; part; part = part->next, count++)
	{
		assert(term->at.start <= part->at.start &&
			   part->at.end <= term->at.end);
		check_term(part, depth + 1);
	}
	assert(count == term->part_count);
}

static void
parse_and_check(void)
{
	steps = parser_read_recipe(script, check_verb, NULL);
	for (const Step *step = steps; step; step = step->next)
		for (const VerbParameter *p = step->parameters; p; p = p->next)
		{
			check_span(p->at);
			assert(p->values->part_count > 0);
			check_term(p->values, 0);
		}
}

/* Its brackets must balance, and each capture must be one that is named. */
static void
check_translation(Translation translation)
{
	int depth = 0;
	int captures = 0;
	int highest = 0;
	bool in_set = false;

	for (const char *at = translation.regex; *at != '\0'; at++)
	{
		if (*at == '\\')
			at++;
		else if (*at == '[' || *at == ']')
			in_set = *at == '[';
		else if (!in_set)
		{
			depth += (*at == '(') - (*at == ')');
			captures += *at == '(' && at[1] != '?';
		}
		assert(*at != '\0' && depth >= 0);
	}
	for (const char *at = translation.replacement; at && *at != '\0'; at++)
		if (*at == '\\' && *++at <= '9' && *at - '0' > highest)
			highest = *at - '0';
	assert(depth == 0 && !in_set && captures == highest);
}

/* Translates the first step, as if it were a replace. */
static void
translate_and_check(void)
{
	PatternRequest request = {0};

	for (const VerbParameter *p = steps->parameters; p; p = p->next)
	{
		const Term *term = p->values->parts;
		PatternText text = {term->kind, term->text, term->at};

		if (term->kind != TERM_STRING && term->kind != TERM_REGEX &&
			term->kind != TERM_PATTERN)
			request.ignores_case = true;
		else if (strcmp(p->name, "with") == 0)
			request.replacement = text;
		else if (strcmp(p->name, "after") == 0)
			request.start.pattern = text;
		else if (strcmp(p->name, "to") == 0)
			request.end = (PatternBound){text, true};
		else
			request.on = text;
	}
	if (request.on.text != NULL)
		check_translation(pattern_translate(&request));
}

int
LLVMFuzzerInitialize(int *argc, char ***argv)
{
	if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
		abort();
	return 0;
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	allocated = 0;
	steps = NULL;
	script = memcpy(host_alloc(size + 1), data, size);
	script_length = strlen(script);
	if (is_utf8(script))
	{
		if (setjmp(rejected) == 0)
			parse_and_check();
		assert(allocated <= 256 * (size + 1));
		if (steps != NULL && setjmp(rejected) == 0)
			translate_and_check();
		assert(allocated <= 128 << 20);
	}
	while (blocks)
	{
		Block *next = blocks->next;

		free(blocks);
		blocks = next;
	}
	return 0;
}
