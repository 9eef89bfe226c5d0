/*
 * Finds out whether Perl's choice among a pattern's matches is always the
 * longest, or always the shortest.  Those are all that PostgreSQL can be asked
 * for.
 */
#ifndef WRANGLE_RECIPE_PATTERN_PREFERENCE_H
#define WRANGLE_RECIPE_PATTERN_PREFERENCE_H

#include "recipe/pattern/tree.h"

#define PREFERS_LONGEST 1
#define PREFERS_SHORTEST 2
#define PREFERS_EITHER 3 /* there is never more than one to choose from */

/* The work on one pattern.  Past a limit the pattern is refused. */
typedef struct Effort
{
	Span at;
	long steps;
} Effort;

/*
 * Suppose that "head" and then "tail" match a text exactly.  Returns the set
 * of preferences that give the head what Perl gives it, in every such text.
 * In doubt a preference is left out.
 */
extern int preference_find(const Tree *head, const Tree *tail, Effort *effort);

#endif
