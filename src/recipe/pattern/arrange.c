/*
 * Makes PostgreSQL find the match that the vendor's engines would.
 *
 * Those take the first match that they come to, as Perl does, trying
 * alternatives from the left and repeats by their greediness.  PostgreSQL
 * takes the longest or the shortest match.  It then cuts that up for the
 * captures from the left, again taking the longest or shortest for each piece.
 * So the match and each piece get a preference that is proved to give Perl's
 * result.  If there is none, a lookahead can often rule out the other matches.
 */
#include "recipe/pattern/preference.h"

/* A rewriting copies a part of the pattern, so only so many are made. */
#define MAX_REWRITINGS 100

typedef struct Arranger
{
	Effort effort;
	Tree *anything;
	int rewritings;
} Arranger;

static Tree *arrange_captures(Arranger *arranger, Tree *tree);
static Tree *arrange_end(Arranger *arranger, Tree *tree, int *preferences);

static bool
is_capture(const Tree *tree)
{
	return tree->capture > 0;
}

static bool
is_preference(const Tree *tree)
{
	return tree->kind == TREE_PREFER;
}

static bool
is_not_plainly_greedy(const Tree *tree)
{
	return tree->is_lazy || tree->kind == TREE_CHOICE;
}

/* Returns the least number of characters in a match, but at most 1. */
static int
least_length(const Tree *tree)
{
	bool is_choice = tree->kind == TREE_CHOICE;

	if (tree->kind == TREE_SET)
		return 1;
	if (tree->kind == TREE_LOOK ||
		(tree->kind == TREE_REPEAT && tree->min == 0))
		return 0;
	for (int i = 0; i < tree->count; i++)
		if (least_length(tree->parts[i]) != is_choice)
			return !is_choice;
	return is_choice;
}

/* RE2 and PCRE disagree on where a loop such as (|a)* stops. */
static bool
is_doubtful_loop(const Tree *tree)
{
	return tree->kind == TREE_REPEAT && tree->max != 1 &&
		   tree->max != tree->min && least_length(tree->parts[0]) == 0 &&
		   tree_has(tree->parts[0], is_not_plainly_greedy);
}

/*
 * Is it a row of single characters, looks and greedy repeats of a character?
 */
static bool
is_flat(const Tree *tree)
{
	if (tree->kind == TREE_REPEAT)
		return !tree->is_lazy && tree->parts[0]->kind == TREE_SET;
	for (int i = 0; i < tree->count && tree->kind != TREE_LOOK; i++)
		if (tree->kind == TREE_CHOICE || !is_flat(tree->parts[i]))
			return false;
	return true;
}

/*
 * A flat pattern needs no search.  Take any two of its matches, and at each
 * border between its items the later position: that is a match too.  So the
 * one that Perl comes to first is the longest.
 */
static int
find_preferences(Arranger *arranger, const Tree *head, const Tree *tail)
{
	return is_flat(head) ? PREFERS_LONGEST
						 : preference_find(head, tail, &arranger->effort);
}

/* Repeats are all written greedy, so the longest goes without saying. */
static Tree *
prefer(Tree *tree, int preferences)
{
	if ((preferences & PREFERS_LONGEST) && !tree_has(tree, is_preference))
		return tree;
	tree = tree_new(TREE_PREFER, tree);
	tree->is_lazy = !(preferences & PREFERS_LONGEST);
	return tree;
}

static _Noreturn void
refuse_capture(const Arranger *arranger)
{
	host_reject(
		REJECT_UNSUPPORTED, arranger->effort.at,
		"Keep a group that the replacement names out of repeats and lookarounds, and put longer alternatives first.",
		"PostgreSQL would give a group of this pattern other text");
}

/* The pieces are each item that has a capture, and each run of the others. */
static Tree *
arrange_sequence(Arranger *arranger, const Tree *sequence)
{
	Tree *pieces = tree_new(TREE_SEQUENCE, NULL);

	for (int first = 0, end; first < sequence->count; first = end)
	{
		Tree *piece = sequence->parts[first];
		int preferences = PREFERS_EITHER;

		end = first + 1;
		if (!tree_has(piece, is_capture))
		{
			while (end < sequence->count &&
				   !tree_has(sequence->parts[end], is_capture))
				end++;
			piece = tree_slice(sequence, first, end);
		}
		if (end < sequence->count)
			preferences = find_preferences(
				arranger, piece, tree_slice(sequence, end, sequence->count));
		if (preferences == 0)
			refuse_capture(arranger);
		tree_add(pieces,
				 prefer(arrange_captures(arranger, piece), preferences));
	}
	return pieces;
}

/* Do both engines agree on the last round, which is what a repeat captures? */
static bool
has_plain_rounds(Arranger *arranger, const Tree *repeat)
{
	const Tree *round = repeat->parts[0];

	return is_capture(round) && !tree_has(round->parts[0], is_capture) &&
		   least_length(round) > 0 && repeat->min <= POSTGRES_MAX_COUNT &&
		   repeat->max <= POSTGRES_MAX_COUNT &&
		   preference_find(round, arranger->anything, &arranger->effort) ==
			   PREFERS_EITHER;
}

/* Arranges for the captures, given where the tree's match starts and ends. */
static Tree *
arrange_captures(Arranger *arranger, Tree *tree)
{
	Tree *arranged;

	if (!tree_has(tree, is_capture))
		return tree;
	if (tree->kind == TREE_SEQUENCE)
		return arrange_sequence(arranger, tree);
	if (tree->kind == TREE_LOOK ||
		(tree->kind == TREE_REPEAT && tree->max != 1 &&
		 !has_plain_rounds(arranger, tree)))
		refuse_capture(arranger);
	arranged = tree_slice(tree, 0, 0);
	for (int i = 0; i < tree->count; i++)
		tree_add(arranged, arrange_captures(arranger, tree->parts[i]));
	return arranged;
}

/* Rewrites a|b as a|(?!a)b, so that only one alternative can match. */
static Tree *
exclude_earlier_alternatives(Arranger *arranger, const Tree *choice,
							 int *preferences)
{
	Tree *exclusive = tree_new(TREE_CHOICE, NULL);

	*preferences = PREFERS_EITHER;
	for (int i = 0; i < choice->count && *preferences != 0; i++)
	{
		Tree *branch = tree_new(TREE_SEQUENCE, NULL);
		int own = 0;

		if (i > 0)
			tree_add(branch, tree_look(tree_slice(choice, 0, i), false, true));
		tree_add(
			exclusive,
			tree_add(branch, arrange_end(arranger, choice->parts[i], &own)));
		*preferences &= own;
	}
	return exclusive;
}

/*
 * Rewrites the x*? of x*?rest as (?:(?!rest)x)*, which can stop in only one
 * place.  Returns NULL if the item is not of that form.
 */
static Tree *
stop_at_first_chance(const Tree *item, Tree *rest)
{
	Tree *step;

	if (item->kind == TREE_GROUP)
	{
		Tree *inner = stop_at_first_chance(item->parts[0], rest);

		return inner ? tree_add(tree_slice(item, 0, 0), inner) : NULL;
	}
	if (!item->is_lazy || item->max != UNBOUNDED ||
		item->parts[0]->kind != TREE_SET)
		return NULL;
	step = tree_add(tree_new(TREE_SEQUENCE, tree_look(rest, false, true)),
					item->parts[0]);
	return tree_add(tree_new(TREE_SEQUENCE,
							 item->min > 0 ? tree_repeat(item->parts[0],
														 item->min, item->min)
										   : NULL),
					tree_repeat(step, 0, UNBOUNDED));
}

/*
 * Rewrites the first lazy repeat, or else the last item.  What comes before it
 * must be able to end in only one place.
 */
static Tree *
rewrite_sequence(Arranger *arranger, Tree *sequence, int *preferences)
{
	for (int i = 0; i < sequence->count; i++)
	{
		Tree *before = tree_slice(sequence, 0, i);
		Tree *rest = tree_slice(sequence, i + 1, sequence->count);
		Tree *item = stop_at_first_chance(sequence->parts[i], rest);
		Tree *rewritten;

		if (item == NULL && rest->count > 0)
			continue;
		if (preference_find(before, arranger->anything, &arranger->effort) !=
			PREFERS_EITHER)
			break;
		rewritten =
			tree_new(TREE_SEQUENCE, arrange_captures(arranger, before));
		if (item != NULL)
			tree_add(rewritten, item);
		return tree_add(rewritten,
						arrange_end(arranger, item ? rest : sequence->parts[i],
									preferences));
	}
	return sequence;
}

/*
 * Arranges for a tree that nothing follows.  Sets the preferences that make
 * its match end in the right place, which may be none.
 */
static Tree *
arrange_end(Arranger *arranger, Tree *tree, int *preferences)
{
	*preferences = find_preferences(arranger, tree, arranger->anything);
	if (*preferences != 0)
		return arrange_captures(arranger, tree);
	arranger->rewritings += tree->kind == TREE_CHOICE ? tree->count : 1;
	if (arranger->rewritings > MAX_REWRITINGS)
		return tree;
	if (tree->kind == TREE_GROUP)
		return tree_add(tree_slice(tree, 0, 0),
						arrange_end(arranger, tree->parts[0], preferences));
	if (tree->kind == TREE_CHOICE)
		return exclude_earlier_alternatives(arranger, tree, preferences);
	if (tree->kind == TREE_SEQUENCE)
		return rewrite_sequence(arranger, tree, preferences);
	return tree;
}

Tree *
tree_arrange(Tree *tree, Span at)
{
	Arranger arranger = {{at},
						 tree_repeat(tree_any_character(), 0, UNBOUNDED)};
	int preferences;

	if (tree_has(tree, is_doubtful_loop))
		host_reject(REJECT_UNSUPPORTED, at,
					"Make what is repeated match at least one character.",
					"pattern repeats what may be empty");
	tree = arrange_end(&arranger, tree, &preferences);
	if (preferences == 0)
		host_reject(
			REJECT_UNSUPPORTED, at,
			"Put longer alternatives first, and say what a lazy repeat must not match, as in <[^>]*> for <.*?>.",
			"PostgreSQL would end a match of this pattern elsewhere");
	return prefer(tree, preferences);
}
