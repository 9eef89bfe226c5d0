/*
 * A pattern as a tree, which no longer shows how it was written.  Flags,
 * escapes and anchors have all become sets of characters and looks.
 */
#ifndef WRANGLE_RECIPE_PATTERN_TREE_H
#define WRANGLE_RECIPE_PATTERN_TREE_H

#include "recipe/pattern/char_set.h"
#include "recipe/pattern/pattern.h"

#define UNBOUNDED (-1)

/* The most that PostgreSQL takes in a{n}. */
#define POSTGRES_MAX_COUNT 255

typedef enum TreeKind
{
	TREE_SET, /* one character */
	TREE_SEQUENCE,
	TREE_CHOICE,

	/* These have one part. */
	TREE_REPEAT,
	TREE_GROUP, /* one that a replacement can name */
	TREE_LOOK,	/* a lookahead or lookbehind, which matches no text */
	TREE_PREFER /* tells PostgreSQL to take the longest or shortest match */
} TreeKind;

typedef struct Tree
{
	TreeKind kind;
	struct Tree **parts;
	int count;
	int capacity;

	CharSet set;
	int min; /* of a repeat */
	int max;
	bool is_lazy;	/* of a repeat or a preference */
	bool is_behind; /* of a look */
	bool is_negated;
	const char *name; /* of a group, or NULL */
	int capture; /* its number in the translation; 0 if nothing names it */
} Tree;

/* "part" is the first, or NULL. */
extern Tree *tree_new(TreeKind kind, Tree *part);
extern Tree *tree_add(Tree *tree, Tree *part);
extern Tree *tree_of_set(CharSet set);
extern Tree *tree_any_character(void);
extern Tree *tree_repeat(Tree *part, int min, int max);
extern Tree *tree_look(Tree *part, bool is_behind, bool is_negated);

/* A tree of the same kind, with the parts from "first" up to "end". */
extern Tree *tree_slice(const Tree *tree, int first, int end);

/* Does the test hold of the tree, or of anything in it? */
extern bool tree_has(const Tree *tree, bool (*test)(const Tree *));

/* reader.c: the groups are appended to "groups", in the order of opening. */
extern Tree *tree_read(PatternText pattern, bool ignores_case, Tree *groups);

/* tokens.c: the regular expression for {name}, or NULL. */
extern const char *tree_token(const char *name, size_t length);

/*
 * arrange.c: returns a tree for which PostgreSQL finds the match and the
 * captures that Perl finds for this one, or else refuses it.
 */
extern Tree *tree_arrange(Tree *tree, Span at);

#endif
