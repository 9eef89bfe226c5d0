/*
 * Keeping the rows outside a date filter from raising errors.
 *
 * Such a row may have a frame that was cut short.  In amount / sum(amount)
 * OVER w, its sum can then be zero where the whole frame's is not.
 */
#ifndef WRANGLE_PUSHDOWN_GUARD_H
#define WRANGLE_PUSHDOWN_GUARD_H

#include "reach/chain.h"

/*
 * The chain's highest level has the filter, which is "condition".  Changes the
 * level beneath it to compute what could fail only for the rows that pass.
 * Returns false if that is not enough.
 */
extern bool guard_against_errors(const Chain *chain, Node *condition);

#endif
