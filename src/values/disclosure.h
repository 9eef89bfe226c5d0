/*
 * Decides whether an error message may show a row's values.
 */
#ifndef WRANGLE_DISCLOSURE_H
#define WRANGLE_DISCLOSURE_H

extern void disclosure_install(void);

/*
 * Call it only on the way to an error.  If it returns false, the error's
 * context tells the user why the value is not shown.
 */
extern bool disclosure_is_allowed(void);

#endif
