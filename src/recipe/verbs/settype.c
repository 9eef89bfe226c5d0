/*
 * The verb settype.
 */
#include "postgres.h"

#include "recipe/formula/data_type.h"
#include "recipe/verbs/verb.h"

void
verb_settype(Action *action)
{
	Compiler *compiler = action->compiler;
	Term *format = verb_optional_value(action, "format");
	DataType target =
		data_type_read(compiler, verb_list(action, "type"), format);
	ListCell *cell;

	/* Some exports give the type again, with its format. */
	if (verb_has(action, "datetimeType"))
		target = data_type_read(compiler, verb_list(action, "datetimeType"),
								format);

	/* Accept and ignore this: a column's type never changes by itself here. */
	verb_flag(action, "lockDataType");
	foreach(cell, term_columns(compiler, verb_list(action, "col")))
	{
		RecipeColumn *column = lfirst(cell);

		verb_set_column(compiler, column,
						data_type_convert(compiler, target, column->value));
	}
}
