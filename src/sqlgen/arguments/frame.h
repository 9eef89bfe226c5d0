/*
 * The argument "frame" of partition, and the frames of single calls.
 */
#ifndef WRANGLE_FRAME_H
#define WRANGLE_FRAME_H

#include "sqlgen/source/source.h"
#include "sqlgen/user_sql.h"

typedef struct StepFrame
{
	char *sql;
	bool uses_peers; /* a tie-break among the keys would change its meaning */
} StepFrame;

/* Reads a frame clause over these order keys, which are SQL. */
extern StepFrame *frame_parse(StepSource *source, const char *text,
							  List *order_by);

/* Does the window have a frame, and nothing else? */
extern bool frame_is_alone(const WindowDef *window);

/* Reads the frame of a raw window that was parsed from "sql". */
extern StepFrame *frame_read(StepSource *source, UserSql *sql,
							 const WindowDef *window, List *order_by);

#endif
