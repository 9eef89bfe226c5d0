/*
 * A compiled recipe, before it is laid out as SQL.
 *
 * Steps do not become query levels one for one.  Each value that a step
 * computes is a slot, defined once in terms of earlier slots, and a column is
 * only a name for one.  So renaming and moving cost nothing, what no result
 * needs is left out, and independent windows can share a level.
 */
#ifndef WRANGLE_RECIPE_FLOW_H
#define WRANGLE_RECIPE_FLOW_H

#include "lib/stringinfo.h"
#include "nodes/pg_list.h"

#include "sqlgen/source/relation.h"

typedef enum SqlKind
{
	SQL_TEXT,
	SQL_TEMPLATE, /* text, with $1 for a part and @1 for it as an operand */
	SQL_JOINED,	  /* parts, with text between them */
	SQL_SLOT,
	SQL_WINDOW /* what follows OVER; its one part is the definition */
} SqlKind;

/* A piece of SQL.  Pieces are shared, and so never changed once in use. */
typedef struct Sql
{
	SqlKind kind;
	const char *text;
	List *parts;
	List *keys; /* of a window: what it groups and orders by */
	struct Slot *slot;
	Oid type;				/* InvalidOid unless it is a whole expression */
	int64 size;				/* in pieces, with a slot counting as one */
	uint32 hash;			/* equal for pieces that are written the same */
	bool needs_parentheses; /* as an operand */
	bool reads_rows;		/* it is not a constant */
	bool can_fail;			/* some values give an error, as in a conversion */
} Sql;

typedef enum SlotKind
{
	SLOT_INPUT, /* read from the source */
	SLOT_SCALAR,
	SLOT_WINDOW,
	SLOT_BUNDLE, /* other slots as one row value, made by the writer */
	SLOT_FILTER	 /* a condition; later slots see only the rows it keeps */
} SlotKind;

typedef struct Slot
{
	SlotKind kind;
	Sql *definition;
	const char *name; /* preferred; the writer makes it unique */

	/* The rest is set by flow_schedule. */
	bool is_needed;
	bool is_inlined; /* written out wherever it is read */
	int stage;
	int level;		/* the query level that computes it, from 1 */
	int last_level; /* the last one that reads it */
	int last_use;	/* likewise, but not counting the result's columns */
	int64 weight;	/* the pieces of SQL that the planner may copy with it */

	/* Set by the writer. */
	int selected_level; /* the latest level that selects it */
	Sql *unpacked;		/* how to read it, once it is in a bundle */
} Slot;

typedef struct FlowOutput
{
	const char *name;
	Sql *sql;
} FlowOutput;

typedef struct Flow
{
	StepSource *input; /* the relation that its first level reads */
	List *slots;	   /* in the order of their steps */
	List *outputs;
	List *order_by; /* of Sql */
} Flow;

extern Sql *flow_text(const char *text, Oid type);
extern Sql *flow_joined(List *parts, const char *separator);
extern Sql *flow_window(Sql *definition, List *keys);

/*
 * The template must be our own text, since $ and @ are special in it.
 * Anything from the user goes in as a part.
 */
extern Sql *flow_template(const char *template, List *parts);

/* Adds a slot, and returns a reference to it. */
extern Sql *flow_add_slot(Flow *flow, SlotKind kind, Sql *definition,
						  const char *name);

/*
 * Appends the SQL.  "replace" sees each piece first, and returns what to write
 * in its place, or the piece itself.  It must replace slots and windows.
 */
typedef Sql *(*SqlReplacer)(Sql *piece, void *context);
extern void flow_append_sql(StringInfo out, Sql *sql, SqlReplacer replace,
							void *context);

#endif
