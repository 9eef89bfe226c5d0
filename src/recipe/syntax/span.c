/*
 * Stretches of a recipe, and the line and column at which they start.
 */
#include "recipe/syntax/characters.h"
#include "recipe/syntax/span.h"

SpanPosition
span_locate(Span at)
{
	SpanPosition place = {.line = 1, .column = 1, .whole_line = at};
	const char *next = at.script;

	if (strncmp(next, BYTE_ORDER_MARK, 3) == 0)
		next += 3;
	place.whole_line.start = next;
	while (next < at.start)
	{
		if (match(next, line_ends))
		{
			next += match(next, line_ends);
			place.whole_line.start = next;
			place.line++;
			place.column = 1;
		}
		else if (!continues_character(*next++))
			place.column++;
	}
	place.whole_line.end = skip_line(at.start);
	return place;
}
