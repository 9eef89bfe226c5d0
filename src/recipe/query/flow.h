/*
 * A compiled recipe, before it is laid out as SQL.
 *
 * Steps do not become query levels one for one.  Each value that a step
 * computes is a slot, defined once in terms of earlier slots, and a column is
 * only a name for one.  So renaming and moving cost nothing, what no result
 * needs is left out, and independent windows can share a level.
 *
 * A step that makes other rows, such as a join or a grouping, is a slot too.
 * It closes the levels so far into a relation, and gives the FROM clause of
 * the next level, which reads that relation and may read other datasets.
 */
#ifndef WRANGLE_RECIPE_FLOW_H
#define WRANGLE_RECIPE_FLOW_H

#include "lib/stringinfo.h"
#include "nodes/pg_list.h"

typedef enum SqlKind
{
	SQL_TEXT,
	SQL_TEMPLATE, /* text, with $1 for a part and @1 for it as an operand */
	SQL_JOINED,	  /* parts, with text between them */
	SQL_SLOT,
	SQL_WINDOW, /* what follows OVER; its one part is the definition */
	SQL_BELOW,	/* in a FROM clause: the rows so far */
	SQL_ITEM	/* in a FROM clause: an expression, and the column it gives */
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
	SLOT_FILTER, /* a condition; later slots see only the rows it keeps */
	SLOT_FROM,	 /* a FROM clause; later slots see the rows that it gives */
	SLOT_FROM_COLUMN /* a column that such a clause adds */
} SlotKind;

typedef struct Slot
{
	SlotKind kind;
	Sql *definition;
	const char *name;  /* preferred; the writer makes it unique */
	int number;		   /* its step's place among the slots, from 1 */
	bool removes_rows; /* so later slots may see other values than earlier */
	bool is_costly;	   /* the planner must not copy it into its readers */
	List *looks;	   /* what data/preview.c has learned of its values */

	/* The rest is set anew by each call of flow_schedule. */
	bool is_needed;
	bool crosses_from; /* it is read in or after a later FROM clause */
	bool is_inlined;   /* written out wherever it is read */
	int stage;
	int level;		/* the query level that computes it, from 1 */
	int last_level; /* the last one that reads it */
	int last_use;	/* likewise, but not counting the result's columns */
	int64 weight;	/* the pieces of SQL that the planner may copy with it */

	/* Set by the writer. */
	const char *column; /* its name in the SQL */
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
	const char *from;  /* what its first level reads */
	const char *alias; /* the name that this has there */
	List *slots;	   /* in the order of their steps */
	List *new_columns; /* the Slots that the next FROM clause will add */
	int last_removal;  /* the number of the latest slot that removes rows */
	List *outputs;
	List *order_by; /* of Sql */
} Flow;

extern Sql *flow_text(const char *text, Oid type);
extern Sql *flow_integer(int number);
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
 * Returns a reference to a column that the next FROM clause must give, under
 * the name that this reference prints as.  Until then its number is
 * FLOW_NOT_YET, and no slot may read it.
 */
#define FLOW_NOT_YET PG_INT32_MAX
extern Sql *flow_new_column(Flow *flow, Oid type, const char *name);

/* Stands for the rows so far.  A FROM clause must hold it once. */
extern Sql *flow_below(void);

/*
 * Gives "expression AS column".  The flow_joined list that holds it leaves it
 * out if nothing reads the column.
 */
extern Sql *flow_item(Sql *expression, Sql *column);

/*
 * Adds a FROM clause.  Later slots may read its new columns, and those earlier
 * slots that it passes on under their own names.  "removes_rows" says that
 * those may lose values, or gain NULLs.
 */
extern void flow_add_from(Flow *flow, Sql *clause, bool removes_rows);

/* Appends to the list each Slot that the SQL reads directly, with repeats. */
extern List *flow_slots_read(List *slots, Sql *sql);

/* Returns these references to slots, with each slot once. */
extern List *flow_unique_slots(List *references);

/* Is it an SQL_ITEM that the scheduler has found to be of no use? */
extern bool flow_is_left_out(const Sql *sql);

/*
 * Appends the SQL.  "replace" sees each piece first, and returns what to write
 * in its place, or the piece itself.  It must replace slots, windows and
 * SQL_BELOW.
 */
typedef Sql *(*SqlReplacer)(Sql *piece, void *context);
extern void flow_append_sql(StringInfo out, Sql *sql, SqlReplacer replace,
							void *context);

#endif
