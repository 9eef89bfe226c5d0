/*
 * Checks of a call's arguments, for a kernel's create().
 */
#ifndef WRANGLE_ARGUMENTS_H
#define WRANGLE_ARGUMENTS_H

#include "kernels/kernel.h"

/* An option's value.  These refuse NULL. */
extern Datum option_required(const KernelCall *call, const char *name);
extern int64 option_integer(const KernelCall *call, const char *name);
extern int64 option_at_least(const KernelCall *call, const char *name,
							 int64 minimum);

/* False if the option is NULL, or the function has none of that name. */
extern bool option_is_given(const KernelCall *call, const char *name);

/*
 * Raises 'argument "name" of f must be <requirement>, not <its value>'.  The
 * hint may be NULL.
 */
extern void option_refuse(const KernelCall *call, const char *name,
						  const char *requirement, const char *hint)
	__attribute__((noreturn));

/* Raises 'argument "name" of f must be <requirement>, not type <type>'. */
extern void argument_refuse_type(const KernelCall *call, const char *name,
								 Oid type, const char *requirement,
								 const char *hint) __attribute__((noreturn));

/*
 * A function of numbers has an overload for "record", so that a cell reaches
 * the hint below.  This refuses any other row that it lets in.
 */
extern void argument_refuse_row(const KernelCall *call)
	__attribute__((noreturn));

/* kernel_create() asks this for every function of ours. */
extern void argument_refuse_cell(const KernelCall *call);

#endif
