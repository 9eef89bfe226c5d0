/*
 * The argument "compute" of partition and resample: a list of expressions over
 * aggregates and window functions, each with the name of its column.
 *
 * A step writes each of an expression's calls and lifts it out, as
 * lifted_calls.h describes.  compute_expression_sql then writes what is left.
 */
#ifndef WRANGLE_COMPUTE_H
#define WRANGLE_COMPUTE_H

#include "sqlgen/arguments/computed_call.h"

typedef struct ComputedColumn
{
	char *text; /* as the user wrote it */
	Node *raw;
	List *calls; /* of ComputedCall */
	char *name;
	StepColumn *namesake; /* the source's column that AS names, or NULL */
} ComputedColumn;

extern List *compute_parse(StepSource *source, const char *compute);

/* Starts the UserSql to which the column's raw tree belongs. */
extern void compute_begin(UserSql *sql, const ComputedColumn *computed);

/* Is the expression one call and nothing else? */
extern bool compute_is_one_call(const ComputedColumn *computed);

/*
 * SQL for the expression over the level that its calls were lifted to.  A
 * division with such a call on either side is exact, and NULL if by zero.
 */
extern char *compute_expression_sql(StepSource *level,
									ComputedColumn *computed);

#endif
