/*
 * The one C symbol behind all of wrangle's SQL window functions.
 */
#ifndef WRANGLE_WINDOW_FUNCTION_H
#define WRANGLE_WINDOW_FUNCTION_H

#include "fmgr.h"

extern PGDLLEXPORT Datum wrangle_window_function(PG_FUNCTION_ARGS);

#endif
