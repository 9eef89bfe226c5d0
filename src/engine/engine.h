/*
 * The engine runs window functions, aggregates and sorts on batches of rows,
 * in plan nodes of its own.  README follows a query through it.
 */
#ifndef WRANGLE_ENGINE_H
#define WRANGLE_ENGINE_H

extern void engine_install(void);

#endif
