/*
 * The verb rename.  A step's renamings happen at once, so two names can swap.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "utils/builtins.h"

#include "recipe/verbs/verb.h"

typedef struct Renaming
{
	RecipeColumn *column;
	const char *name;
	Span at;
} Renaming;

static List *
add_renaming(Compiler *compiler, List *renamings, RecipeColumn *column,
			 const char *name)
{
	Renaming *renaming = palloc(sizeof(Renaming));

	value_count_operations(compiler, 1);
	*renaming = (Renaming){column, name, compiler->blame};
	return lappend(renamings, renaming);
}

static List *
add_pair(Compiler *compiler, List *renamings, Term *old, Term *new)
{
	RecipeColumn *column = term_column(compiler, old);

	return add_renaming(compiler, renamings, column,
						verb_new_name(compiler, new));
}

static List *
read_mapping(Compiler *compiler, List *renamings, Term *list)
{
	for (Term *pair = list->parts; pair; pair = pair->next)
	{
		compiler->blame = pair->at;
		if (pair->kind == TERM_LIST && pair->part_count > 0 &&
			pair->parts->kind == TERM_LIST)
			renamings = read_mapping(compiler, renamings, pair);
		else if (pair->kind == TERM_LIST && pair->part_count == 2)
			renamings =
				add_pair(compiler, renamings, pair->parts, pair->parts->next);
		else
			ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
					errmsg("expected a column and its new name"),
					errhint("Write mapping: [old, 'new'], [other, 'newer']."));
	}
	return renamings;
}

/*
 * Returns the regular expression for a string, a /regex/ or a plain `pattern`.
 * The prefix ***= makes PostgreSQL take the rest literally.
 */
static const char *
read_search(Term *term)
{
	if (term->kind == TERM_REGEX)
		return term->text;
	if (term->kind == TERM_PATTERN && strpbrk(term->text, "{}[]()|+*?%#\\"))
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("pattern syntax is not supported"),
			errhint("Use a string, or a regular expression between slashes."));
	if (term->kind != TERM_PATTERN && term->kind != TERM_STRING)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a string or a regular expression"));
	return psprintf("***=%s", term->text);
}

/* Returns the replacement as regexp_replace spells it: \1 in place of $1. */
static const char *
read_replacement(Term *term, bool has_groups)
{
	StringInfoData out;

	if (term->kind != TERM_STRING)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a string"));
	initStringInfo(&out);
	for (const char *next = term->text; *next != '\0'; next++)
	{
		if (*next == '\\')
			appendStringInfoString(&out, "\\\\");
		else if (has_groups && *next == '$' && next[1] >= '1' &&
				 next[1] <= '9')
			appendStringInfoChar(&out, '\\');
		else
			appendStringInfoChar(&out, *next);
	}
	return out.data;
}

static List *
find_and_replace(Action *action)
{
	Compiler *compiler = action->compiler;
	List *columns = term_columns(compiler, verb_list(action, "col"));
	Term *on = verb_value(action, "on");
	Datum search = CStringGetTextDatum(read_search(on));
	Datum replacement = CStringGetTextDatum(
		read_replacement(verb_value(action, "with"), on->kind == TERM_REGEX));
	Datum flags =
		CStringGetTextDatum(verb_flag(action, "matchAll") ? "g" : "");
	List *renamings = NIL;
	ListCell *cell;

	compiler->blame = on->at;
	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);
		char *name = TextDatumGetCString(
			DirectFunctionCall4Coll(textregexreplace, DEFAULT_COLLATION_OID,
									CStringGetTextDatum(column->base.name),
									search, replacement, flags));

		if (name[0] == '\0')
			ereport(ERROR, errcode(ERRCODE_INVALID_NAME),
					errmsg("column \"%s\" would have no name left",
						   column->base.name));
		if (strcmp(name, column->base.name) != 0)
			renamings = add_renaming(compiler, renamings, column, name);
	}
	return renamings;
}

static List *
read_renamings(Action *action)
{
	int type = verb_choice(action, "type", WORDS("manual", "findAndReplace"));
	Term *old;

	if (type == 1 || (type < 0 && verb_has(action, "on")))
		return find_and_replace(action);
	if (!verb_has(action, "col"))
		return read_mapping(action->compiler, NIL,
							verb_list(action, "mapping"));
	old = verb_value(action, "col");
	return add_pair(action->compiler, NIL, old, verb_value(action, "to"));
}

void
verb_rename(Action *action)
{
	Compiler *compiler = action->compiler;
	List *renamings = read_renamings(action);
	ListCell *cell;

	/* Free all the old names first, by giving those columns the empty name. */
	foreach(cell, renamings)
	{
		Renaming *renaming = lfirst(cell);
		RecipeColumn *column = renaming->column;

		compiler->blame = renaming->at;
		if (column->base.name[0] == '\0')
			ereport(
				ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
				errmsg("column \"%s\" is renamed twice", column->value.name));
		column->base.name = "";
	}
	foreach(cell, renamings)
	{
		Renaming *renaming = lfirst(cell);

		compiler->blame = renaming->at;
		if (column_find(compiler->columns, renaming->name, true) != NULL)
			ereport(
				ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
				errmsg("column \"%s\" already exists", renaming->name),
				errhint(
					"Rename one of the two, or leave it out of the source."));
		renaming->column->base.name = pstrdup(renaming->name);
		verb_set_column(compiler, renaming->column, renaming->column->value);
	}
}
