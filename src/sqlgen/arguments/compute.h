/*
 * The argument "compute" of partition: a list of calls and their targets.
 */
#ifndef WRANGLE_COMPUTE_H
#define WRANGLE_COMPUTE_H

#include "sqlgen/source/source.h"

/* What a function sees of its partition. */
typedef enum CallKind
{
	CALL_AGGREGATE, /* all of it, or the frame */
	CALL_RANK,		/* groups of tied rows */
	CALL_SEQUENCE	/* one row after another */
} CallKind;

typedef struct ComputedColumn
{
	const char *function; /* as the user named it */
	CallKind kind;
	char *call; /* SQL that lacks only OVER */
	char *name;
	StepColumn *replaces; /* NULL for a new column */
} ComputedColumn;

extern List *compute_parse(StepSource *source, const char *compute);

#endif
