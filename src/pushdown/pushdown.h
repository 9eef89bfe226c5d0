/*
 * Takes a filter on a window's date down to the table.  README has the steps.
 */
#ifndef WRANGLE_PUSHDOWN_H
#define WRANGLE_PUSHDOWN_H

extern void pushdown_install(void);

#endif
