/*
 * Doing work that may fail, without failing the caller's transaction.
 */
#ifndef WRANGLE_ATTEMPT_H
#define WRANGLE_ATTEMPT_H

/*
 * Calls "work" in a subtransaction, which is kept only if it returns true.
 * Returns the error that it raised, or NULL.  An error that is about the
 * server and not the work, such as a cancel or a full disk, is raised again.
 */
extern ErrorData *attempt(bool (*work)(void *context), void *context);

#endif
