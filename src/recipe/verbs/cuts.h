/*
 * Reads where a step is to cut a text, for the replace, split and extract
 * families.  That is at a pattern, between two patterns, or at positions.
 */
#ifndef WRANGLE_RECIPE_VERBS_CUTS_H
#define WRANGLE_RECIPE_VERBS_CUTS_H

#include "recipe/formula/search.h"
#include "recipe/verbs/verb.h"

/*
 * Reads on:, its bounds and ignoreCase:.  Without on:, the request is for the
 * text between the bounds.
 */
extern PatternRequest cuts_read(Action *action);

/* Reads the bounds and ignoreCase: alone, which may all be absent. */
extern PatternRequest cuts_read_bounds(Action *action);

/*
 * Returns the arguments that say where to cut, for the helpers of
 * runtime/cut_text.c.  "most" limits the number of cuts.
 */
extern Sql *cuts_arguments(Compiler *compiler, const PatternRequest *request,
						   int most, const char *quote);

/* Reads a list of positions, which count from 0 and must rise. */
extern int *cuts_read_positions(Compiler *compiler, Term *list, int *count);

/*
 * Reads at: i, j, or a start: and an end: that are numbers, if the step has
 * them.
 */
extern bool cuts_read_stretch(Action *action, int *start, int *end);

/*
 * The characters from "start" up to "end", or to the text's end for
 * CUTS_NO_LIMIT.
 */
#define CUTS_NO_LIMIT PG_INT32_MAX
extern Value cuts_substring(Compiler *compiler, Sql *text, int start, int end);

#endif
