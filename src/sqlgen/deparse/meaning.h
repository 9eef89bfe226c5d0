/*
 * Telling whether two analyzed trees mean the same.
 */
#ifndef WRANGLE_MEANING_H
#define WRANGLE_MEANING_H

#include "nodes/nodes.h"

/*
 * Do these queries, or expressions, differ only in how they were spelled?
 * This is meant for comparing a tree with the result of deparsing and
 * analyzing it again, and is no general test of equivalence.
 */
extern bool meaning_is_same(Node *a, Node *b);

#endif
