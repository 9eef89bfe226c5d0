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
 * Prints an argument of any type for an error message, cut short if it is
 * long.  It gives "NULL" for a null, and VALUE_HIDDEN for a value that the
 * user may not read.
 */
extern char *row_label_argument(FunctionCallInfo fcinfo, int argument);

/*
 * Returns text such as " for id = 7, region = north" from the pairs that start
 * at this argument, or "" if there are none.
 */
extern char *row_label(FunctionCallInfo fcinfo, int first);

#endif
