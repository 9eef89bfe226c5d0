/*
 * Keeps a node's rows, so that they can be read again or backwards.
 */
#ifndef WRANGLE_REPLAY_H
#define WRANGLE_REPLAY_H

#include "engine/exec/output.h"

typedef struct Replay Replay;

extern Replay *replay_create(BatchNode *node, ProduceRows produce, int eflags);
extern void replay_rewind(Replay *replay);
extern void replay_forget(Replay *replay);

#endif
