/*
 * Searching a value's text for a string, a /regex/ or a `pattern`.
 */
#ifndef WRANGLE_RECIPE_FORMULA_SEARCH_H
#define WRANGLE_RECIPE_FORMULA_SEARCH_H

#include "recipe/formula/plain_cast.h"
#include "recipe/pattern/pattern.h"

extern bool search_is_pattern(const Term *term);

/* Refuses a term that is no pattern.  NULL gives an absent one. */
extern PatternText search_pattern(Compiler *compiler, const Term *term);

/* A regular expression of our own, whose errors point at the blame. */
extern PatternText search_own_regex(Compiler *compiler, const char *regex);

/* Translates, and has PostgreSQL check the result. */
extern Translation search_translate(Compiler *compiler,
									const PatternRequest *request);

/* Returns the value as text in a collation that lets it be searched. */
extern Sql *search_subject(Compiler *compiler, Value value);

/* The same with '' for NULL, since COPY loads an empty cell as NULL. */
extern Sql *search_subject_or_empty(Compiler *compiler, Value value);

/* Replaces the first match, or all. */
extern Value search_replace(Compiler *compiler, Value value,
							Translation translation, bool is_global);

#endif
