/*
 * Looks at text that a recipe has computed, to learn what it holds.
 */
#ifndef WRANGLE_RECIPE_DATA_PREVIEW_H
#define WRANGLE_RECIPE_DATA_PREVIEW_H

#include "recipe/compiler.h"
#include "values/text/text_survey.h"

/* Call these before each step, and once after the last. */
extern void preview_start_step(Compiler *compiler);
extern void preview_end(Compiler *compiler);

/*
 * Judges the values that this text has in the rows so far.  With nothing to
 * look at, the verdict's type is InvalidOid.
 */
extern const TextVerdict *preview_look(Compiler *compiler, Sql *text,
									   TextUse use);

#endif
