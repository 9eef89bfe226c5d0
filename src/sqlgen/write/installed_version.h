/*
 * Gives a clear error when a step needs ALTER EXTENSION UPDATE.
 */
#ifndef WRANGLE_INSTALLED_VERSION_H
#define WRANGLE_INSTALLED_VERSION_H

/* Refuses a step's query if it calls a function that the update would add. */
extern void installed_version_check(const char *step, const char *query);

#endif
