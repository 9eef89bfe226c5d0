/*
 * Naming a row in a stored helper's error.
 *
 * A helper's last arguments are pairs of a column's name and its value.  They
 * cost next to nothing until an error prints them.
 */
#ifndef WRANGLE_ROW_LABEL_H
#define WRANGLE_ROW_LABEL_H

#include "fmgr.h"

/*
 * The text form of an argument of any type, cut short if long, or "NULL". Only
 * for errors: it withholds what the caller may not read.
 */
extern char *row_label_argument(FunctionCallInfo fcinfo, int argument);

/* " for id = 7, region = north" from the pairs that start here; "" if none. */
extern char *row_label(FunctionCallInfo fcinfo, int first);

#endif
