/*
 * The verb rename.  A step's renamings happen at once, so two names can swap.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "mb/pg_wchar.h"
#include "utils/builtins.h"
#include "utils/formatting.h"

#include "recipe/formula/search.h"
#include "recipe/verbs/verb.h"
#include "runtime/names.h"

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

/* The columns whose names stay the same keep them, whatever clashes. */
static void
apply_names(Compiler *compiler, List *columns, List *names)
{
	List *changed = NIL;
	List *new_names = NIL;
	ListCell *cell;
	ListCell *name;

	forboth(cell, columns, name, names)
	{
		RecipeColumn *column = lfirst(cell);

		if (*(char *) lfirst(name) == '\0')
			ereport(ERROR, errcode(ERRCODE_INVALID_NAME),
					errmsg("column \"%s\" would have no name left",
						   column->base.name));
		if (strcmp(lfirst(name), column->base.name) == 0)
			continue;
		changed = lappend(changed, column);
		new_names = lappend(new_names, lfirst(name));
	}
	new_column_rename(compiler, changed, new_names);
}

static void
find_and_replace(Action *action)
{
	Compiler *compiler = action->compiler;
	List *columns = term_columns(compiler, verb_list(action, "col"));
	PatternRequest request = {
		search_pattern(compiler, verb_value(action, "on"))};
	Translation translation;
	Datum flags =
		CStringGetTextDatum(verb_flag(action, "matchAll") ? "g" : "");
	List *names = NIL;
	ListCell *cell;

	request.replacement = search_pattern(compiler, verb_value(action, "with"));
	request.ignores_case = verb_flag(action, "ignoreCase");
	translation = search_translate(compiler, &request);
	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);
		char *name = TextDatumGetCString(DirectFunctionCall4Coll(
			textregexreplace, DEFAULT_COLLATION_OID,
			CStringGetTextDatum(column->base.name),
			CStringGetTextDatum(translation.regex),
			CStringGetTextDatum(translation.replacement), flags));

		names = lappend(names, name);
	}
	apply_names(compiler, columns, names);
}

static List *
read_renamings(Action *action)
{
	List *renamings = NIL;
	ListCell *cell;

	if (verb_has(action, "col"))
	{
		Term *old = verb_value(action, "col");

		return add_pair(action->compiler, NIL, old, verb_value(action, "to"));
	}
	foreach(cell, verb_pairs(action, "mapping", "a column and its new name"))
		renamings = add_pair(action->compiler, renamings, lfirst(cell),
							 ((Term *) lfirst(cell))->next);
	return renamings;
}

/* A name that the recipe spells out gets no suffix: a clash is an error. */
static void
rename_by_hand(Action *action)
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

static char *
add_prefix(const char *name, Term *prefix, Compiler *compiler)
{
	return psprintf("%s%s", term_string(compiler, prefix), name);
}

static char *
add_suffix(const char *name, Term *suffix, Compiler *compiler)
{
	return psprintf("%s%s", name, term_string(compiler, suffix));
}

static char *
keep_left(const char *name, Term *count, Compiler *compiler)
{
	return pnstrdup(name, pg_mbcharcliplen(name, strlen(name),
										   term_count(compiler, count)));
}

static char *
keep_right(const char *name, Term *count, Compiler *compiler)
{
	int dropped = pg_mbstrlen(name) - term_count(compiler, count);

	return pstrdup(dropped > 0
					   ? name + pg_mbcharcliplen(name, strlen(name), dropped)
					   : name);
}

static char *
to_upper(const char *name, Term *unused, Compiler *compiler)
{
	return str_toupper(name, strlen(name), DEFAULT_COLLATION_OID);
}

static char *
to_lower(const char *name, Term *unused, Compiler *compiler)
{
	return name_fold_case(name);
}

static char *
clean(const char *name, Term *unused, Compiler *compiler)
{
	return term_plain_name(name);
}

/* A type of rename has a handler of its own, or else a rule for each name. */
typedef struct RenameType
{
	const char *name;
	const char *parameter; /* the rule's, which also implies the type */
	void (*apply)(Action *action);
	char *(*rule)(const char *name, Term *parameter, Compiler *compiler);
} RenameType;

/* clang-format off */
static const RenameType types[] = {
	{"manual", NULL, rename_by_hand},
	{"findAndReplace", "on", find_and_replace},
	{"header", "method", verb_header},
	{"prefix", "prefix", NULL, add_prefix},
	{"suffix", "suffix", NULL, add_suffix},
	{"keepLeft", "keepIndex", NULL, keep_left},
	{"keepRight", "keepIndex", NULL, keep_right},
	{"upper", NULL, NULL, to_upper},
	{"lower", NULL, NULL, to_lower},
	{"clean", NULL, NULL, clean},
	{"sanitize", NULL, NULL, clean},
	{NULL},
};
/* clang-format on */

static const RenameType *
read_type(Action *action)
{
	if (verb_has(action, "type"))
		return &types[VERB_LOOK_UP(action, "type", types)];
	for (const RenameType *type = types; type->name != NULL; type++)
		if (type->parameter != NULL && verb_has(action, type->parameter))
			return type;
	return &types[0];
}

/* Without "col:", a rule applies to every column. */
void
verb_rename(Action *action)
{
	Compiler *compiler = action->compiler;
	const RenameType *type = read_type(action);
	List *names = NIL;
	List *columns;
	Term *parameter;
	ListCell *cell;

	if (type->apply != NULL)
	{
		type->apply(action);
		return;
	}
	columns = verb_has(action, "col")
				  ? term_columns(compiler, verb_list(action, "col"))
				  : compiler->columns;
	parameter = type->parameter ? verb_value(action, type->parameter) : NULL;
	foreach(cell, columns)
		names = lappend(names,
						type->rule(((RecipeColumn *) lfirst(cell))->base.name,
								   parameter, compiler));
	apply_names(compiler, columns, names);
}
