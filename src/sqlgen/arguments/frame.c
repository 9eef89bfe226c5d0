/*
 * The argument "frame" of partition, and the frames of single calls.
 */
#include "postgres.h"

#include "nodes/nodeFuncs.h"
#include "parser/analyze.h"
#include "parser/parser.h"

#include "sqlgen/arguments/fragment.h"
#include "sqlgen/arguments/frame.h"
#include "sqlgen/write/sql_text.h"

#define WHOLE_PARTITION                                                       \
	(FRAMEOPTION_START_UNBOUNDED_PRECEDING |                                  \
	 FRAMEOPTION_END_UNBOUNDED_FOLLOWING)

bool
frame_is_alone(const WindowDef *window)
{
	return window->refname == NULL && window->partitionClause == NIL &&
		   window->orderClause == NIL &&
		   (window->frameOptions & FRAMEOPTION_NONDEFAULT);
}

/* The offsets' types depend on the keys, so core must see the whole window. */
static WindowClause *
analyze_window(StepSource *source, UserSql *sql, const WindowDef *frame,
			   List *order_by)
{
	RawStmt *parsed =
		linitial(raw_parser(psprintf("SELECT FROM %s WINDOW %s", source->from,
									 sql_window("w", NIL, order_by, NULL)),
							RAW_PARSE_DEFAULT));
	WindowDef *window =
		linitial(castNode(SelectStmt, parsed->stmt)->windowClause);
	Query *query;

	window->frameOptions = frame->frameOptions;
	window->startOffset = frame->startOffset;
	window->endOffset = frame->endOffset;
	window->location = frame->location;
	query = parse_analyze_fixedparams(parsed, sql->statement, NULL, 0, NULL);
	user_sql_check_read_only(sql, (Node *) query);
	return linitial(query->windowClause);
}

static char *
bound_sql(StepSource *source, bool is_current_row, Node *offset,
		  bool is_preceding)
{
	if (is_current_row)
		return "CURRENT ROW";
	return psprintf(
		"%s %s",
		offset ? fragment_sql(source, strip_implicit_coercions(offset))
			   : "UNBOUNDED",
		is_preceding ? "PRECEDING" : "FOLLOWING");
}

static char *
frame_sql(StepSource *source, WindowClause *window)
{
	int options = window->frameOptions;

	return psprintf("%s BETWEEN %s AND %s%s",
					options & FRAMEOPTION_ROWS	  ? "ROWS"
					: options & FRAMEOPTION_RANGE ? "RANGE"
												  : "GROUPS",
					bound_sql(source, options & FRAMEOPTION_START_CURRENT_ROW,
							  window->startOffset,
							  !(options & FRAMEOPTION_START_OFFSET_FOLLOWING)),
					bound_sql(source, options & FRAMEOPTION_END_CURRENT_ROW,
							  window->endOffset,
							  options & FRAMEOPTION_END_OFFSET_PRECEDING),
					options & FRAMEOPTION_EXCLUDE_CURRENT_ROW
						? " EXCLUDE CURRENT ROW"
					: options & FRAMEOPTION_EXCLUDE_GROUP ? " EXCLUDE GROUP"
					: options & FRAMEOPTION_EXCLUDE_TIES  ? " EXCLUDE TIES"
														  : "");
}

StepFrame *
frame_read(StepSource *source, UserSql *sql, const WindowDef *window,
		   List *order_by)
{
	StepFrame *frame = palloc(sizeof(StepFrame));
	int options = window->frameOptions;
	bool excludes_peers =
		options & (FRAMEOPTION_EXCLUDE_GROUP | FRAMEOPTION_EXCLUDE_TIES);

	frame->uses_peers = excludes_peers || !(options & FRAMEOPTION_ROWS);
	if (order_by == NIL &&
		(excludes_peers || (options & WHOLE_PARTITION) != WHOLE_PARTITION))
		ereport(ERROR, errcode(ERRCODE_WINDOWING_ERROR),
				errmsg("frame depends on the order of the rows"),
				errhint("Give order_by, such as order_by => 'date'."));
	frame->sql =
		frame_sql(source, analyze_window(source, sql, window, order_by));
	return frame;
}

StepFrame *
frame_parse(StepSource *source, const char *text, List *order_by)
{
	UserSql sql;
	List *windows;
	StepFrame *frame;

	user_sql_begin(&sql, "frame", "SELECT WINDOW w AS (", text, "\n)");
	windows = user_sql_parse_clause(&sql, offsetof(SelectStmt, windowClause));
	if (list_length(windows) != 1 || !frame_is_alone(linitial(windows)))
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("frame is not a frame clause: \"%s\"", text),
			errhint(
				"Write one such as 'rows between 2 preceding and current row'."));
	frame = frame_read(source, &sql, linitial(windows), order_by);
	user_sql_end(&sql);
	return frame;
}
