/*
 * Finds out whether Perl's choice among a pattern's matches is always the
 * longest, or always the shortest.
 *
 * The head and the tail become one automaton.  It is run as RE2 would run it,
 * with a list of threads in Perl's order of trying them, but on every text at
 * once: there are only so many different lists.  Each thread remembers when it
 * left the head.  Where two meet, Perl keeps the first.  If the other left the
 * head later, Perl does not prefer the longest; if earlier, not the shortest.
 */
#include <stdint.h>
#include <string.h>

#include "recipe/pattern/preference.h"
#include "recipe/pattern/room.h"

/* About a tenth of a second.  A byte of memory counts as a step too. */
#define MAX_STEPS 30000000
#define HASH_BUCKETS 1024

/* In place of a character: the start or the end of the text. */
#define NO_CHARACTER 0

typedef enum PlaceKind
{
	PLACE_SET,
	PLACE_FORK,
	PLACE_LOOK,
	PLACE_LEAVE, /* the head ends here */
	PLACE_END
} PlaceKind;

/* A state of the automaton. */
typedef struct Place
{
	PlaceKind kind;
	const Tree *tree; /* of a set or a look */
	int next;
	int second; /* of a fork: what Perl tries if "next" fails */
	int guess; /* of a look at several characters: its bit among the guesses */

	long visit; /* the latest round in which a thread came here */
	int left;	/* that thread's */
} Place;

typedef struct Thread
{
	int place;
	int left; /* 0 in the head, and then higher the later it left */
} Thread;

/* All that matters of a text so far. */
typedef struct Situation
{
	struct Situation *next_in_bucket;
	struct Situation *next_to_explore;
	int previous; /* the last character */
	int count;
	Thread threads[];
} Situation;

typedef struct Search
{
	Effort *effort;
	Place *places;
	int count;
	int capacity;
	int guess_count;

	/* The first character of each range that the sets do not tell apart */
	CharSet letters;
	CharSet letters_behind; /* the same, for the sets of lookbehinds alone */

	Situation *buckets[HASH_BUCKETS];
	Situation *unexplored;
	Thread *stack;
	Thread *moved; /* the threads that have taken a character */
	int *ranks;
	long round;
	int preferences; /* those that are not disproved yet */
} Search;

static void
effort_spend(Effort *effort, long steps)
{
	effort->steps += steps;
	if (effort->steps > MAX_STEPS)
		host_reject(REJECT_LIMIT, effort->at,
					"Use smaller counts, or several steps.",
					"pattern is too complex to translate");
}

/* Notes where each range starts and ends, as ranges that are not merged. */
static void
add_letters(Search *search, CharSet *letters, CharSet set)
{
	effort_spend(search->effort, 4 * sizeof(CharRange) * set.count);
	for (int i = 0; i < set.count; i++)
	{
		int first = 2 * set.ranges[i].first;
		int beyond = 2 * (set.ranges[i].last + 1);

		char_set_add(letters, first, first);
		char_set_add(letters, beyond, beyond);
	}
}

/* The letters are stored doubled, so that tidying merges only equal ones. */
static int
letter_at(CharSet letters, int index)
{
	return letters.ranges[index].first / 2;
}

static int
add_place(Search *search, Place place)
{
	effort_spend(search->effort, 4 * sizeof(Place));
	search->places = array_make_room(search->places, search->count,
									 &search->capacity, sizeof(Place));
	search->places[search->count] = place;
	return search->count++;
}

static Place
fork_of(const Tree *repeat, int again, int onward)
{
	return (Place){PLACE_FORK, .next = repeat->is_lazy ? onward : again,
				   .second = repeat->is_lazy ? again : onward};
}

static int build(Search *search, const Tree *tree, int next);

static int
build_repeat(Search *search, const Tree *repeat, int next)
{
	int start = next;

	if (repeat->max == UNBOUNDED)
	{
		int body;

		start = add_place(search, (Place){PLACE_FORK});
		body = build(search, repeat->parts[0], start);
		search->places[start] = fork_of(repeat, body, next);
	}
	for (int i = repeat->min; i < repeat->max; i++)
		start = add_place(
			search,
			fork_of(repeat, build(search, repeat->parts[0], start), next));
	for (int i = 0; i < repeat->min; i++)
		start = build(search, repeat->parts[0], start);
	return start;
}

/* A look at one character is worked out.  Any other is tried both ways. */
static int
build_look(Search *search, const Tree *look, int next)
{
	Place place = {PLACE_LOOK, look, next, .guess = search->guess_count};

	if (look->parts[0]->kind == TREE_SET)
	{
		add_letters(search, &search->letters, look->parts[0]->set);
		if (look->is_behind)
			add_letters(search, &search->letters_behind, look->parts[0]->set);
		return add_place(search, place);
	}
	effort_spend(search->effort, search->count);
	for (int i = 0; i < search->count; i++)
		if (search->places[i].tree == look)
			place.guess = search->places[i].guess;
	if (place.guess == search->guess_count)
		effort_spend(search->effort, 1L << ++search->guess_count);
	return add_place(search, place);
}

/* Returns the place at which the tree starts, when it goes on to "next". */
static int
build(Search *search, const Tree *tree, int next)
{
	int start = next;

	effort_spend(search->effort, 1);
	switch (tree->kind)
	{
		case TREE_SET:
			add_letters(search, &search->letters, tree->set);
			return add_place(search, (Place){PLACE_SET, tree, next});
		case TREE_LOOK:
			return build_look(search, tree, next);
		case TREE_REPEAT:
			return build_repeat(search, tree, next);
		case TREE_CHOICE:
			start = build(search, tree->parts[tree->count - 1], next);
			for (int i = tree->count - 2; i >= 0; i--)
				start = add_place(search,
								  (Place){PLACE_FORK, NULL,
										  build(search, tree->parts[i], next),
										  start});
			return start;
		case TREE_SEQUENCE:
		case TREE_GROUP:
		case TREE_PREFER:
			break;
	}
	for (int i = tree->count - 1; i >= 0; i--)
		start = build(search, tree->parts[i], start);
	return start;
}

/*
 * Numbers the times of leaving from 1, without gaps, since only order counts.
 */
static void
rank_threads(Search *search, int count)
{
	int *ranks = search->ranks;
	int latest = 0;

	for (int i = 0; i < count; i++)
		if (search->moved[i].left > latest)
			latest = search->moved[i].left;
	memset(ranks, 0, (latest + 1) * sizeof(int));
	for (int i = 0; i < count; i++)
		ranks[search->moved[i].left] = search->moved[i].left > 0;
	for (int i = 1; i <= latest; i++)
		ranks[i] += ranks[i - 1];
	for (int i = 0; i < count; i++)
		search->moved[i].left = ranks[search->moved[i].left];
}

/* Returns the first character that no lookbehind can tell from this one. */
static int
like_for_lookbehinds(Search *search, int character)
{
	int like = NO_CHARACTER;

	effort_spend(search->effort, search->letters_behind.count);
	for (int i = 0; i < search->letters_behind.count &&
					letter_at(search->letters_behind, i) <= character;
		 i++)
		like = letter_at(search->letters_behind, i);
	return like;
}

/* Queues the situation of the moved threads, unless it is known. */
static void
add_situation(Search *search, int previous, int count)
{
	size_t size = count * sizeof(Thread);
	uint32_t hash = 0;
	Situation **bucket;
	Situation *found;

	previous = like_for_lookbehinds(search, previous);
	rank_threads(search, count);
	for (int i = 0; i < count; i++)
		hash = (hash + search->moved[i].place) * 2654435761U +
			   search->moved[i].left;
	bucket = &search->buckets[(hash >> 16) % HASH_BUCKETS];
	for (found = *bucket; found; found = found->next_in_bucket)
	{
		effort_spend(search->effort, 1);
		if (found->previous == previous && found->count == count &&
			memcmp(found->threads, search->moved, size) == 0)
			return;
	}
	effort_spend(search->effort, sizeof(Situation) + size);
	found = host_alloc(sizeof(Situation) + size);
	*found = (Situation){*bucket, search->unexplored, previous, count};
	memcpy(found->threads, search->moved, size);
	*bucket = search->unexplored = found;
}

static bool
look_holds(const Place *place, int previous, int next, long guesses)
{
	const Tree *look = place->tree;

	if (look->parts[0]->kind != TREE_SET)
		return guesses >> place->guess & 1;
	return char_set_has(look->parts[0]->set,
						look->is_behind ? previous : next) != look->is_negated;
}

/* Is the thread the first to come to its place in this round? */
static bool
arrive(Search *search, Thread thread)
{
	Place *place = &search->places[thread.place];

	effort_spend(search->effort, 1);
	if (place->visit != search->round)
	{
		place->visit = search->round;
		place->left = thread.left;
		return true;
	}
	if (thread.left > place->left)
		search->preferences &= ~PREFERS_LONGEST;
	if (thread.left < place->left)
		search->preferences &= ~PREFERS_SHORTEST;
	return false;
}

/* Runs each thread up to the next character, and over it if it fits. */
static void
advance(Search *search, const Situation *from, int character, long guesses)
{
	Thread *stack = search->stack;
	int depth = 0;
	int count = 0;

	search->round++;
	for (int i = from->count - 1; i >= 0; i--)
		stack[depth++] = from->threads[i];
	while (depth > 0)
	{
		Thread thread = stack[--depth];
		const Place *place = &search->places[thread.place];

		if (!arrive(search, thread))
			continue;
		if (place->kind == PLACE_FORK)
			stack[depth++] = (Thread){place->second, thread.left};
		if (place->kind == PLACE_LEAVE)
			thread.left = from->count + 1;
		thread.place = place->next;
		if (place->kind == PLACE_SET)
		{
			if (char_set_has(place->tree->set, character))
				search->moved[count++] = thread;
		}
		else if (place->kind == PLACE_LOOK
					 ? look_holds(place, from->previous, character, guesses)
					 : place->kind != PLACE_END)
			stack[depth++] = thread;
	}
	if (count > 0)
		add_situation(search, character, count);
}

int
preference_find(const Tree *head, const Tree *tail, Effort *effort)
{
	Search search = {effort, .preferences = PREFERS_EITHER};
	int start = build(&search, tail, add_place(&search, (Place){PLACE_END}));

	start = build(&search, head,
				  add_place(&search, (Place){PLACE_LEAVE, NULL, start}));
	add_letters(&search, &search.letters, tree_any_character()->set);
	char_set_tidy(&search.letters);
	char_set_tidy(&search.letters_behind);
	search.stack = host_alloc(2 * search.count * sizeof(Thread));
	search.moved = host_alloc(search.count * sizeof(Thread));
	search.ranks = host_alloc((search.count + 2) * sizeof(int));

	/* The last letter is beyond all sets, as the ends of the text are. */
	for (int i = 0; i < search.letters.count; i++)
	{
		search.moved[0] = (Thread){start};
		add_situation(&search, letter_at(search.letters, i), 1);
	}
	while (search.unexplored != NULL && search.preferences != 0)
	{
		const Situation *from = search.unexplored;

		search.unexplored = from->next_to_explore;
		for (int i = 0; i < search.letters.count; i++)
			for (long guesses = 0; guesses < 1L << search.guess_count;
				 guesses++)
				advance(&search, from, letter_at(search.letters, i), guesses);
	}
	return search.preferences;
}
