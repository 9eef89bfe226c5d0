/*
 * The verbs.  Each is a row of the table in verb.c, and one handler.
 */
#ifndef WRANGLE_RECIPE_VERB_H
#define WRANGLE_RECIPE_VERB_H

#include "recipe/formula/formula.h"

/* A list of words for verb_choice, or for a row of the table. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A step being applied.  Any parameter that its handler leaves is an error. */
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
 * Reading parameters: as a TERM_LIST, or as the one value.  The optional ones
 * are NULL if absent.  Each points errors at what it returns.
 */
extern Term *verb_optional_list(Action *action, const char *name);
extern Term *verb_list(Action *action, const char *name);
extern Term *verb_optional_value(Action *action, const char *name);
extern Term *verb_value(Action *action, const char *name);
extern bool verb_has(const Action *action, const char *name);

/* The index of the parameter's word in "choices", or -1 if it is absent. */
extern int verb_choice(Action *action, const char *name,
					   const char *const *choices);

/* True or false; false if it is absent. */
extern bool verb_flag(Action *action, const char *name);

/* Reads group: and order:, for formulas that may hold window functions. */
extern Scope verb_scope(Action *action);

/* columns.c */
extern RecipeColumn *verb_make_column(Compiler *compiler, const char *name,
									  Value value);
extern void verb_set_column(Compiler *compiler, RecipeColumn *column,
							Value value);
extern const char *verb_new_name(Compiler *compiler, Term *term);
extern void verb_window(Action *action);
extern void verb_derive(Action *action);
extern void verb_set(Action *action);
extern void verb_drop(Action *action);
extern void verb_move(Action *action);

/* rename.c */
extern void verb_rename(Action *action);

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

/* Is the value neither blank nor of the type, given as settype takes it? */
extern Value verb_mismatch_test(Action *action, Term *type, Value value);

#endif
