/*
 * The engine runs window functions and sorts on batches of rows, in the plan
 * nodes WrangleWindow and WrangleSort.  README follows a query through it.
 */
#ifndef WRANGLE_ENGINE_H
#define WRANGLE_ENGINE_H

extern void engine_install(void);

#endif
