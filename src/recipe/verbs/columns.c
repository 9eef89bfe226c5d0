/*
 * The verbs that add, change, choose and move columns.
 */
#include "postgres.h"

#include "recipe/formula/function.h"
#include "recipe/verbs/verb.h"

const char *
verb_new_name(Compiler *compiler, Term *term)
{
	compiler->blame = term->at;
	if ((term->kind != TERM_STRING && term->kind != TERM_WORD &&
		 term->kind != TERM_BRACED) ||
		term->text[0] == '\0')
		ereport(ERROR, errcode(ERRCODE_INVALID_NAME),
				errmsg("expected a name for the column"),
				errhint("Put it in quotes, as in 'net-price'."));
	return term->text;
}

void
verb_add_column(Action *action, List *read, Value value)
{
	Compiler *compiler = action->compiler;
	const char *name = verb_has(action, "as")
						   ? verb_new_name(compiler, verb_value(action, "as"))
						   : new_column_numbered(compiler, "column");

	new_column_insert(compiler, new_column_place(compiler, read), name, value);
}

/* All the formulas see the columns as they were before the step. */
void
verb_window(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = verb_scope(action);
	Term *formulas = verb_list(action, "value");
	Value *values = palloc(formulas->part_count * sizeof(Value));
	int count = 0;

	column_check_count(list_length(compiler->columns) + formulas->part_count);
	for (Term *formula = formulas->parts; formula; formula = formula->next)
		values[count++] = formula_compile(&scope, formula);
	for (int i = 0; i < count; i++)
		new_column_insert(compiler, list_length(compiler->columns), "window",
						  values[i]);
}

static void
choose(List *columns, bool is_chosen)
{
	ListCell *cell;

	foreach(cell, columns)
		((RecipeColumn *) lfirst(cell))->is_chosen = is_chosen;
}

void
verb_derive(Action *action)
{
	Scope scope = verb_scope(action);
	Value value = formula_compile(&scope, verb_value(action, "value"));

	/*
	 * Accept and ignore "type:", since either kind may hold window functions.
	 */
	verb_choice(action, "type", WORDS("single", "multiple"));
	verb_add_column(action, scope.read, value);
}

void
verb_set(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = verb_scope(action);
	List *targets = term_columns(compiler, verb_list(action, "col"));
	Term *formula = verb_value(action, "value");
	Term *condition = verb_optional_value(action, "row");
	Value *values = palloc(list_length(targets) * sizeof(Value));
	ListCell *cell;

	foreach(cell, targets)
	{
		Value *value = &values[foreach_current_index(cell)];

		scope.target = lfirst(cell);
		*value = formula_compile(&scope, formula);
		if (condition != NULL)
		{
			Value test = formula_condition(&scope, condition);

			compiler->blame = formula->at;
			*value = function_apply(
				&scope, "IF", (Value[]){test, *value, scope.target->value}, 3);
		}
	}
	foreach(cell, targets)
		verb_set_column(compiler, lfirst(cell),
						values[foreach_current_index(cell)]);
}

/*
 * Returns, in the recipe's order, its columns that are among these, or those
 * that are not.
 */
static List *
select_columns(Compiler *compiler, List *columns, bool among)
{
	List *selected = NIL;
	ListCell *cell;

	choose(columns, true);
	foreach(cell, compiler->columns)
		if (((RecipeColumn *) lfirst(cell))->is_chosen == among)
			selected = lappend(selected, lfirst(cell));
	choose(columns, false);
	return selected;
}

void
verb_drop(Action *action)
{
	Compiler *compiler = action->compiler;
	bool keep =
		verb_choice(action, "action", WORDS("Keep", "Drop", "Delete")) == 0;

	compiler->columns = select_columns(
		compiler, term_columns(compiler, verb_list(action, "col")), keep);
	if (compiler->columns == NIL)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("cannot drop every column"));
}

/* Each value is [formula, 'name'], or columns that keep their names. */
void
verb_select(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = verb_scope(action);
	List *selected = NIL;

	for (Term *item = verb_list(action, "values")->parts; item;
		 item = item->next)
	{
		RecipeColumn *column;

		if (item->kind != TERM_LIST || item->part_count != 2)
		{
			selected = list_concat(selected, term_columns(compiler, item));
			column_check_count(list_length(selected));
			continue;
		}
		column = palloc0(sizeof(RecipeColumn));
		column->value = formula_compile(&scope, item->parts);
		column->base.name =
			pstrdup(verb_new_name(compiler, item->parts->next));
		selected = lappend(selected, column);
	}
	new_column_replace_all(compiler, selected);
}

void
verb_move(Action *action)
{
	const char *const *sides = WORDS("before", "after");
	Compiler *compiler = action->compiler;
	List *moved = term_columns(compiler, verb_list(action, "col"));
	List *others = select_columns(compiler, moved, false);
	int side = verb_choice(action, "position", sides);
	RecipeColumn *anchor;
	ListCell *cell;

	if (side < 0)
		side = !verb_has(action, "before");
	anchor = term_column(compiler, verb_value(action, sides[side]));
	if (list_member_ptr(moved, anchor))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("cannot move column \"%s\" %s itself",
					   anchor->base.name, sides[side]));

	compiler->columns = NIL;
	foreach(cell, others)
	{
		if (lfirst(cell) == anchor && side == 0)
			compiler->columns = list_concat(compiler->columns, moved);
		compiler->columns = lappend(compiler->columns, lfirst(cell));
		if (lfirst(cell) == anchor && side == 1)
			compiler->columns = list_concat(compiler->columns, moved);
	}
}
