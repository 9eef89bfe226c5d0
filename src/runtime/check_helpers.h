/*
 * What the checks of delta_kpi's rows share with other stored helpers.
 */
#ifndef WRANGLE_CHECK_HELPERS_H
#define WRANGLE_CHECK_HELPERS_H

#include "fmgr.h"

/*
 * Does the row have id columns, all of them NULL or empty?  "keys" is the
 * number of the argument that names the date column; the ids follow the date.
 */
extern bool ids_are_blank(FunctionCallInfo fcinfo, int keys);

#endif
