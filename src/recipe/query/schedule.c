/*
 * Decides which SELECT, or level, computes each of a flow's slots.
 *
 * First each slot goes into the earliest stage that it can.  A slot that reads
 * a window's result must be in a later stage than the window, and so must a
 * filter that follows it.  Then each stage gets as many levels as its scalars
 * and filters need.  Its windows go last and together, so that they can share
 * sorts.  A FROM clause starts a stage after all the earlier ones.
 *
 * The planner merges levels and moves filters down through them, by copying a
 * column's definition into each place that reads it.  That is what we want,
 * except where the copies would multiply, or where a value could reach a
 * conversion before the filter that removes it.  There a level is fenced, with
 * OFFSET 0.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "recipe/query/schedule.h"

/* The pieces of SQL that the planner may copy into one definition. */
#define MAX_INHERITED_WEIGHT 200

/* The longest definition that is written in place to save a level. */
#define MAX_INLINED_SIZE 40

/* Planning time is cubic in the number of different windows in a level. */
#define MAX_LEVEL_WINDOWS 12

typedef void (*SlotVisitor)(Slot *slot, void *context);

/* Visits each read of a slot, looking through the inlined ones. */
static void
visit_reads(Sql *sql, SlotVisitor visit, void *context)
{
	ListCell *cell;

	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	if (flow_is_left_out(sql))
		return;
	if (sql->slot != NULL && sql->slot->is_inlined)
		visit_reads(sql->slot->definition, visit, context);
	else if (sql->slot != NULL)
		visit(sql->slot, context);
	foreach(cell, sql->parts)
		visit_reads(lfirst(cell), visit, context);
}

static void
visit_result_reads(Flow *flow, SlotVisitor visit, void *context)
{
	ListCell *cell;

	foreach(cell, flow->outputs)
		visit_reads(((FlowOutput *) lfirst(cell))->sql, visit, context);
	foreach(cell, flow->order_by)
		visit_reads(lfirst(cell), visit, context);
}

static void
mark_needed(Slot *slot, void *unused)
{
	slot->is_needed = true;
}

/* The slots that the result needs computed, in their steps' order. */
static List *
needed_slots(Flow *flow)
{
	List *needed = NIL;
	ListCell *cell;

	foreach(cell, flow->slots)
	{
		Slot *slot = lfirst(cell);

		slot->is_needed = slot->kind == SLOT_FILTER || slot->kind == SLOT_FROM;
	}
	visit_result_reads(flow, mark_needed, NULL);
	for (int i = list_length(flow->slots) - 1; i >= 0; i--)
	{
		Slot *slot = list_nth(flow->slots, i);

		if (slot->is_needed)
			visit_reads(slot->definition, mark_needed, NULL);
	}
	foreach(cell, flow->slots)
	{
		Slot *slot = lfirst(cell);

		if (slot->is_needed && slot->kind != SLOT_INPUT)
			needed = lappend(needed, slot);
	}
	return needed;
}

/* The size of the SQL as it is written, with inlined slots in place. */
static int64
written_size(Sql *sql)
{
	int64 size = 1;
	ListCell *cell;

	check_stack_depth();
	if (sql->slot != NULL && sql->slot->is_inlined)
		return written_size(sql->slot->definition);
	foreach(cell, sql->parts)
		size += written_size(lfirst(cell));
	return size;
}

static void
note_crossing(Slot *read, void *from_number)
{
	read->crosses_from |= read->number < *(int *) from_number;
}

/* A slot cannot be computed later than a FROM clause that changes the rows. */
static void
inline_short_scalars(Flow *flow, List *slots)
{
	int from_number = 0;
	ListCell *cell;

	foreach(cell, slots)
	{
		Slot *slot = lfirst(cell);

		if (slot->kind == SLOT_FROM)
			from_number = slot->number;
		visit_reads(slot->definition, note_crossing, &from_number);
	}
	visit_result_reads(flow, note_crossing, &from_number);
	foreach(cell, slots)
	{
		Slot *slot = lfirst(cell);

		slot->is_inlined = slot->kind == SLOT_SCALAR && !slot->crosses_from &&
						   !slot->is_costly && !slot->definition->can_fail &&
						   written_size(slot->definition) <= MAX_INLINED_SIZE;
	}
}

static void
raise_stage(Slot *read, void *context)
{
	int *stage = context;

	*stage = Max(*stage, read->stage + (read->kind == SLOT_WINDOW));
}

/* Returns a list of slots for each stage. */
static List *
assign_stages(List *slots)
{
	List *stages = NIL;
	int filter_stage = 0;
	int after_windows = 0;
	ListCell *cell;

	foreach(cell, slots)
	{
		Slot *slot = lfirst(cell);
		ListCell *stage;

		if (slot->kind == SLOT_FROM)
			filter_stage = list_length(stages);
		slot->stage = filter_stage;
		if (slot->kind != SLOT_FROM)
			visit_reads(slot->definition, raise_stage, &slot->stage);
		if (slot->kind == SLOT_WINDOW)
			after_windows = Max(after_windows, slot->stage + 1);
		if (slot->kind == SLOT_FILTER)
			filter_stage = slot->stage = Max(slot->stage, after_windows);

		while (list_length(stages) <= slot->stage)
			stages = lappend(stages, NIL);
		stage = list_nth_cell(stages, slot->stage);
		lfirst(stage) = lappend(lfirst(stage), slot);
	}
	return stages;
}

static void
raise_level(Slot *read, void *context)
{
	int *level = context;

	*level = Max(*level, read->level + 1);
}

static FlowLevel *
level_at(List **levels, int number)
{
	while (list_length(*levels) < number)
		*levels = lappend(*levels, palloc0(sizeof(FlowLevel)));
	return list_nth(*levels, number - 1);
}

static void
place(List **levels, Slot *slot, int number)
{
	FlowLevel *level = level_at(levels, number);

	/* The level that has a FROM clause can read its columns. */
	slot->level = number - (slot->kind == SLOT_FROM_COLUMN);
	if (slot->kind == SLOT_FROM)
		level->from = slot->definition;
	level->slots = lappend(level->slots, slot);
}

static Sql *
find_window(Sql *sql)
{
	Sql *found = sql->kind == SQL_WINDOW ? sql : NULL;

	check_stack_depth();
	for (int i = list_length(sql->parts) - 1; i >= 0 && found == NULL; i--)
		found = find_window(list_nth(sql->parts, i));
	return found;
}

/* Slots over the same window always share a level. */
static void
place_windows(List **levels, List *slots, int first)
{
	List *windows = NIL;
	ListCell *cell;

	foreach(cell, slots)
	{
		Slot *slot = lfirst(cell);
		int hash;
		int index = 0;

		CHECK_FOR_INTERRUPTS();
		if (slot->kind != SLOT_WINDOW)
			continue;
		hash = (int) find_window(slot->definition)->hash;
		windows = list_append_unique_int(windows, hash);
		while (list_nth_int(windows, index) != hash)
			index++;
		place(levels, slot, first + index / MAX_LEVEL_WINDOWS);
	}
}

/* "filter_level" is the level of the latest filter, or 0. */
static void
place_stage(List **levels, List *slots, int *filter_level)
{
	bool has_from =
		slots != NIL && ((Slot *) linitial(slots))->kind == SLOT_FROM;

	/* A FROM clause reads a level, and never the source itself. */
	int first = Max(list_length(*levels), has_from ? 1 : 0) + 1;
	int last = first;
	ListCell *cell;

	foreach(cell, slots)
	{
		Slot *slot = lfirst(cell);
		int number = Max(first, *filter_level);

		if (slot->kind != SLOT_FROM)
			visit_reads(slot->definition, raise_level, &number);

		/*
		 * What can fail must not see the rows that an earlier filter removes.
		 */
		if (slot->kind != SLOT_WINDOW && slot->definition->can_fail &&
			*filter_level > 0)
		{
			level_at(levels, *filter_level)->is_fenced = true;
			if (slot->kind == SLOT_FILTER)
				number = Max(number, *filter_level + 1);
		}
		if (slot->removes_rows)
			*filter_level = number;
		if (slot->kind != SLOT_WINDOW)
			place(levels, slot, number);
		last = Max(last, number);
	}
	place_windows(levels, slots, last);
}

static List *
assign_levels(Flow *flow, List *slots)
{
	List *levels = NIL;
	int filter_level = 0;
	int last = 1;
	ListCell *cell;

	foreach(cell, assign_stages(slots))
		place_stage(&levels, lfirst(cell), &filter_level);

	/*
	 * The last level selects only the outputs.  So a slot that is part of an
	 * output's expression, or of ORDER BY, must come from an earlier level.
	 */
	foreach(cell, flow->outputs)
	{
		Sql *sql = ((FlowOutput *) lfirst(cell))->sql;

		if (sql->slot == NULL || sql->slot->is_inlined)
			visit_reads(sql, raise_level, &last);
	}
	foreach(cell, flow->order_by)
		visit_reads(lfirst(cell), raise_level, &last);
	level_at(&levels, last);

	/* ORDER BY may have to qualify a key, by the one relation that has it. */
	if (flow->order_by != NIL && ((FlowLevel *) llast(levels))->from != NULL)
		level_at(&levels, list_length(levels) + 1);
	return levels;
}

typedef struct Inheritance
{
	int fence_level;
	int64 weight;
} Inheritance;

static void
inherit_weight(Slot *read, void *context)
{
	Inheritance *inheritance = context;

	if (read->kind == SLOT_SCALAR && read->level > inheritance->fence_level)
		inheritance->weight += read->weight;
}

/*
 * Sets each slot's weight: its size once the planner has copied into it all
 * the definitions since the last fence.  Returns the most that any slot gains
 * in that way.  A window does not count as a fence, since the planner can push
 * a filter on a partition key through it.
 */
static int64
weigh_level(FlowLevel *level, int fence_level)
{
	int64 most = 0;
	ListCell *cell;

	foreach(cell, level->slots)
	{
		Slot *slot = lfirst(cell);
		Inheritance inheritance = {.fence_level = fence_level};

		visit_reads(slot->definition, inherit_weight, &inheritance);
		slot->weight = slot->is_costly ? MAX_INHERITED_WEIGHT + 1
									   : written_size(slot->definition) +
											 inheritance.weight;
		most = Max(most, inheritance.weight);
	}
	return most;
}

static void
fence_heavy_levels(List *levels)
{
	int fence_level = 0;

	for (int number = 1; number <= list_length(levels); number++)
	{
		FlowLevel *level = list_nth(levels, number - 1);

		if (weigh_level(level, fence_level) > MAX_INHERITED_WEIGHT)
		{
			fence_level = number - 1;
			((FlowLevel *) list_nth(levels, fence_level - 1))->is_fenced =
				true;
			weigh_level(level, fence_level);
		}
		if (level->is_fenced)
			fence_level = number;
	}
}

static void
note_reader(Slot *read, void *level)
{
	read->last_level = Max(read->last_level, *(int *) level);
}

static void
note_user(Slot *read, void *level)
{
	read->last_use = Max(read->last_use, *(int *) level);
	note_reader(read, level);
}

List *
flow_schedule(Flow *flow)
{
	List *slots;
	List *levels;
	int last;
	ListCell *cell;

	foreach(cell, flow->slots)
		memset(&((Slot *) lfirst(cell))->is_needed, 0,
			   sizeof(Slot) - offsetof(Slot, is_needed));
	slots = needed_slots(flow);
	levels = assign_levels(flow, slots);
	if (list_length(levels) > SCHEDULE_PLAIN_LEVELS)
	{
		inline_short_scalars(flow, slots);
		slots = needed_slots(flow);
		levels = assign_levels(flow, slots);
	}
	fence_heavy_levels(levels);

	foreach(cell, slots)
	{
		Slot *slot = lfirst(cell);

		visit_reads(slot->definition, note_user, &slot->level);
	}
	last = list_length(levels);
	visit_result_reads(flow, note_reader, &last);
	foreach(cell, flow->order_by)
		visit_reads(lfirst(cell), note_user, &last);
	return levels;
}
