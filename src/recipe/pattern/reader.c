/*
 * Reads a string, a /regex/ or a `pattern` into a tree, by recursive descent.
 * The last two share their groups, alternatives, repeats and escapes.
 *
 * Where RE2 and PCRE disagree, we follow RE2: $ is only the very end.  In both
 * of them \d, \w, \s and \b know only ASCII.
 */
#include <stdlib.h>
#include <string.h>

#include "recipe/pattern/tree.h"
#include "recipe/syntax/characters.h"

#define WORD_CHARACTERS "09AZaz__"

typedef struct Flags
{
	bool ignores_case;
	bool dot_takes_newline;
	bool has_lines; /* ^ and $ match at each line's ends */
} Flags;

typedef struct Reader
{
	PatternText pattern;
	const char *next;
	Flags flags;
	bool is_quoting; /* between \Q and \E */
	int depth;
	Tree *groups;
} Reader;

typedef struct NamedSet
{
	const char *name;
	char escape;
	const char *ranges; /* the first and the last character of each */
} NamedSet;

static const NamedSet named_sets[] = {
	{"digit", 'd', "09"},
	{"word", 'w', WORD_CHARACTERS},
	{"space", 's', "\t\r  "},
	{"blank", 'h', "\t\t  "},
	{"alpha", 0, "AZaz"},
	{"alnum", 0, "09AZaz"},
	{"upper", 0, "AZ"},
	{"lower", 0, "az"},
	{"xdigit", 0, "09AFaf"},
	{"punct", 0, "!/:@[`{~"},
	{"graph", 0, "!~"},
	{"print", 0, " ~"},
	{"cntrl", 0, "\x01\x1F\x7F\x7F"},
	{"ascii", 0, "\x01\x7F"},
	{NULL},
};

static Tree *read_choice(Reader *reader);

static _Noreturn void
reject(const Reader *reader, const char *problem, const char *hint)
{
	host_reject(REJECT_SYNTAX, reader->pattern.at, hint, problem);
}

static _Noreturn void
refuse(const Reader *reader, const char *problem, const char *hint)
{
	host_reject(REJECT_UNSUPPORTED, reader->pattern.at, hint, problem);
}

static bool
accept(Reader *reader, const char *text)
{
	if (strncmp(reader->next, text, strlen(text)) != 0)
		return false;
	reader->next += strlen(text);
	return true;
}

static bool
is_one_of(char c, const char *choices)
{
	return c != '\0' && strchr(choices, c) != NULL;
}

static int
read_character(Reader *reader)
{
	int lead = (unsigned char) *reader->next++;
	int code = lead >= 0xF0	  ? lead & 0x07
			   : lead >= 0xE0 ? lead & 0x0F
			   : lead >= 0xC0 ? lead & 0x1F
							  : lead;

	while (continues_character(*reader->next))
		code = code << 6 | (*reader->next++ & 0x3F);
	return code;
}

static CharSet
finish_set(CharSet set, bool ignores_case, bool is_negated)
{
	if (ignores_case)
		char_set_add_other_cases(&set);
	char_set_tidy(&set);
	return is_negated ? char_set_complement(set) : set;
}

static CharSet
set_of_ranges(const char *ranges, bool is_negated)
{
	CharSet set = {0};

	for (; *ranges != '\0'; ranges += 2)
		char_set_add(&set, ranges[0], ranges[1]);
	return finish_set(set, false, is_negated);
}

static Tree *
literal(const Reader *reader, int character)
{
	CharSet set = {0};

	char_set_add(&set, character, character);
	return tree_of_set(finish_set(set, reader->flags.ignores_case, false));
}

/* Reads from "least" to "most" of the digits that a number's base has. */
static int
read_code(Reader *reader, int base, size_t least, size_t most)
{
	size_t count = strspn(reader->next,
						  base == 8 ? "01234567" : "0123456789abcdefABCDEF");
	char digits[8] = {0};
	long code;

	count = count < most ? count : most;
	code = strtol(memcpy(digits, reader->next, count), NULL, base);
	if (count < least || code > LAST_CHARACTER)
		reject(reader, "escape names no character",
			   "Write it as \\x41, \\u0041 or \\x{41}.");
	reader->next += count;
	return (int) code;
}

/* Reads what follows a backslash, where that means one character. */
static int
read_escaped_character(Reader *reader)
{
	static const char escapes[] = "nrtfvae";
	static const char meanings[] = "\n\r\t\f\v\a\x1B";
	char letter = *reader->next;

	if (letter == '\0')
		reject(reader, "pattern ends with a backslash", NULL);
	if (is_one_of(letter, escapes))
		return meanings[strchr(escapes, *reader->next++) - escapes];
	if (accept(reader, "x{") || accept(reader, "u{"))
	{
		int code = read_code(reader, 16, 1, 6);

		if (!accept(reader, "}"))
			reject(reader, "escape has no closing brace", NULL);
		return code;
	}
	if (accept(reader, "x"))
		return read_code(reader, 16, 2, 2);
	if (accept(reader, "u"))
		return read_code(reader, 16, 4, 4);
	if (letter == '0')
		return read_code(reader, 8, 1, 3);
	if (is_one_of(letter, "123456789kg"))
		refuse(reader, "back references are not supported in a pattern",
			   "Extract the parts into columns, and compare those.");
	if (is_one_of(letter, "pP"))
		refuse(reader, "Unicode classes are not supported in a pattern",
			   "List the characters, as in [A-Za-z\\u00C0-\\u024F].");
	if (char_set_has(set_of_ranges("AZaz", false), letter))
		refuse(reader, "pattern has an unknown escape",
			   "A word's edge is \\b, and a backslash is \\\\.");
	return read_character(reader);
}

/* Reads \d and its like into the set, if one comes next. */
static bool
read_escaped_set(Reader *reader, CharSet *set)
{
	for (const NamedSet *named = named_sets; named->escape; named++)
		if (reader->next[0] == '\\' &&
			(reader->next[1] | 0x20) == named->escape)
		{
			char_set_add_all(set,
							 set_of_ranges(named->ranges,
										   reader->next[1] != named->escape));
			reader->next += 2;
			return true;
		}
	return false;
}

/* The same for [:alpha:]. */
static bool
read_posix_set(Reader *reader, CharSet *set)
{
	const char *name = reader->next;
	bool is_negated;

	if (strncmp(name, "[:", 2) != 0)
		return false;
	is_negated = name[2] == '^';
	name += 2 + is_negated;
	if (strncmp(name + strspn(name, "abcdefghijklmnopqrstuvwxyz"), ":]", 2) !=
		0)
		return false;
	reader->next = name;
	for (const NamedSet *named = named_sets; named->name; named++)
		if (accept(reader, named->name))
		{
			char_set_add_all(
				set, finish_set(set_of_ranges(named->ranges, false),
								reader->flags.ignores_case, is_negated));
			if (accept(reader, ":]"))
				return true;
			break;
		}
	reject(reader, "pattern has an unknown class of characters", NULL);
}

static int
read_member(Reader *reader)
{
	if (*reader->next == '\0')
		reject(reader, "pattern has a [ that is not closed",
			   "Write \\[ for the character itself.");
	if (accept(reader, "\\b"))
		return '\b';
	return accept(reader, "\\") ? read_escaped_character(reader)
								: read_character(reader);
}

/* Reads what follows a [.  A ] that comes first stands for itself. */
static Tree *
read_brackets(Reader *reader, bool is_negated)
{
	CharSet listed = {0};
	CharSet named = {0};

	is_negated ^= accept(reader, "^");
	do
	{
		int first;
		int last;

		if (read_escaped_set(reader, &named) || read_posix_set(reader, &named))
			continue;
		first = last = read_member(reader);
		if (reader->next[0] == '-' && reader->next[1] != ']' &&
			!(reader->next[1] == '\\' &&
			  is_one_of(reader->next[2], "dDwWsShH")))
		{
			reader->next++;
			last = read_member(reader);
		}
		if (last < first)
			reject(reader, "pattern has a range that runs backwards",
				   "Write \\- for a hyphen.");
		char_set_add(&listed, first, last);
	} while (!accept(reader, "]"));
	char_set_add_all(&named,
					 finish_set(listed, reader->flags.ignores_case, false));
	return tree_of_set(finish_set(named, false, is_negated));
}

/* An edge is where no character stands, or none but these. */
static Tree *
edge(bool is_start, const char *ranges)
{
	return tree_look(tree_of_set(set_of_ranges(ranges, true)), is_start, true);
}

static Tree *
word_edge(bool is_negated)
{
	Tree *word = tree_of_set(set_of_ranges(WORD_CHARACTERS, false));
	Tree *choice = tree_new(TREE_CHOICE, NULL);

	for (int starts = 0; starts < 2; starts++)
		tree_add(
			choice,
			tree_add(tree_new(TREE_SEQUENCE, tree_look(word, true, starts)),
					 tree_look(word, false, starts == is_negated)));
	return choice;
}

/* Reads a regular expression of our own, as a part of the user's pattern. */
static Tree *
read_definition(const Reader *reader, const char *regex)
{
	return tree_read((PatternText){TERM_REGEX, regex, reader->pattern.at},
					 reader->flags.ignores_case, reader->groups);
}

static Tree *
read_escape(Reader *reader)
{
	CharSet set = {0};

	if (read_escaped_set(reader, &set))
		return tree_of_set(set);
	reader->next++;
	if (accept(reader, "b"))
		return word_edge(false);
	if (accept(reader, "B"))
		return word_edge(true);
	if (accept(reader, "A"))
		return edge(true, "");
	if (accept(reader, "z"))
		return edge(false, "");
	if (accept(reader, "Z"))
		return read_definition(reader, "(?=\\n?$)");
	return literal(reader, read_escaped_character(reader));
}

/* Reads what stands in parentheses, and the closing one. */
static Tree *
read_enclosed(Reader *reader, Flags inner)
{
	Flags outer = reader->flags;
	Tree *tree;

	if (++reader->depth > PATTERN_MAX_DEPTH)
		host_reject(
			REJECT_LIMIT, reader->pattern.at, NULL,
			"pattern is nested more than " AS_TEXT(PATTERN_MAX_DEPTH) " deep");
	reader->flags = inner;
	tree = read_choice(reader);
	if (!accept(reader, ")"))
		reject(reader, "pattern has a ( that is not closed",
			   "Write \\( for the character itself.");
	reader->flags = outer;
	reader->depth--;
	return tree;
}

static Tree *
read_group(Reader *reader, bool is_named)
{
	Tree *group = tree_new(TREE_GROUP, NULL);

	if (is_named)
	{
		size_t length = strcspn(reader->next, ">()");

		group->name = memcpy(host_alloc(length + 1), reader->next, length);
		reader->next += length;
		if (length == 0 || !accept(reader, ">"))
			reject(reader, "expected a group's name and \">\"", NULL);
	}
	tree_add(reader->groups, group);
	return tree_add(group, read_enclosed(reader, reader->flags));
}

/* Reads what follows "(?".  Flags alone, as in (?i), give NULL. */
static Tree *
read_special_group(Reader *reader)
{
	bool is_behind = reader->next[0] == '<';
	Flags flags = reader->flags;
	bool is_on = true;

	if (accept(reader, "=") || accept(reader, "<="))
		return tree_look(read_enclosed(reader, flags), is_behind, false);
	if (accept(reader, "!") || accept(reader, "<!"))
		return tree_look(read_enclosed(reader, flags), is_behind, true);
	if (accept(reader, "<") || accept(reader, "P<"))
		return read_group(reader, true);
	while (!accept(reader, ")"))
	{
		if (accept(reader, ":"))
			return read_enclosed(reader, flags);
		if (accept(reader, "i"))
			flags.ignores_case = is_on;
		else if (accept(reader, "s"))
			flags.dot_takes_newline = is_on;
		else if (accept(reader, "m"))
			flags.has_lines = is_on;
		else if (accept(reader, "-"))
			is_on = false;
		else
			refuse(
				reader, "this kind of group is not supported in a pattern",
				"A group can have a name, look ahead or behind, or set the flags i, m and s.");
	}
	reader->flags = flags;
	return NULL;
}

static int
read_count(Reader *reader)
{
	char *end;
	long count = strtol(reader->next, &end, 10);

	if (count > PATTERN_MAX_COUNT)
		host_reject(REJECT_LIMIT, reader->pattern.at, "Use + or *.",
					"pattern has a count above " AS_TEXT(PATTERN_MAX_COUNT));
	reader->next = end;
	return (int) count;
}

/* Reads what follows the { of {digit}, {4-digits}, {[a-f]} or {![a-f]}. */
static Tree *
read_token(Reader *reader)
{
	size_t length = strcspn(reader->next, "}");
	const char *regex = tree_token(reader->next, length);
	Tree *tree = NULL;

	if (regex != NULL)
	{
		tree = read_definition(reader, regex);
		reader->next += length;
	}
	else if (accept(reader, "["))
		tree = read_brackets(reader, false);
	else if (accept(reader, "!["))
		tree = read_brackets(reader, true);
	else if (is_one_of(*reader->next, "123456789"))
	{
		int count = read_count(reader);

		if (accept(reader, "-digits"))
			tree = tree_repeat(read_definition(reader, "\\d"), count, count);
	}
	if (tree == NULL || !accept(reader, "}"))
		refuse(
			reader, "pattern has an unknown {token}",
			"Use one such as {digit}, {alpha} or {any}, or write \\{ for the character itself.");
	return tree;
}

/* Does a repeat come next?  Any other { is a token or a plain character. */
static bool
at_repeat(const Reader *reader)
{
	const char *at = reader->next;

	if (reader->is_quoting || *at != '{')
		return !reader->is_quoting && is_one_of(*at, "?*+");
	at += 1 + strspn(at + 1, "0123456789");
	if (*at == ',')
		at += 1 + strspn(at + 1, "0123456789");
	return *at == '}' &&
		   strcspn(reader->next, "0123456789") < (size_t) (at - reader->next);
}

static Tree *
read_repeat(Reader *reader, Tree *part)
{
	char mark = *reader->next++;
	Tree *repeat = tree_repeat(part, mark == '+', mark == '?' ? 1 : UNBOUNDED);

	if (mark == '{')
	{
		if (*reader->next == ',')
			refuse(reader, "{,n} means different things in RE2 and PCRE",
				   "Write {0,n}.");
		repeat->min = repeat->max = read_count(reader);
		if (accept(reader, ","))
			repeat->max =
				*reader->next == '}' ? UNBOUNDED : read_count(reader);
		reader->next++;
		if (repeat->max != UNBOUNDED && repeat->max < repeat->min)
			reject(reader, "pattern has counts that run backwards", NULL);
	}
	repeat->is_lazy = accept(reader, "?") && repeat->min != repeat->max;
	if (accept(reader, "+"))
		refuse(reader, "possessive repeats are not supported in a pattern",
			   "Leave out the + that follows the repeat.");
	return repeat;
}

/* Returns NULL for what matches nothing, but changes how the rest is read. */
static Tree *
read_item(Reader *reader)
{
	const char *line_ends = reader->flags.has_lines ? "\n\n" : "";

	if (reader->is_quoting)
		return literal(reader, read_character(reader));
	if (at_repeat(reader))
		reject(
			reader, "pattern has a repeat with nothing before it",
			"Put a backslash before a ?, *, + or { that stands for itself.");
	if (accept(reader, "\\Q"))
	{
		reader->is_quoting = true;
		return NULL;
	}
	if (*reader->next == '\\')
		return read_escape(reader);
	if (accept(reader, "(?"))
		return read_special_group(reader);
	if (accept(reader, "("))
		return read_group(reader, false);
	if (reader->pattern.kind == TERM_PATTERN)
	{
		if (accept(reader, "%"))
			return tree_any_character();
		if (accept(reader, "#"))
			return read_definition(reader, "\\d");
		if (accept(reader, "{"))
			return read_token(reader);
	}
	else if (accept(reader, "["))
		return read_brackets(reader, false);
	else if (accept(reader, "."))
		return tree_of_set(set_of_ranges(
			reader->flags.dot_takes_newline ? "" : "\n\n", true));
	else if (is_one_of(*reader->next, "^$"))
		return edge(*reader->next++ == '^', line_ends);
	return literal(reader, read_character(reader));
}

static Tree *
read_sequence(Reader *reader)
{
	Tree *sequence = tree_new(TREE_SEQUENCE, NULL);

	while (*reader->next != '\0' &&
		   (reader->is_quoting || !is_one_of(*reader->next, "|)")))
	{
		Tree *item = read_item(reader);

		if (reader->is_quoting && accept(reader, "\\E"))
			reader->is_quoting = false;
		if (item != NULL)
			tree_add(sequence,
					 at_repeat(reader) ? read_repeat(reader, item) : item);
	}
	return sequence->count == 1 ? sequence->parts[0] : sequence;
}

static Tree *
read_choice(Reader *reader)
{
	Tree *choice = tree_new(TREE_CHOICE, read_sequence(reader));

	while (accept(reader, "|"))
		tree_add(choice, read_sequence(reader));
	return choice->count == 1 ? choice->parts[0] : choice;
}

Tree *
tree_read(PatternText pattern, bool ignores_case, Tree *groups)
{
	Reader reader = {pattern, pattern.text, {ignores_case}, .groups = groups};
	Tree *tree;

	if (strlen(pattern.text) > PATTERN_MAX_BYTES)
		host_reject(
			REJECT_LIMIT, pattern.at, "Use several steps.",
			"pattern is longer than " AS_TEXT(PATTERN_MAX_BYTES) " bytes");
	if (pattern.kind == TERM_STRING)
	{
		tree = tree_new(TREE_SEQUENCE, NULL);
		while (*reader.next != '\0')
			tree_add(tree, literal(&reader, read_character(&reader)));
		return tree;
	}
	tree = read_choice(&reader);
	if (*reader.next != '\0')
		reject(&reader, "pattern has a ) that was not opened",
			   "Write \\) for the character itself.");
	return tree;
}
