/*
 * Puts a pattern together with its bounds and its replacement, and writes them
 * as PostgreSQL spells them.  No class, escape or flag is written whose
 * meaning depends on a collation.
 */
#include <stdio.h>
#include <string.h>

#include "recipe/pattern/room.h"
#include "recipe/pattern/tree.h"
#include "recipe/syntax/characters.h"

/* regexp_replace has only \1 to \9. */
#define MAX_CAPTURES 9

/* High counts that are nested multiply the length of a translation. */
#define MAX_REGEX_BYTES (10 * PATTERN_MAX_BYTES)

typedef struct Output
{
	char *text;
	int length;
	int capacity;
} Output;

static void
put_byte(Output *out, char byte)
{
	out->text = array_make_room(out->text, out->length, &out->capacity, 1);
	out->text[out->length++] = byte;
}

static void
put(Output *out, const char *text)
{
	while (*text != '\0')
		put_byte(out, *text++);
}

static const char *
finish(const Output *out)
{
	return out->length > 0 ? host_text(out->text, out->text + out->length)
						   : "";
}

static bool
is_surrogate(int code)
{
	return code >= 0xD800 && code <= 0xDFFF;
}

static void
put_plain(Output *out, int code)
{
	char bytes[5] = {0};

	put_utf8(bytes, code);
	put(out, bytes);
}

static void
put_escaped(Output *out, int code, const char *special)
{
	char escape[16];

	if (code < ' ' || code == 0x7F || is_surrogate(code))
	{
		if (code >= '\t' && code <= '\r')
			snprintf(escape, sizeof(escape), "\\%c", "tnvfr"[code - '\t']);
		else
			snprintf(escape, sizeof(escape), "\\u%04X", code);
		put(out, escape);
		return;
	}
	if (code < 0x80 && strchr(special, code) != NULL)
		put_byte(out, '\\');
	put_plain(out, code);
}

static bool
is_one_character(const Tree *tree)
{
	return tree->kind == TREE_SET && tree->set.count == 1 &&
		   tree->set.ranges[0].first == tree->set.ranges[0].last;
}

static bool
is_any_character(const Tree *tree)
{
	return tree->kind == TREE_SET && char_set_complement(tree->set).count == 0;
}

static void
put_brackets(Output *out, CharSet set)
{
	bool is_negated = char_set_has(set, LAST_CHARACTER);

	if (is_negated)
		set = char_set_complement(set);
	put(out, is_negated ? "[^" : "[");
	for (int i = 0; i < set.count; i++)
	{
		put_escaped(out, set.ranges[i].first, "\\[]^-");
		if (set.ranges[i].last == set.ranges[i].first)
			continue;
		put_byte(out, '-');
		put_escaped(out, set.ranges[i].last, "\\[]^-");
	}
	put_byte(out, ']');
}

static void
put_set(Output *out, const Tree *tree)
{
	if (is_one_character(tree))
		put_escaped(out, tree->set.ranges[0].first, "\\^$.|?*+()[]{}");
	else if (is_any_character(tree))
		put_byte(out, '.');
	else if (tree->set.count == 0)
		put(out, "(?:$.)"); /* nothing follows the end */
	else
		put_brackets(out, tree->set);
}

static void put_tree(Output *out, const Tree *tree, bool captures);

/* Writes the tree so that a repeat can follow it. */
static void
put_atom(Output *out, const Tree *tree, bool captures)
{
	bool is_atom = tree->kind == TREE_SET || tree->kind == TREE_CHOICE ||
				   (tree->capture > 0 && captures);

	put(out, is_atom ? "" : "(?:");
	put_tree(out, tree, captures);
	put(out, is_atom ? "" : ")");
}

static void
put_counts(Output *out, int min, int max)
{
	char counts[32];

	if (max == UNBOUNDED)
		snprintf(counts, sizeof(counts), "{%d,}", min);
	else if (max == min)
		snprintf(counts, sizeof(counts), "{%d}", min);
	else
		snprintf(counts, sizeof(counts), "{%d,%d}", min, max);
	put(out, max == UNBOUNDED && min <= 1 ? (min == 0 ? "*" : "+")
			 : max == 1 && min == 0		  ? "?"
										  : counts);
}

/* A count that is too high for PostgreSQL is written as several. */
static void
put_repeat(Output *out, const Tree *repeat, bool captures)
{
	int min = repeat->min;
	int max = repeat->max;

	while (min > POSTGRES_MAX_COUNT || max > POSTGRES_MAX_COUNT)
	{
		int needed = min < POSTGRES_MAX_COUNT ? min : POSTGRES_MAX_COUNT;

		put_atom(out, repeat->parts[0], captures);
		put_counts(out, needed, POSTGRES_MAX_COUNT);
		min -= needed;
		max -= max == UNBOUNDED ? 0 : POSTGRES_MAX_COUNT;
	}
	put_atom(out, repeat->parts[0], captures);
	put_counts(out, min, max);
}

static void
put_look(Output *out, const Tree *look)
{
	if (look->is_negated && is_any_character(look->parts[0]))
	{
		put(out, look->is_behind ? "^" : "$");
		return;
	}
	put(out, look->is_behind ? "(?<" : "(?");
	put(out, look->is_negated ? "!" : "=");
	put_tree(out, look->parts[0], false);
	put(out, ")");
}

static void
put_tree(Output *out, const Tree *tree, bool captures)
{
	const char *opener = tree->kind == TREE_CHOICE		 ? "(?:"
						 : tree->capture > 0 && captures ? "("
														 : NULL;

	if (out->length > MAX_REGEX_BYTES)
		return;
	switch (tree->kind)
	{
		case TREE_SET:
			put_set(out, tree);
			break;
		case TREE_REPEAT:
			put_repeat(out, tree, captures);
			break;
		case TREE_LOOK:
			put_look(out, tree);
			break;
		case TREE_PREFER:
			put_atom(out, tree->parts[0], captures);
			put(out, tree->is_lazy ? "{1,1}?" : "{1,1}");
			break;
		case TREE_SEQUENCE:
		case TREE_CHOICE:
		case TREE_GROUP:
			put(out, opener ? opener : "");
			for (int i = 0; i < tree->count; i++)
			{
				put(out, i > 0 && tree->kind == TREE_CHOICE ? "|" : "");
				put_tree(out, tree->parts[i], captures);
			}
			put(out, opener ? ")" : "");
			break;
	}
}

static const char *
literal_of(const Tree *sequence)
{
	Output out = {0};

	for (int i = 0; i < sequence->count; i++)
	{
		if (!is_one_character(sequence->parts[i]) ||
			is_surrogate(sequence->parts[i]->set.ranges[0].first))
			return NULL;
		put_plain(&out, sequence->parts[i]->set.ranges[0].first);
	}
	return out.length > 0 ? finish(&out) : NULL;
}

/* Reads as many digits as still give the number of a group. */
static int
read_group_number(const char **next, const Tree *groups)
{
	int number = *(*next)++ - '0';

	while (number > 0 && is_digit(**next) &&
		   number * 10 + **next - '0' <= groups->count)
		number = number * 10 + *(*next)++ - '0';
	return number;
}

/*
 * Reads $1, ${1} or ${name}, and returns the group's number.  $0 and $& give
 * 0.  Returns -1 for anything else, and for $5 if the pattern has no groups.
 */
static int
read_reference(const char **next, const Tree *groups, Span at)
{
	const char *after = *next + 1;
	int number = groups->count + 1;

	if (**next != '$')
		return -1;
	if (*after == '&' || *after == '0')
	{
		*next += 2;
		return 0;
	}
	if (groups->count == 0 || !(is_digit(*after) || *after == '{'))
		return -1;
	if (is_digit(*after))
		number = read_group_number(&after, groups);
	else
	{
		size_t length = strcspn(++after, "}");

		for (int i = 0; i < groups->count; i++)
			if (groups->parts[i]->name &&
				strlen(groups->parts[i]->name) == length &&
				strncmp(groups->parts[i]->name, after, length) == 0)
				number = i + 1;
		if (number <= groups->count)
			after += length;
		else if (is_digit(*after))
			number = read_group_number(&after, groups);
		if (*after++ != '}')
			number = groups->count + 1;
	}
	if (number > groups->count)
		host_reject(
			REJECT_SYNTAX, at, "Write \\$ for a dollar sign.",
			"replacement names a group that the pattern does not have");
	*next = after;
	return number;
}

/* Only the groups that the replacement names are captured. */
static void
number_captures(Tree *groups, Span at)
{
	int count = 0;

	for (int i = 0; i < groups->count; i++)
		if (groups->parts[i]->capture > 0)
			groups->parts[i]->capture = ++count;
	if (count > MAX_CAPTURES)
		host_reject(
			REJECT_LIMIT, at, "Use several steps.",
			"replacement names more than " AS_TEXT(MAX_CAPTURES) " groups");
}

/* Marks the groups that it names.  After a plain string, $ is not special. */
static const char *
write_replacement(const PatternRequest *request, Tree *groups)
{
	bool is_plain = request->on.kind == TERM_STRING;
	Output out = {0};

	for (const char *next = request->replacement.text; *next != '\0';)
	{
		int number =
			is_plain ? -1
					 : read_reference(&next, groups, request->replacement.at);

		if (number > 0)
		{
			Tree *group = groups->parts[number - 1];

			group->capture += group->capture == 0;
			put_byte(&out, '\\');
			put_byte(&out, (char) ('0' + group->capture));
		}
		else if (number == 0)
			put(&out, "\\&");
		else
		{
			next += !is_plain && next[0] == '\\' && next[1] == '$';
			put(&out, *next == '\\' ? "\\" : "");
			put_byte(&out, *next++);
		}
	}
	return finish(&out);
}

static void
add_items(Tree *sequence, Tree *tree)
{
	if (tree->kind != TREE_SEQUENCE)
		tree_add(sequence, tree);
	else
		for (int i = 0; i < tree->count; i++)
			add_items(sequence, tree->parts[i]);
}

static void
add_bound(Tree *sequence, PatternBound bound, bool is_start, bool ignores_case)
{
	Tree *tree;

	if (bound.pattern.text == NULL)
		return;
	tree =
		tree_read(bound.pattern, ignores_case, tree_new(TREE_SEQUENCE, NULL));
	if (tree->kind == TREE_SEQUENCE && tree->count == 1)
		tree = tree->parts[0];
	add_items(sequence, bound.is_included || tree->kind == TREE_LOOK
							? tree
							: tree_look(tree, is_start, false));
}

Translation
pattern_translate(const PatternRequest *request)
{
	Tree *groups = tree_new(TREE_SEQUENCE, NULL);
	Tree *whole = tree_new(TREE_SEQUENCE, NULL);
	Translation translation = {0};
	Output regex = {0};

	add_bound(whole, request->start, true, request->ignores_case);
	add_items(whole, tree_read(request->on, request->ignores_case, groups));
	add_bound(whole, request->end, false, request->ignores_case);
	if (request->replacement.text != NULL)
	{
		/* The first pass only finds out which groups are named. */
		write_replacement(request, groups);
		number_captures(groups, request->replacement.at);
		translation.replacement = write_replacement(request, groups);
	}
	translation.literal = literal_of(whole);
	put_tree(&regex,
			 request->only_tests ? whole : tree_arrange(whole, request->on.at),
			 true);
	if (regex.length > MAX_REGEX_BYTES)
		host_reject(REJECT_LIMIT, request->on.at,
					"Use smaller counts, or several steps.",
					"pattern is too complex to translate");
	translation.regex = finish(&regex);
	return translation;
}
