/*
 * The functions of a formula.  Each is a row of a table: that in function.c,
 * or that in the file of its family.
 */
#ifndef WRANGLE_RECIPE_FUNCTION_H
#define WRANGLE_RECIPE_FUNCTION_H

#include "recipe/formula/cast.h"
#include "recipe/formula/scope.h"
#include "runtime/date_unit.h"

#define FUNCTION_MAX_K 1000

/* A call whose arguments have been compiled, as its handler receives it. */
typedef struct Call
{
	Compiler *compiler;
	Scope *scope;
	const struct Function *function;
	const Term *term; /* NULL for a call that the recipe does not spell out */
	Value *values;	  /* the arguments, with lists spread out */
	int count;
	int capacity;
	int list_length; /* how many of the values came from lists */
	const DateUnit *unit;
} Call;

/*
 * "arguments" has a letter for each.  Those after a "?" are optional, and one
 * before a "+" can be repeated.
 *
 *	v  any value			a  any value, with a bare literal as text
 *	n  a number				t  any value, as text
 *	b  true or false		d  a date or timestamp
 *	c  a count of characters	i  an integer
 *	j  an array, as jsonb	r  left for the handler to read (function_term)
 *	l  a list of values		u  a unit of time
 *	w  a date or time as a wall clock shows it, as a timestamp
 *
 * These are whole numbers that must be written out:
 *
 *	k  from 1				K  from 1 to FUNCTION_MAX_K, which is the default
 *	L  from 1, with that same default
 *	B  rows before; -1, the default, is all
 *	A  rows after; -1 is all, and the default is 0
 */
typedef struct Function
{
	const char *name;
	const char *arguments;
	Value (*compile)(Call *call);
	const char *sql; /* for "compile": mostly a template over the arguments */
} Function;

extern const Function *function_look_up(const char *name);

/* Calls a function on values that fit its arguments already. */
extern Value function_apply(Scope *scope, const char *name, Value *values,
							int count);

/* Returns a list of the values' Sql, to fill a template with. */
extern List *function_parts(const Value *values, int count);

/*
 * The simplest handler: it fills the function's template with the arguments.
 */
extern Value function_plain(Call *call);

/* The same for a template that some values make fail. */
extern Value function_fallible(Call *call);

/* An argument as it was written, counting from 0; NULL if it is absent. */
extern Term *function_term(const Call *call, int index);

/* The tables of texts.c, dates.c, arrays.c and data_type.c */
extern const Function text_functions[];
extern const Function date_functions[];
extern const Function array_functions[];
extern const Function type_functions[];

/* logic.c */
extern Value logic_compare(Call *call);
extern Value logic_in(Call *call);
extern Value logic_connect(Call *call);
extern Value logic_case(Call *call);
extern Value logic_coalesce(Call *call);
extern Value logic_if_null(Call *call);
extern Value logic_is_missing(Call *call);
extern Value logic_is_null(Call *call);

/* arithmetic.c */
extern Value arithmetic_operator(Call *call);
extern Value arithmetic_negate(Call *call);
extern Value arithmetic_divide(Call *call);
extern Value arithmetic_exact_or_float(Call *call);
extern Value arithmetic_mod(Call *call);
extern Value arithmetic_abs(Call *call);
extern Value arithmetic_to_whole(Call *call);
extern Value arithmetic_round(Call *call);
extern Value arithmetic_log(Call *call);

/* aggregate.c */

/* Returns NULL if no aggregate has this name. */
extern const Function *aggregate_find(const char *name);
extern List *aggregate_names(void);

/* Readies the arguments of a call, once, for aggregate_in_group. */
extern void aggregate_prepare(Call *call);

/*
 * Returns the call as an item of a SELECT with GROUP BY.  It sees only the
 * rows that pass "filter", unless that is NULL.
 */
extern Value aggregate_in_group(Call *call, Sql *filter);

/* windows.c */
extern void window_check_allowed(Call *call);
extern Value window_add_slot(Call *call, const char *template, List *parts);
extern Value window_ordered(Call *call);
extern Value window_ranking(Call *call);
extern Value window_rolling_extreme(Call *call);
extern Value window_neighbor(Call *call);
extern Value window_fill(Call *call);
extern Value window_list(Call *call);
extern Value window_session(Call *call);

#endif
