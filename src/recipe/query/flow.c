/*
 * Building and printing the pieces of SQL that a recipe compiles to.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "miscadmin.h"
#include "catalog/pg_type.h"

#include "recipe/query/flow.h"

#define MAX_INDENT 40

static Sql *
make_sql(SqlKind kind, const char *text, List *parts)
{
	Sql *sql = palloc0(sizeof(Sql));
	ListCell *cell;

	sql->kind = kind;
	sql->text = text;
	sql->parts = parts;
	sql->size = 1;
	sql->hash =
		text ? hash_bytes((const unsigned char *) text, strlen(text)) : kind;
	foreach(cell, parts)
	{
		Sql *part = lfirst(cell);

		sql->size += part->size;
		sql->hash = hash_combine(sql->hash, part->hash);
		sql->reads_rows |= part->reads_rows;
		sql->can_fail |= part->can_fail;
	}
	return sql;
}

Sql *
flow_text(const char *text, Oid type)
{
	Sql *sql = make_sql(SQL_TEXT, text, NIL);

	sql->type = type;
	sql->needs_parentheses = text[0] == '-';
	return sql;
}

Sql *
flow_integer(int number)
{
	return flow_text(psprintf("%d", number), INT4OID);
}

Sql *
flow_joined(List *parts, const char *separator)
{
	return make_sql(SQL_JOINED, separator, parts);
}

Sql *
flow_window(Sql *definition, List *keys)
{
	Sql *sql = make_sql(SQL_WINDOW, NULL, list_make1(definition));

	sql->keys = keys;
	sql->reads_rows = true;
	return sql;
}

/*
 * Does the template need parentheses as an operand?  A call, a cast or a CASE
 * does not.  Anything else with a space outside parentheses does, and so does
 * a bare "$1", which could be anything.
 */
static bool
has_loose_words(const char *template)
{
	int depth = 0;

	if (strncmp(template, "CASE ", strlen("CASE ")) == 0)
		return false;
	if (strcmp(template, "$1") == 0)
		return true;
	for (const char *next = template; *next != '\0'; next++)
	{
		depth += (*next == '(') - (*next == ')');
		if (*next == ' ' && depth == 0)
			return true;
	}
	return false;
}

Sql *
flow_template(const char *template, List *parts)
{
	Sql *sql = make_sql(SQL_TEMPLATE, template, parts);
	uint32 mentioned = 0;

	/* A part that is written twice counts twice. */
	for (const char *next = template; (next = strpbrk(next, "$@")); next++)
	{
		int index = next[1] - '1';

		if (mentioned & (1U << index))
			sql->size += ((Sql *) list_nth(parts, index))->size;
		mentioned |= 1U << index;
	}
	sql->needs_parentheses = has_loose_words(template);
	return sql;
}

static Sql *
make_slot(Flow *flow, SlotKind kind, Sql *definition, const char *name)
{
	Sql *reference = make_sql(SQL_SLOT, NULL, NIL);
	Slot *slot = palloc0(sizeof(Slot));

	slot->kind = kind;
	slot->definition = definition;
	slot->name = name;
	slot->number = FLOW_NOT_YET;

	reference->slot = slot;
	reference->hash = hash_bytes_uint32(list_length(flow->slots) +
										list_length(flow->new_columns));
	reference->type = definition->type;
	reference->reads_rows = kind == SLOT_INPUT || kind == SLOT_FROM_COLUMN ||
							definition->reads_rows;
	return reference;
}

static void
append_slot(Flow *flow, Slot *slot, bool removes_rows)
{
	flow->slots = lappend(flow->slots, slot);
	slot->number = list_length(flow->slots);
	slot->removes_rows = removes_rows;
	if (removes_rows)
		flow->last_removal = slot->number;
}

Sql *
flow_add_slot(Flow *flow, SlotKind kind, Sql *definition, const char *name)
{
	Sql *reference = make_slot(flow, kind, definition, name);

	append_slot(flow, reference->slot, kind == SLOT_FILTER);
	return reference;
}

Sql *
flow_new_column(Flow *flow, Oid type, const char *name)
{
	Sql *reference =
		make_slot(flow, SLOT_FROM_COLUMN, flow_text("", type), name);

	flow->new_columns = lappend(flow->new_columns, reference->slot);
	return reference;
}

Sql *
flow_below(void)
{
	return make_sql(SQL_BELOW, NULL, NIL);
}

Sql *
flow_item(Sql *expression, Sql *column)
{
	return make_sql(SQL_ITEM, "$1 AS $2", list_make2(expression, column));
}

void
flow_add_from(Flow *flow, Sql *clause, bool removes_rows)
{
	Slot *from = make_slot(flow, SLOT_FROM, clause, NULL)->slot;
	ListCell *cell;

	append_slot(flow, from, removes_rows);
	foreach(cell, flow->new_columns)
		((Slot *) lfirst(cell))->number = from->number;
	flow->slots = list_concat(flow->slots, flow->new_columns);
	flow->new_columns = NIL;
}

List *
flow_slots_read(List *slots, Sql *sql)
{
	ListCell *cell;

	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	if (sql->slot != NULL)
		return lappend(slots, sql->slot);
	foreach(cell, sql->parts)
		slots = flow_slots_read(slots, lfirst(cell));
	return slots;
}

List *
flow_unique_slots(List *references)
{
	List *slots = NIL;
	List *unique = NIL;
	ListCell *cell;

	foreach(cell, references)
	{
		slots = list_append_unique_ptr(slots, ((Sql *) lfirst(cell))->slot);
		if (list_length(slots) > list_length(unique))
			unique = lappend(unique, lfirst(cell));
	}
	return unique;
}

bool
flow_is_left_out(const Sql *sql)
{
	return sql->kind == SQL_ITEM &&
		   !((Sql *) lsecond(sql->parts))->slot->is_needed;
}

typedef struct Printer
{
	StringInfo out;
	SqlReplacer replace;
	void *context;
} Printer;

static void print(const Printer *printer, Sql *sql, bool as_operand);

/* Returns the column of the next character, but at most MAX_INDENT. */
static int
current_column(const StringInfoData *out)
{
	int column = 0;

	while (column < Min(out->len, MAX_INDENT) &&
		   out->data[out->len - 1 - column] != '\n')
		column++;
	return column;
}

/*
 * Indents after a line break, so that a piece's lines start under its first.
 */
static void
print_character(StringInfo out, char character, int indent)
{
	appendStringInfoCharMacro(out, character);
	if (character == '\n')
		appendStringInfoSpaces(out, indent);
}

static void
print_template(const Printer *printer, Sql *sql)
{
	int indent = current_column(printer->out);

	for (const char *next = sql->text; *next != '\0'; next++)
	{
		if (*next == '$' || *next == '@')
		{
			print(printer, list_nth(sql->parts, next[1] - '1'), *next == '@');
			next++;
		}
		else
			print_character(printer->out, *next, indent);
	}
}

static void
print_joined(const Printer *printer, Sql *sql)
{
	int indent = current_column(printer->out);
	int printed = 0;
	ListCell *cell;

	foreach(cell, sql->parts)
	{
		if (flow_is_left_out(lfirst(cell)))
			continue;
		if (printed++ > 0)
			for (const char *next = sql->text; *next != '\0'; next++)
				print_character(printer->out, *next, indent);
		print(printer, lfirst(cell), false);
	}
}

static void
print(const Printer *printer, Sql *sql, bool as_operand)
{
	bool parenthesize;

	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	sql = printer->replace(sql, printer->context);
	parenthesize = as_operand && sql->needs_parentheses;

	if (parenthesize)
		appendStringInfoChar(printer->out, '(');
	if (sql->kind == SQL_TEMPLATE || sql->kind == SQL_ITEM)
		print_template(printer, sql);
	else if (sql->kind == SQL_JOINED)
		print_joined(printer, sql);
	else if (sql->kind == SQL_TEXT)
		appendStringInfoString(printer->out, sql->text);
	else
		elog(ERROR, "a piece of a recipe's SQL was not replaced");
	if (parenthesize)
		appendStringInfoChar(printer->out, ')');
}

void
flow_append_sql(StringInfo out, Sql *sql, SqlReplacer replace, void *context)
{
	print(&(Printer){out, replace, context}, sql, false);
}
