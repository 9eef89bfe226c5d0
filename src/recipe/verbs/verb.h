/*
 * The verbs.  Each is a row of the table in verb.c, and one handler.
 */
#ifndef WRANGLE_RECIPE_VERB_H
#define WRANGLE_RECIPE_VERB_H

#include "recipe/formula/formula.h"
#include "recipe/verbs/new_column.h"

/*
 * A step that is being applied.  It is an error if the verb's handler leaves a
 * parameter unread.
 */
typedef struct Action
{
	Compiler *compiler;
	const Step *step;
	const struct Verb *verb;
	List *unread; /* of VerbParameter */
} Action;

/* Refuses a verb that is not supported. */
extern void verb_check(const Step *step);
extern void verb_apply(Compiler *compiler, const Step *step);

/*
 * These read a parameter, as a TERM_LIST or as its one value, and set the
 * compiler's blame to it.  The optional ones return NULL if it is absent.  A
 * parameter can be read only once.
 */
extern Term *verb_optional_list(Action *action, const char *name);
extern Term *verb_list(Action *action, const char *name);
extern Term *verb_optional_value(Action *action, const char *name);
extern Term *verb_value(Action *action, const char *name);
extern bool verb_has(const Action *action, const char *name);

/* The parameter's first value, or NULL.  The parameter stays unread. */
extern Term *verb_peek(const Action *action, const char *name);

/*
 * Reads a list such as [a, 'b'], [c, 'd'], and returns the first Term of each
 * pair.  "what" describes a pair, for the error.
 */
extern List *verb_pairs(Action *action, const char *name, const char *what);

/* Reads col: for a verb that rewrites values.  * leaves out row numbers. */
extern List *verb_text_columns(Action *action);

/*
 * The index of the parameter's word in a table, as for LOOK_UP.  The first is
 * for a parameter that the step must have.  The second takes a list of WORDS,
 * and gives -1 if the parameter is absent.
 */
#define VERB_LOOK_UP(action, name, table)                                     \
	verb_look_up(action, name, table, sizeof((table)[0]))
extern int verb_choice(Action *action, const char *name,
					   const char *const *choices);
extern int verb_look_up(Action *action, const char *name, const void *table,
						size_t row_size);

/* Reads a parameter that is true or false.  An absent one is false. */
extern bool verb_flag(Action *action, const char *name);

/* These read a literal, and give "absent" if the step lacks the parameter. */
extern int verb_count(Action *action, const char *name, int absent);
extern const char *verb_string(Action *action, const char *name,
							   const char *absent);

/* Reads group: and order:, for formulas that may hold window functions. */
extern Scope verb_scope(Action *action);

/* columns.c */
extern const char *verb_new_name(Compiler *compiler, Term *term);

/*
 * Adds a column as derive does.  It is named by "as:", or else column1 and so
 * on, and goes after the rightmost of the RecipeColumns that it has read.
 */
extern void verb_add_column(Action *action, List *read, Value value);
extern void verb_window(Action *action);
extern void verb_derive(Action *action);
extern void verb_set(Action *action);
extern void verb_drop(Action *action);
extern void verb_select(Action *action);
extern void verb_move(Action *action);

/* rename.c */
extern void verb_rename(Action *action);

/* header.c */
extern void verb_header(Action *action);

/* group.c */
extern void verb_groupby(Action *action);
extern void verb_pivot(Action *action);
extern void verb_valuestocols(Action *action);

/* expand.c */
extern void verb_unpivot(Action *action);
extern void verb_flatten(Action *action);
extern void verb_splitrows(Action *action);

/* nest.c */
extern void verb_nest(Action *action);
extern void verb_unnest(Action *action);

/* join.c */
extern void verb_join(Action *action);
extern void verb_lookup(Action *action);

/* union.c */
extern void verb_union(Action *action);

/* rows.c */
extern void verb_keep_rows(Compiler *compiler, Value condition, bool keep);
extern void verb_sort(Action *action);
extern void verb_keep(Action *action);
extern void verb_delete(Action *action);
extern void verb_deduplicate(Action *action);

/* filter.c */
extern void verb_filter(Action *action);

/* settype.c */
extern void verb_settype(Action *action);

/* replace.c */
extern void verb_replace(Action *action);
extern void verb_convertpattern(Action *action);

/* split.c */
extern void verb_split(Action *action);
extern void verb_extract(Action *action);
extern void verb_extractlist(Action *action);
extern void verb_countpattern(Action *action);

/* format.c */
extern void verb_textformat(Action *action);
extern void verb_dateformat(Action *action);
extern void verb_replacemissing(Action *action);
extern void verb_replacemismatched(Action *action);

/* combine.c */
extern void verb_merge(Action *action);
extern void verb_case(Action *action);
extern void verb_bin(Action *action);

#endif
