/*
 * Looks at text that a recipe has computed, to learn what it holds.
 *
 * To run the recipe so far for every look would take quadratic time, and after
 * a window or a grouping it would read the whole source each time.  So the
 * first look keeps a preview: the first rows as they are at that step.  A
 * later look runs just the steps since then, on the preview.  When those steps
 * have become many, their result becomes the new preview.
 *
 * The source is read again only if the preview cannot settle the matter, as
 * when a filter has left too little of it or no day in it is past 12.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "executor/tstoreReceiver.h"
#include "miscadmin.h"
#include "utils/memutils.h"
#include "utils/tuplestore.h"

#include "compat.h"
#include "recipe/data/preview.h"
#include "recipe/data/probe.h"
#include "sqlgen/text/look_query.h"
#include "sqlgen/text/survey_query.h"

#define PREVIEW_NAME "preview"
#define PREVIEW_ROWS 2000

/* So many values may speak for rows that the preview lacks. */
#define ENOUGH_VALUES 100

/* A preview is not renewed for fewer slots than this, or than it holds. */
#define MIN_RERUN_SLOTS 16

typedef struct Preview
{
	/* The flow's length, and the Slots in use, when this step began */
	int step_start;
	List *live;

	EphemeralNamedRelation rows; /* NULL until the first look */
	List *held;					 /* the Slot of each of its columns */
	int position;				 /* the flow's length when it was taken */
	int source_position;		 /* the same, when the source was last read */
	bool is_complete;			 /* it has all the rows */
	bool is_impossible;			 /* the rows could not be read */
} Preview;

/* A verdict on a slot, which holds until more rows are removed. */
typedef struct SlotLook
{
	TextUse use;
	int last_removal;
	TextVerdict verdict;
} SlotLook;

static void
note_live(Preview *preview, Sql *sql)
{
	if (sql != NULL)
		preview->live = flow_slots_read(preview->live, sql);
}

void
preview_start_step(Compiler *compiler)
{
	Preview *preview;
	ListCell *cell;

	if (compiler->preview == NULL)
		compiler->preview = palloc0(sizeof(Preview));
	preview = compiler->preview;
	preview->step_start = list_length(compiler->flow.slots);
	list_free(preview->live);
	preview->live = NIL;
	foreach(cell, compiler->columns)
	{
		note_live(preview, ((RecipeColumn *) lfirst(cell))->value.sql);
		note_live(preview, ((RecipeColumn *) lfirst(cell))->value.missing);
	}
	foreach(cell, compiler->sort_keys)
		note_live(preview, ((RecipeKey *) lfirst(cell))->value);
	foreach(cell, compiler->source_keys)
		note_live(preview, ((RecipeKey *) lfirst(cell))->value);
}

void
preview_end(Compiler *compiler)
{
	Preview *preview = compiler->preview;

	if (preview->rows != NULL)
		tuplestore_end(preview->rows->reldata);
	preview->rows = NULL;
}

/* Runs the flow's first "length" slots on the source. */
static char *
select_from_source(Compiler *compiler, int length, List *values)
{
	return probe_select(probe_start(&compiler->flow, length), values);
}

/* The same on the preview, whose slots stand in as inputs meanwhile. */
static char *
select_from_preview(Compiler *compiler, int length, List *values)
{
	Preview *preview = compiler->preview;
	Flow flow = {PREVIEW_NAME, PREVIEW_NAME, list_copy(preview->held)};
	Slot *saved = palloc(list_length(preview->held) * sizeof(Slot));
	char *select;
	ListCell *cell;

	foreach(cell, preview->held)
	{
		Slot *slot = lfirst(cell);

		saved[foreach_current_index(cell)] = *slot;
		slot->kind = SLOT_INPUT;
		slot->definition = flow_text(
			psprintf("c%d", foreach_current_index(cell)), InvalidOid);
	}
	for (int i = preview->position; i < length; i++)
		flow.slots = lappend(flow.slots, list_nth(compiler->flow.slots, i));
	select = probe_select(flow, values);
	foreach(cell, preview->held)
		*(Slot *) lfirst(cell) = saved[foreach_current_index(cell)];
	return select;
}

/* Returns the Slots that this text, and the slots from "start" on, read. */
static List *
slots_read_since(Compiler *compiler, int start, Sql *text)
{
	List *read = flow_slots_read(NIL, text);
	ListCell *cell;

	for_each_from(cell, compiler->flow.slots, start)
		read = flow_slots_read(read, ((Slot *) lfirst(cell))->definition);
	return read;
}

/* Does the preview hold each of these that is older than itself? */
static bool
holds_all(const Preview *preview, List *slots)
{
	ListCell *cell;

	foreach(cell, slots)
		if (((Slot *) lfirst(cell))->number <= preview->position &&
			!list_member_ptr(preview->held, lfirst(cell)))
			return false;
	return true;
}

/*
 * Returns the Slots for a preview at this step's start.  Numbering the
 * source's rows takes a sort, so that is left out until a step needs it.
 */
static List *
slots_to_hold(Compiler *compiler, Sql *text)
{
	Preview *preview = compiler->preview;
	List *wanted = list_concat_copy(
		preview->live, slots_read_since(compiler, preview->step_start, text));
	List *held = NIL;
	ListCell *cell;

	if (compiler->reads_source_number && compiler->source_number != NULL)
		wanted = flow_slots_read(wanted, compiler->source_number);
	foreach(cell, wanted)
		if (((Slot *) lfirst(cell))->number <= preview->step_start)
			held = list_append_unique_ptr(held, lfirst(cell));
	return held;
}

static EphemeralNamedRelation
make_relation(List *slots)
{
	EphemeralNamedRelation rows = palloc0(sizeof(EphemeralNamedRelationData));
	ListCell *cell;

	rows->md.name = PREVIEW_NAME;
	rows->md.enrtype = ENR_NAMED_TUPLESTORE;
	rows->md.enrtuples = PREVIEW_ROWS;
	rows->md.tupdesc = CreateTemplateTupleDesc(list_length(slots));
	foreach(cell, slots)
		TupleDescInitEntry(rows->md.tupdesc, foreach_current_index(cell) + 1,
						   psprintf("c%d", foreach_current_index(cell)),
						   ((Slot *) lfirst(cell))->definition->type, -1, 0);
	rows->reldata = tuplestore_begin_heap(false, false, work_mem);
	return rows;
}

/* Takes a preview at this step's start, from the old one or the source. */
static void
take_preview(Compiler *compiler, Sql *text, bool from_source)
{
	Preview *preview = compiler->preview;
	List *held = slots_to_hold(compiler, text);
	EphemeralNamedRelation rows = make_relation(held);
	DestReceiver *receiver = CreateDestReceiver(DestTuplestore);
	List *values = NIL;
	char *select;
	ListCell *cell;

	foreach(cell, held)
	{
		Sql *reference = palloc0(sizeof(Sql));

		*reference = (Sql){.kind = SQL_SLOT, .slot = lfirst(cell)};
		values = lappend(values, reference);
	}
	select = (from_source ? select_from_source : select_from_preview)(
		compiler, preview->step_start, values);
	SetTuplestoreDestReceiverParams(receiver, rows->reldata,
									CurrentMemoryContext, false, NULL, NULL);
	preview->is_impossible =
		look_query_run(psprintf("%s\nLIMIT %d", select, PREVIEW_ROWS),
					   preview->rows, receiver) != NULL;

	preview_end(compiler);
	preview->rows = rows;
	preview->held = held;
	preview->position = preview->step_start;
	preview->is_complete =
		(from_source || preview->is_complete) &&
		tuplestore_tuple_count(rows->reldata) < PREVIEW_ROWS;
	if (from_source)
		preview->source_position = preview->position;
}

/* Is there a FROM clause among the slots from "start" to this step's? */
static bool
has_from_since(Compiler *compiler, int start)
{
	for (int i = start; i < compiler->preview->step_start; i++)
		if (((Slot *) list_nth(compiler->flow.slots, i))->kind == SLOT_FROM)
			return true;
	return false;
}

static void
prepare_preview(Compiler *compiler, Sql *text)
{
	Preview *preview = compiler->preview;

	if (preview->rows == NULL ||
		!holds_all(preview,
				   slots_read_since(compiler, preview->position, text)))
		take_preview(compiler, text, true);
	else if (preview->step_start - preview->position >
				 Max(MIN_RERUN_SLOTS, list_length(preview->held)) ||
			 has_from_since(compiler, preview->position))
		take_preview(compiler, text,
					 !holds_all(preview, slots_to_hold(compiler, text)));
}

/* Starts the survey afresh.  Returns false if the rows could not be read. */
static bool
run_survey(Compiler *compiler, Sql *text, TextSurvey *survey, bool on_source)
{
	MemoryContext caller = MemoryContextSwitchTo(compiler->scratch);
	char *select = (on_source ? select_from_source : select_from_preview)(
		compiler, list_length(compiler->flow.slots),
		list_make1(probe_text(text)));
	int64 rows;

	MemoryContextSwitchTo(caller);
	*survey = (TextSurvey){.use = survey->use};
	rows =
		survey_query_over(compiler->preview->rows, select, list_make1(survey),
						  on_source || !compiler->preview->is_complete);
	MemoryContextReset(compiler->scratch);
	return rows >= 0;
}

static bool
preview_settles(Compiler *compiler, Sql *text, TextSurvey *survey)
{
	Preview *preview = compiler->preview;

	return !preview->is_impossible &&
		   run_survey(compiler, text, survey, false) &&
		   (preview->is_complete || (survey->values >= ENOUGH_VALUES &&
									 !text_survey_verdict(survey).is_open));
}

/*
 * The readers of numbers and dates refuse what a look has missed, but text has
 * no reader.  So a verdict of text that is not from all the rows is left open.
 */
static TextVerdict
verdict_of(const TextSurvey *survey, bool saw_all_rows)
{
	TextVerdict verdict = text_survey_verdict(survey);

	if (verdict.type == TEXTOID && !verdict.has_misfits && !saw_all_rows)
		verdict.type = InvalidOid;
	return verdict;
}

static TextVerdict
judge(Compiler *compiler, Sql *text, TextSurvey *survey)
{
	Preview *preview = compiler->preview;
	int last_removal = Min(compiler->flow.last_removal, preview->step_start);
	ListCell *cell;

	foreach(cell, slots_read_since(compiler, preview->step_start, text))
		if (((Slot *) lfirst(cell))->number == FLOW_NOT_YET)
			return (TextVerdict){InvalidOid};

	if (!preview->is_impossible)
		prepare_preview(compiler, text);
	if (preview_settles(compiler, text, survey))
		return verdict_of(survey, preview->is_complete);

	/* Steps since the source was read may have left few of its first rows. */
	if (!preview->is_impossible && !preview->is_complete &&
		(last_removal > preview->source_position ||
		 has_from_since(compiler, preview->source_position)))
	{
		take_preview(compiler, text, true);
		if (preview_settles(compiler, text, survey))
			return verdict_of(survey, preview->is_complete);
	}
	if (!run_survey(compiler, text, survey, true))
		return (TextVerdict){InvalidOid};
	return verdict_of(survey, !text_survey_is_settled(survey));
}

const TextVerdict *
preview_look(Compiler *compiler, Sql *text, TextUse use)
{
	TextSurvey *survey;
	SlotLook *look;
	ListCell *cell;

	foreach(cell, text->slot ? text->slot->looks : NIL)
	{
		look = lfirst(cell);
		if (look->use == use &&
			(look->last_removal == compiler->flow.last_removal ||
			 !(look->verdict.has_misfits || look->verdict.is_open)))
			return &look->verdict;
	}
	survey = palloc0(sizeof(TextSurvey));
	survey->use = use;
	look = palloc(sizeof(SlotLook));
	*look = (SlotLook){use, compiler->flow.last_removal,
					   judge(compiler, text, survey)};
	pfree(survey);
	if (text->slot != NULL)
		text->slot->looks = lcons(look, text->slot->looks);
	return &look->verdict;
}
