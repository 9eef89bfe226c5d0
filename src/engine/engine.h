/*
 * The engine: WrangleWindow and WrangleSort.
 */
#ifndef WRANGLE_ENGINE_H
#define WRANGLE_ENGINE_H

extern void engine_install(void);

#endif
