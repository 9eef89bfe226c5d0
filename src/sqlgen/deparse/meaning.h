/*
 * Telling whether two analyzed trees mean the same.
 */
#ifndef WRANGLE_MEANING_H
#define WRANGLE_MEANING_H

#include "nodes/nodes.h"

/*
 * Are these queries, or expressions, the same but for how they were spelled?
 * It is meant for a tree and the one that its written-back text gives.
 */
extern bool meaning_is_same(Node *a, Node *b);

#endif
