/*
 * Making columns, with the names and in the places that the vendor gives them.
 */
#include "postgres.h"

#include "access/htup_details.h"

#include "recipe/formula/value.h"
#include "recipe/verbs/new_column.h"
#include "runtime/names.h"
#include "values/text/text_field.h"

/* No suffix is needed that has more digits than the most columns have. */
#define MAX_SUFFIX_DIGITS 4

void
verb_set_column(Compiler *compiler, RecipeColumn *column, Value value)
{
	column->value = value_store(compiler, value, column->base.name);
	column->value.name = column->base.name;
	value_name_slots(column->value, column->base.name);
}

/* Returns the numbers that columns have after this stem, with 0 for none. */
static Bitmapset *
taken_suffixes(Compiler *compiler, const char *stem)
{
	char *wanted = name_fold_case(stem);
	size_t length = strlen(wanted);
	Bitmapset *taken = NULL;
	ListCell *cell;

	value_count_operations(compiler, 1);
	foreach(cell, compiler->columns)
	{
		char *name =
			name_fold_case(((RecipeColumn *) lfirst(cell))->base.name);

		if (strncmp(name, wanted, length) == 0)
		{
			const char *suffix = name + length;

			if (*suffix != '0' && strlen(suffix) <= MAX_SUFFIX_DIGITS &&
				suffix[strspn(suffix, "0123456789")] == '\0')
				taken = bms_add_member(taken, atoi(suffix));
		}
		pfree(name);
	}
	return taken;
}

static int
next_free(const Bitmapset *taken, int number)
{
	while (bms_is_member(number, taken))
		number++;
	return number;
}

const char *
new_column_numbered(Compiler *compiler, const char *stem)
{
	return psprintf("%s%d", stem,
					next_free(taken_suffixes(compiler, stem), 1));
}

void
new_column_check_room(Compiler *compiler, int64 count)
{
	column_check_count(list_length(compiler->columns) +
					   Min(count, MaxHeapAttributeNumber + 1));
}

static RecipeColumn *
insert_as_named(Compiler *compiler, int position, char *name, Value value)
{
	RecipeColumn *column = palloc0(sizeof(RecipeColumn));

	column->base.name = name;
	verb_set_column(compiler, column, value);
	compiler->columns = list_insert_nth(compiler->columns, position, column);
	return column;
}

static char *
free_name(Compiler *compiler, const char *name)
{
	int suffix = next_free(taken_suffixes(compiler, name), 0);

	return suffix == 0 ? pstrdup(name) : psprintf("%s%d", name, suffix);
}

/* The old names are all freed first, so that two columns can swap theirs. */
void
new_column_rename(Compiler *compiler, List *columns, List *names)
{
	ListCell *cell;
	ListCell *name;

	foreach(cell, columns)
		((RecipeColumn *) lfirst(cell))->base.name = "";
	forboth(cell, columns, name, names)
	{
		RecipeColumn *column = lfirst(cell);

		column->base.name = free_name(compiler, lfirst(name));
		verb_set_column(compiler, column, column->value);
	}
}

RecipeColumn *
new_column_insert(Compiler *compiler, int position, const char *name,
				  Value value)
{
	new_column_check_room(compiler, 1);
	return insert_as_named(compiler, position, free_name(compiler, name),
						   value);
}

RecipeColumn *
new_column_append(Compiler *compiler, const char *name, Value value)
{
	return new_column_insert(compiler, list_length(compiler->columns), name,
							 value);
}

void
new_column_replace_all(Compiler *compiler, List *columns)
{
	ListCell *cell;

	compiler->columns = NIL;
	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);

		new_column_append(compiler, column->base.name, column->value)
			->numbers_rows = column->numbers_rows;
	}
}

int
new_column_place(Compiler *compiler, List *columns)
{
	int position = 0;
	ListCell *cell;

	foreach(cell, columns)
		((RecipeColumn *) lfirst(cell))->is_chosen = true;
	foreach(cell, compiler->columns)
		if (((RecipeColumn *) lfirst(cell))->is_chosen)
			position = foreach_current_index(cell) + 1;
	foreach(cell, columns)
		((RecipeColumn *) lfirst(cell))->is_chosen = false;
	return position;
}

/* A name of digits alone, such as a year, is its own stem. */
static char *
without_final_digits(const char *name)
{
	int length = strlen(name);

	while (length > 0 && char_is_digit(name[length - 1]))
		length--;
	return length > 0 ? pnstrdup(name, length) : pstrdup(name);
}

void
new_column_pieces(Compiler *compiler, RecipeColumn *source,
				  const Value *pieces, int count, bool drops_source)
{
	char *stem = without_final_digits(source->base.name);
	Bitmapset *taken = taken_suffixes(compiler, stem);
	int position = column_position(compiler->columns, &source->base) + 1;
	int number = 0;

	if (drops_source)
		compiler->columns =
			list_delete_nth_cell(compiler->columns, --position);
	new_column_check_room(compiler, count);
	for (int i = 0; i < count; i++)
	{
		number = next_free(taken, number + 1);
		insert_as_named(compiler, position + i, psprintf("%s%d", stem, number),
						pieces[i]);
	}
}
