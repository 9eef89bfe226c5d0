/*
 * The argument "frame" of partition.
 */
#ifndef WRANGLE_FRAME_H
#define WRANGLE_FRAME_H

#include "sqlgen/source/source.h"

typedef struct StepFrame
{
	char *sql;
	bool uses_peers; /* a tie-break among the keys would change its meaning */
} StepFrame;

/* Reads a frame clause over these order keys, which are SQL. */
extern StepFrame *frame_parse(StepSource *source, const char *text,
							  List *order_by);

#endif
